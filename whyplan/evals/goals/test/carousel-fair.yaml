# Voice: a child's way of saying things. Model-written and model-labelled.
domain: |
  (define (domain carousel-fair)
    (:requirements :strips :negative-preconditions :typing :numeric-fluents)
    (:types kid ride treat)
    (:predicates (riding ?k - kid ?r - ride) (on-ground ?k - kid) (eaten ?k - kid ?t - treat) (has-balloon ?k - kid) (face-painted ?k - kid))
    (:functions (tokens ?k - kid))
    (:action get-on :parameters (?k - kid ?r - ride)
      :precondition (and (on-ground ?k) (>= (tokens ?k) 1))
      :effect (and (riding ?k ?r) (not (on-ground ?k)) (decrease (tokens ?k) 1)))
    (:action get-off :parameters (?k - kid ?r - ride)
      :precondition (and (riding ?k ?r))
      :effect (and (not (riding ?k ?r)) (on-ground ?k)))
    (:action eat :parameters (?k - kid ?t - treat)
      :precondition (and (on-ground ?k))
      :effect (and (eaten ?k ?t)))
    (:action buy-balloon :parameters (?k - kid)
      :precondition (and (not (has-balloon ?k)) (>= (tokens ?k) 1))
      :effect (and (has-balloon ?k) (decrease (tokens ?k) 1)))
    (:action lose-balloon :parameters (?k - kid)
      :precondition (and (has-balloon ?k))
      :effect (and (not (has-balloon ?k))))
    (:action paint-face :parameters (?k - kid)
      :precondition (and (on-ground ?k))
      :effect (and (face-painted ?k))))
problem: |
  (define (problem carousel-fair-1) (:domain carousel-fair)
    (:objects poppy theo - kid carousel ghost-train big-wheel dodgems - ride candyfloss toffee-apple - treat)
    (:init (on-ground poppy) (on-ground theo) (has-balloon theo) (= (tokens poppy) 6) (= (tokens theo) 6))
    (:goal (face-painted poppy)))
