# Model-written and model-labelled.
domain: |
  (define (domain theme-park) (:requirements :strips :typing :negative-preconditions)
    (:types visitor ride place - object)
    (:constants entrance food-court - place)
    (:predicates (at ?x - visitor ?y - place) (ridden ?x - visitor ?y - ride) (located ?x - ride ?y - place) (has-ticket ?x - visitor) (has-eaten ?x - visitor) (wet ?x - visitor) (soaks ?x - ride))
    (:action walk :parameters (?v - visitor ?from - place ?to - place)
      :precondition (and (at ?v ?from)) :effect (and (at ?v ?to) (not (at ?v ?from))))
    (:action buy-ticket :parameters (?v - visitor)
      :precondition (and (at ?v entrance)) :effect (and (has-ticket ?v)))
    (:action ride :parameters (?v - visitor ?r - ride ?p - place)
      :precondition (and (at ?v ?p) (located ?r ?p) (has-ticket ?v) (not (soaks ?r))) :effect (and (ridden ?v ?r)))
    (:action splash :parameters (?v - visitor ?r - ride ?p - place)
      :precondition (and (at ?v ?p) (located ?r ?p) (has-ticket ?v) (soaks ?r)) :effect (and (ridden ?v ?r) (wet ?v)))
    (:action dry-off :parameters (?v - visitor)
      :precondition (and (wet ?v)) :effect (and (not (wet ?v))))
    (:action eat :parameters (?v - visitor)
      :precondition (and (at ?v food-court)) :effect (and (has-eaten ?v)))
    (:action take-photo :parameters (?v - visitor ?p - place)
      :precondition (and (at ?v ?p)) :effect (and )))
problem: |
  (define (problem one) (:domain theme-park)
    (:objects grandma zoe sam - visitor roller-coaster log-flume carousel ghost-train - ride lakeside castle gift-shop - place)
    (:init (at grandma entrance) (at zoe entrance) (at sam entrance) (located roller-coaster lakeside) (located log-flume lakeside) (located carousel castle) (located ghost-train castle) (soaks log-flume))
    (:goal (and (ridden zoe roller-coaster) (ridden sam carousel))))
cases:
  "Zoe really wants to go on the roller coaster!": "FINAL (ridden(zoe,roller-coaster)) ;; F (ridden(zoe,roller-coaster))"
  "Sam gets a turn on the carousel": "FINAL (ridden(sam,carousel)) ;; F (ridden(sam,carousel))"
  "we all meet up at the entrance at the end": "FINAL (at(grandma,entrance) & at(zoe,entrance) & at(sam,entrance))"
  "Everyone has had something to eat by the end.": "FINAL (has-eaten(grandma) & has-eaten(zoe) & has-eaten(sam))"
  "Grandma would love to see the castle.": "F at(grandma,castle)"
  "No ghost train for Sam.": "G !ridden(sam,ghost-train)"
  "Grandma must stay dry.": "G !wet(grandma)"
  "steer Zoe and Sam clear of the gift shop": "G !(at(zoe,gift-shop) | at(sam,gift-shop))"
  "Nobody's wet at the end.": "FINAL !(wet(grandma) | wet(zoe) | wet(sam))"
  "Zoe rides the roller coaster before she eats.": "!(has-eaten(zoe)) U (ridden(zoe,roller-coaster)) ;; !(has-eaten(zoe)) W (ridden(zoe,roller-coaster)) ;; !(has-eaten(zoe)) U ((ridden(zoe,roller-coaster)) & !(has-eaten(zoe))) ;; (!(has-eaten(zoe)) U (ridden(zoe,roller-coaster))) & F (has-eaten(zoe))"
  "Sam can go to the gift shop only after he has eaten.": "!(at(sam,gift-shop)) W (has-eaten(sam)) ;; !(at(sam,gift-shop)) U (has-eaten(sam))"
  "Zoe waits at the entrance until Grandma has a ticket.": "!(!at(zoe,entrance)) W (has-ticket(grandma)) ;; !(!at(zoe,entrance)) U (has-ticket(grandma))"
  "Sam doesn't get both the log flume and the roller coaster.": "G !(ridden(sam,log-flume) & ridden(sam,roller-coaster))"
  "Grandma goes on the carousel or the ghost train.": "FINAL ((ridden(grandma,carousel) | ridden(grandma,ghost-train))) ;; F ((ridden(grandma,carousel) | ridden(grandma,ghost-train)))"
  "If Zoe gets wet she dries off afterwards.": "G ((wet(zoe)) -> F (!wet(zoe))) ;; G ((wet(zoe)) -> X F (!wet(zoe))) ;; G ((wet(zoe)) -> F (@dry-off(zoe))) ;; G ((wet(zoe)) -> X F (@dry-off(zoe)))"
  "Sam rides the carousel three times.": "F (@ride(sam,carousel,*) & X F (@ride(sam,carousel,*) & X F @ride(sam,carousel,*))) ;; F (@ride(sam,carousel,*) & X F (@ride(sam,carousel,*) & X F @ride(sam,carousel,*))) & !F (@ride(sam,carousel,*) & X F (@ride(sam,carousel,*) & X F (@ride(sam,carousel,*) & X F @ride(sam,carousel,*))))"
  "Grandma walks at most twice": "!F (@walk(grandma,*,*) & X F (@walk(grandma,*,*) & X F @walk(grandma,*,*)))"
  "Take a photo at the lakeside.": "F @take-photo(*,lakeside)"
  "Sam's only ever at the lakeside when Grandma is.": "G (at(sam,lakeside) -> at(grandma,lakeside))"
  "Zoe goes on every ride.": "FINAL ((ridden(zoe,roller-coaster) & ridden(zoe,log-flume) & ridden(zoe,carousel) & ridden(zoe,ghost-train))) ;; F ((ridden(zoe,roller-coaster) & ridden(zoe,log-flume) & ridden(zoe,carousel) & ridden(zoe,ghost-train)))"
  "someone rides the log flume": "FINAL ((ridden(grandma,log-flume) | ridden(zoe,log-flume) | ridden(sam,log-flume))) ;; F ((ridden(grandma,log-flume) | ridden(zoe,log-flume) | ridden(sam,log-flume)))"
  "If Zoe rides the ghost train, Sam gets to as well.": "F ridden(zoe,ghost-train) -> F ridden(sam,ghost-train)"
  "Grandma goes to the castle first and then to the food court.": "F ((at(grandma,castle)) & F (at(grandma,food-court))) ;; F ((at(grandma,castle)) & X F (at(grandma,food-court))) ;; (!(at(grandma,food-court)) U (at(grandma,castle))) & F (at(grandma,food-court)) ;; !(at(grandma,food-court)) U (at(grandma,castle)) ;; !(at(grandma,food-court)) W (at(grandma,castle)) ;; !(at(grandma,food-court)) U ((at(grandma,castle)) & !(at(grandma,food-court))) ;; (!(at(grandma,food-court)) U (at(grandma,castle))) & F (at(grandma,food-court))"
  "At some point all three are at the castle together.": "F (at(grandma,castle) & at(zoe,castle) & at(sam,castle))"
  "Zoe goes on the big wheel.":
  "Sam isn't scared.":
  "We spend less than £100.":
  "Grandpa buys a ticket.":
