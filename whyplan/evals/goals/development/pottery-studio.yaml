# Model-written and model-labelled.
domain: |
  (define (domain pottery-studio) (:requirements :strips :typing :negative-preconditions)
    (:types piece kiln shelf)
    (:predicates (shaped ?x - piece) (trimmed ?x - piece) (glazed ?x - piece) (fired ?x - piece) (in-kiln ?x - piece ?y - kiln) (on-shelf ?x - piece ?y - shelf) (hot ?x - kiln) (door-open ?x - kiln))
    (:action shape :parameters (?p - piece)
      :precondition (and (not (shaped ?p))) :effect (and (shaped ?p)))
    (:action trim :parameters (?p - piece)
      :precondition (and (shaped ?p)) :effect (and (trimmed ?p)))
    (:action glaze :parameters (?p - piece)
      :precondition (and (shaped ?p)) :effect (and (glazed ?p)))
    (:action open-door :parameters (?k - kiln)
      :precondition (and (not (door-open ?k))) :effect (and (door-open ?k)))
    (:action close-door :parameters (?k - kiln)
      :precondition (and (door-open ?k)) :effect (and (not (door-open ?k))))
    (:action load :parameters (?p - piece ?k - kiln)
      :precondition (and (shaped ?p) (door-open ?k)) :effect (and (in-kiln ?p ?k)))
    (:action heat :parameters (?k - kiln)
      :precondition (and (not (hot ?k))) :effect (and (hot ?k)))
    (:action cool :parameters (?k - kiln)
      :precondition (and (hot ?k)) :effect (and (not (hot ?k))))
    (:action fire :parameters (?p - piece ?k - kiln)
      :precondition (and (in-kiln ?p ?k) (hot ?k)) :effect (and (fired ?p)))
    (:action shelve :parameters (?p - piece ?k - kiln ?s - shelf)
      :precondition (and (in-kiln ?p ?k) (door-open ?k)) :effect (and (on-shelf ?p ?s) (not (in-kiln ?p ?k))))
    (:action sweep-floor :parameters ()
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain pottery-studio)
    (:objects vase teapot bowl mug - piece gas-kiln electric-kiln - kiln top-shelf window-shelf - shelf)
    (:init (shaped bowl) (shaped mug))
    (:goal (and (fired vase) (glazed teapot) (on-shelf bowl window-shelf))))
cases:
  "I'm hoping to get the teapot fired.": "FINAL (fired(teapot)) ;; F (fired(teapot))"
  "The vase should be glazed and on the window shelf when I lock up.": "FINAL (glazed(vase) & on-shelf(vase,window-shelf))"
  "Leave the mug unglazed.": "G !glazed(mug)"
  "Both kilns are cold at the end.": "FINAL !(hot(gas-kiln) | hot(electric-kiln))"
  "Never have the gas kiln's door open while it's hot.": "G !(door-open(gas-kiln) & hot(gas-kiln))"
  "The teapot mustn't go anywhere near the gas kiln.": "G !in-kiln(teapot,gas-kiln)"
  "Trim the bowl before you glaze it.": "!(glazed(bowl)) U (trimmed(bowl)) ;; !(glazed(bowl)) W (trimmed(bowl)) ;; !(glazed(bowl)) U ((trimmed(bowl)) & !(glazed(bowl))) ;; (!(glazed(bowl)) U (trimmed(bowl))) & F (glazed(bowl))"
  "The vase is fired only after it's been glazed.": "!(fired(vase)) W (glazed(vase)) ;; !(fired(vase)) U (glazed(vase)) ;; !(fired(vase)) U (glazed(vase)) ;; !(fired(vase)) W (glazed(vase)) ;; !(fired(vase)) U ((glazed(vase)) & !(fired(vase))) ;; (!(fired(vase)) U (glazed(vase))) & F (fired(vase))"
  "Don't heat up the electric kiln until the mug is inside it.": "!(hot(electric-kiln)) W (in-kiln(mug,electric-kiln)) ;; !(hot(electric-kiln)) U (in-kiln(mug,electric-kiln))"
  "Only one kiln hot at a time, please.": "G !(hot(gas-kiln) & hot(electric-kiln))"
  "Fire the bowl or the mug, but not both.": "(F fired(bowl) | F fired(mug)) & !(F fired(bowl) & F fired(mug))"
  "Whenever the gas kiln door is opened it gets closed again.": "G ((door-open(gas-kiln)) -> F (!door-open(gas-kiln))) ;; G ((door-open(gas-kiln)) -> X F (!door-open(gas-kiln))) ;; G ((@open-door(gas-kiln)) -> F (@close-door(gas-kiln))) ;; G ((@open-door(gas-kiln)) -> X F (@close-door(gas-kiln)))"
  "heat the gas kiln no more than once": "!F (hot(gas-kiln) & F (!hot(gas-kiln) & F hot(gas-kiln))) ;; !F (@heat(gas-kiln) & X F @heat(gas-kiln))"
  "Sweep the floor at some point.": "F @sweep-floor"
  "The floor gets swept twice.": "F (@sweep-floor & X F @sweep-floor) ;; F (@sweep-floor & X F @sweep-floor) & !F (@sweep-floor & X F (@sweep-floor & X F @sweep-floor))"
  "Every piece gets trimmed.": "FINAL ((trimmed(vase) & trimmed(teapot) & trimmed(bowl) & trimmed(mug))) ;; F ((trimmed(vase) & trimmed(teapot) & trimmed(bowl) & trimmed(mug)))"
  "Everything except the mug is fired.": "FINAL (fired(vase) & fired(teapot) & fired(bowl)) ;; FINAL ((fired(vase) & fired(teapot) & fired(bowl)) & !fired(mug))"
  "at least two pieces glazed": "FINAL ((glazed(vase) & glazed(teapot)) | (glazed(vase) & glazed(bowl)) | (glazed(vase) & glazed(mug)) | (glazed(teapot) & glazed(bowl)) | (glazed(teapot) & glazed(mug)) | (glazed(bowl) & glazed(mug)))"
  "The bowl is fired in the electric kiln.": "F @fire(bowl,electric-kiln) ;; F (fired(bowl) & in-kiln(bowl,electric-kiln))"
  "If the teapot gets glazed then the mug should too.": "F glazed(teapot) -> F glazed(mug) ;; G ((glazed(teapot)) -> F (glazed(mug))) ;; G ((glazed(teapot)) -> X F (glazed(mug)))"
  "nothing on the top shelf": "G !(on-shelf(vase,top-shelf) | on-shelf(teapot,top-shelf) | on-shelf(bowl,top-shelf) | on-shelf(mug,top-shelf))"
  "Shape the vase first, then the teapot.": "!(shaped(teapot)) U (shaped(vase)) ;; !(shaped(teapot)) W (shaped(vase)) ;; !(shaped(teapot)) U ((shaped(vase)) & !(shaped(teapot))) ;; (!(shaped(teapot)) U (shaped(vase))) & F (shaped(teapot))"
  "The vase and the bowl go into the gas kiln together.": "F (in-kiln(vase,gas-kiln) & in-kiln(bowl,gas-kiln))"
  "Fire the mug without trimming it.": "F fired(mug) & G !trimmed(mug) ;; !trimmed(mug) U fired(mug)"
  "The last thing I do is sweep the floor.": "FINAL @sweep-floor"
  "The teapot must not crack.":
  "Sell the vase for forty pounds.":
  "Glaze the plate.":
  "Keep the gas kiln under 1200 degrees.":