cases:
  "Poppy isn't allowed to eat the toffee apple.": "G !eaten(poppy,toffee-apple) ;; G !@eat(poppy,toffee-apple)"
  "Theo wins a giant teddy.":
  "Poppy can't eat candyfloss until Theo has eaten candyfloss.": "!eaten(poppy,candyfloss) W eaten(theo,candyfloss) ;; !eaten(poppy,candyfloss) U eaten(theo,candyfloss) ;; !@eat(poppy,candyfloss) W eaten(theo,candyfloss) ;; !eaten(poppy,candyfloss) W @eat(theo,candyfloss) ;; !@eat(poppy,candyfloss) W @eat(theo,candyfloss) ;; !@eat(poppy,candyfloss) U eaten(theo,candyfloss) ;; !eaten(poppy,candyfloss) U @eat(theo,candyfloss) ;; !@eat(poppy,candyfloss) U @eat(theo,candyfloss)"
  "Poppy gets to go on the big wheel!": "F riding(poppy,big-wheel) ;; F @get-on(poppy,big-wheel)"
  "Both kids eat candyfloss and end up on the ground.": "F eaten(poppy,candyfloss) & F eaten(theo,candyfloss) & FINAL (on-ground(poppy) & on-ground(theo)) ;; F @eat(poppy,candyfloss) & F eaten(theo,candyfloss) & FINAL (on-ground(poppy) & on-ground(theo)) ;; F eaten(poppy,candyfloss) & F @eat(theo,candyfloss) & FINAL (on-ground(poppy) & on-ground(theo)) ;; F @eat(poppy,candyfloss) & F @eat(theo,candyfloss) & FINAL (on-ground(poppy) & on-ground(theo))"
  "Poppy always has more than 1 token.": "G tokens(poppy) > 1"
  "Theo keeps his balloon the whole entire time.": "G has-balloon(theo) ;; G !@lose-balloon(theo)"
  "Poppy rides the carousel and then she rides the ghost train.": "F (riding(poppy,carousel) & F riding(poppy,ghost-train)) ;; F (riding(poppy,carousel) & X F riding(poppy,ghost-train)) ;; (!riding(poppy,ghost-train) U riding(poppy,carousel)) & F riding(poppy,ghost-train) ;; (!riding(poppy,ghost-train) U (riding(poppy,carousel) & !riding(poppy,ghost-train))) & F riding(poppy,ghost-train) ;; F (@get-on(poppy,carousel) & F riding(poppy,ghost-train)) ;; F (@get-on(poppy,carousel) & X F riding(poppy,ghost-train)) ;; (!@get-on(poppy,ghost-train) U riding(poppy,carousel)) & F @get-on(poppy,ghost-train) ;; (!riding(poppy,ghost-train) U @get-on(poppy,carousel)) & F riding(poppy,ghost-train) ;; (!@get-on(poppy,ghost-train) U @get-on(poppy,carousel)) & F @get-on(poppy,ghost-train) ;; (!@get-on(poppy,ghost-train) U (riding(poppy,carousel) & !@get-on(poppy,ghost-train))) & F @get-on(poppy,ghost-train) ;; (!riding(poppy,ghost-train) U (@get-on(poppy,carousel) & !riding(poppy,ghost-train))) & F riding(poppy,ghost-train) ;; (!@get-on(poppy,ghost-train) U (@get-on(poppy,carousel) & !@get-on(poppy,ghost-train))) & F @get-on(poppy,ghost-train)"
  "Theo has to stay on the ground until Poppy gets her face painted.": "on-ground(theo) U face-painted(poppy) ;; on-ground(theo) W face-painted(poppy) ;; on-ground(theo) U @paint-face(poppy) ;; on-ground(theo) W @paint-face(poppy)"
  "Nobody gets sick.":
  "Theo goes on the dodgems before he eats candyfloss.": "!eaten(theo,candyfloss) U riding(theo,dodgems) ;; !eaten(theo,candyfloss) W riding(theo,dodgems) ;; !eaten(theo,candyfloss) W (riding(theo,dodgems) & !eaten(theo,candyfloss)) ;; !eaten(theo,candyfloss) U (riding(theo,dodgems) & !eaten(theo,candyfloss)) ;; (!eaten(theo,candyfloss) U riding(theo,dodgems)) & F eaten(theo,candyfloss) ;; (!eaten(theo,candyfloss) U (riding(theo,dodgems) & !eaten(theo,candyfloss))) & F eaten(theo,candyfloss) ;; !@eat(theo,candyfloss) U riding(theo,dodgems) ;; !eaten(theo,candyfloss) U @get-on(theo,dodgems) ;; !@eat(theo,candyfloss) U @get-on(theo,dodgems) ;; !@eat(theo,candyfloss) W riding(theo,dodgems) ;; !eaten(theo,candyfloss) W @get-on(theo,dodgems) ;; !@eat(theo,candyfloss) W @get-on(theo,dodgems) ;; !@eat(theo,candyfloss) W (riding(theo,dodgems) & !@eat(theo,candyfloss)) ;; !eaten(theo,candyfloss) W (@get-on(theo,dodgems) & !eaten(theo,candyfloss)) ;; !@eat(theo,candyfloss) W (@get-on(theo,dodgems) & !@eat(theo,candyfloss)) ;; !@eat(theo,candyfloss) U (riding(theo,dodgems) & !@eat(theo,candyfloss)) ;; !eaten(theo,candyfloss) U (@get-on(theo,dodgems) & !eaten(theo,candyfloss)) ;; !@eat(theo,candyfloss) U (@get-on(theo,dodgems) & !@eat(theo,candyfloss)) ;; (!@eat(theo,candyfloss) U riding(theo,dodgems)) & F @eat(theo,candyfloss) ;; (!eaten(theo,candyfloss) U @get-on(theo,dodgems)) & F eaten(theo,candyfloss) ;; (!@eat(theo,candyfloss) U @get-on(theo,dodgems)) & F @eat(theo,candyfloss) ;; (!@eat(theo,candyfloss) U (riding(theo,dodgems) & !@eat(theo,candyfloss))) & F @eat(theo,candyfloss) ;; (!eaten(theo,candyfloss) U (@get-on(theo,dodgems) & !eaten(theo,candyfloss))) & F eaten(theo,candyfloss) ;; (!@eat(theo,candyfloss) U (@get-on(theo,dodgems) & !@eat(theo,candyfloss))) & F @eat(theo,candyfloss)"
  "Theo really really wants his face painted.": "F face-painted(theo) ;; F @paint-face(theo)"
  "Poppy has to have a balloon at the end.": "FINAL has-balloon(poppy)"
  "Poppy goes on every ride except the ghost train.": "F riding(poppy,carousel) & F riding(poppy,big-wheel) & F riding(poppy,dodgems) & G !riding(poppy,ghost-train) ;; F riding(poppy,carousel) & F riding(poppy,big-wheel) & F riding(poppy,dodgems) ;; F @get-on(poppy,carousel) & F @get-on(poppy,big-wheel) & F @get-on(poppy,dodgems)"
  "Every time Poppy goes on the carousel, Theo goes on it later.": "G (riding(poppy,carousel) -> F riding(theo,carousel)) ;; G (riding(poppy,carousel) -> X F riding(theo,carousel))"
  "Theo rides the big wheel just once.": "F riding(theo,big-wheel) & !F (riding(theo,big-wheel) & F (!riding(theo,big-wheel) & F riding(theo,big-wheel))) ;; F @get-on(theo,big-wheel) & !F (@get-on(theo,big-wheel) & X F @get-on(theo,big-wheel)) ;; !F (riding(theo,big-wheel) & F (!riding(theo,big-wheel) & F riding(theo,big-wheel))) ;; !F (@get-on(theo,big-wheel) & X F @get-on(theo,big-wheel))"
  "Theo should still have at least 2 tokens left at the end.": "FINAL tokens(theo) >= 2"
  "Theo can't eat the candyfloss and the toffee apple, not both.": "!(F eaten(theo,candyfloss) & F eaten(theo,toffee-apple)) ;; !(F @eat(theo,candyfloss) & F eaten(theo,toffee-apple)) ;; !(F eaten(theo,candyfloss) & F @eat(theo,toffee-apple)) ;; !(F @eat(theo,candyfloss) & F @eat(theo,toffee-apple))"
  "Theo is never ever going on the ghost train.": "G !riding(theo,ghost-train) ;; G !@get-on(theo,ghost-train)"
  "Theo goes on the carousel or the big wheel.": "(F riding(theo,carousel)) | (F riding(theo,big-wheel)) ;; ((F riding(theo,carousel)) | (F riding(theo,big-wheel))) & !((F riding(theo,carousel)) & (F riding(theo,big-wheel))) ;; (F @get-on(theo,carousel)) | (F riding(theo,big-wheel)) ;; (F riding(theo,carousel)) | (F @get-on(theo,big-wheel)) ;; (F @get-on(theo,carousel)) | (F @get-on(theo,big-wheel)) ;; ((F @get-on(theo,carousel)) | (F riding(theo,big-wheel))) & !((F @get-on(theo,carousel)) & (F riding(theo,big-wheel))) ;; ((F riding(theo,carousel)) | (F @get-on(theo,big-wheel))) & !((F riding(theo,carousel)) & (F @get-on(theo,big-wheel))) ;; ((F @get-on(theo,carousel)) | (F @get-on(theo,big-wheel))) & !((F @get-on(theo,carousel)) & (F @get-on(theo,big-wheel)))"
  "Poppy and Theo mustn't be on the dodgems at the same time.": "G !(riding(poppy,dodgems) & riding(theo,dodgems))"
  "If Theo gets his face painted then Poppy does too.": "F face-painted(theo) -> F face-painted(poppy) ;; G (face-painted(theo) -> F face-painted(poppy)) ;; F @paint-face(theo) -> F face-painted(poppy) ;; F face-painted(theo) -> F @paint-face(poppy) ;; F @paint-face(theo) -> F @paint-face(poppy)"
  "Poppy goes on the dodgems at least three times.": "F (riding(poppy,dodgems) & F (!riding(poppy,dodgems) & F (riding(poppy,dodgems) & F (!riding(poppy,dodgems) & F riding(poppy,dodgems))))) ;; F (@get-on(poppy,dodgems) & X F (@get-on(poppy,dodgems) & X F @get-on(poppy,dodgems)))"
  "Poppy goes on the roller coaster.":
