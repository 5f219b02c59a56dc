# Model-written and model-labelled.
domain: |
  (define (domain riding-stables) (:requirements :strips :typing :negative-preconditions)
    (:types horse place rider)
    (:predicates (at ?x - horse ?y - place) (fed ?x - horse) (groomed ?x - horse) (saddled ?x - horse) (exercised ?x - horse) (clean ?x - place))
    (:action lead :parameters (?h1 - horse ?p2 - place ?p3 - place)
      :precondition (and (at ?h1 ?p2)) :effect (and (at ?h1 ?p3) (not (at ?h1 ?p2))))
    (:action feed :parameters (?h1 - horse)
      :precondition (and ) :effect (and (fed ?h1)))
    (:action groom :parameters (?h1 - horse)
      :precondition (and ) :effect (and (groomed ?h1)))
    (:action saddle :parameters (?h1 - horse)
      :precondition (and ) :effect (and (saddled ?h1)))
    (:action unsaddle :parameters (?h1 - horse)
      :precondition (and ) :effect (and (not (saddled ?h1))))
    (:action ride :parameters (?r1 - rider ?h2 - horse)
      :precondition (and (saddled ?h2)) :effect (and (exercised ?h2)))
    (:action muck-out :parameters (?p1 - place)
      :precondition (and ) :effect (and (clean ?p1))))
problem: |
  (define (problem one) (:domain riding-stables)
    (:objects biscuit duke willow - horse stable paddock arena - place emma tom - rider)
    (:init (at biscuit stable) (at duke stable) (at willow paddock))
    (:goal (and (fed duke))))
cases:
  "All the horses need to be back in the stable by the end of the day.": "FINAL ((at(biscuit,stable)) & (at(duke,stable)) & (at(willow,stable)))"
  "Don't leave Duke saddled at the end.": "FINAL !saddled(duke)"
  "Willow could do with a groom.": "FINAL (groomed(willow)) ;; F (groomed(willow))"
  "Biscuit ought to get some time in the paddock.": "F at(biscuit,paddock)"
  "Let's have Emma ride Willow at some point.": "F @ride(emma,willow)"
  "Tom is not allowed to ride Duke.": "G !@ride(tom,duke)"
  "Only Emma rides Biscuit.": "G !@ride(tom,biscuit) ;; G !@ride(tom,biscuit) & F @ride(emma,biscuit)"
  "Willow's lame, so she mustn't go in the arena.": "G !at(willow,arena)"
  "Duke should always be either in the stable or in the arena.": "G (at(duke,stable) | at(duke,arena))"
  "A horse is never saddled while it's in the paddock.": "G ((!(saddled(biscuit) & at(biscuit,paddock))) & (!(saddled(duke) & at(duke,paddock))) & (!(saddled(willow) & at(willow,paddock))))"
  "Always groom Duke before you saddle him.": "!(saddled(duke)) U (groomed(duke)) ;; !(saddled(duke)) W (groomed(duke)) ;; !(saddled(duke)) U ((groomed(duke)) & !(saddled(duke))) ;; !(saddled(duke)) W ((groomed(duke)) & !(saddled(duke))) ;; (!(saddled(duke)) U (groomed(duke))) & F (saddled(duke)) ;; !(@saddle(duke)) U (@groom(duke)) ;; !(@saddle(duke)) W (@groom(duke)) ;; !(@saddle(duke)) U ((@groom(duke)) & !(@saddle(duke))) ;; !(@saddle(duke)) W ((@groom(duke)) & !(@saddle(duke))) ;; (!(@saddle(duke)) U (@groom(duke))) & F (@saddle(duke))"
  "Feed Biscuit after he's been exercised.": "!(fed(biscuit)) U (exercised(biscuit)) ;; !(fed(biscuit)) W (exercised(biscuit)) ;; !(fed(biscuit)) U ((exercised(biscuit)) & !(fed(biscuit))) ;; !(fed(biscuit)) W ((exercised(biscuit)) & !(fed(biscuit))) ;; (!(fed(biscuit)) U (exercised(biscuit))) & F (fed(biscuit)) ;; F ((exercised(biscuit)) & F (@feed(biscuit))) ;; F ((exercised(biscuit)) & X F (@feed(biscuit))) ;; (!(@feed(biscuit)) U (exercised(biscuit))) & F (@feed(biscuit)) ;; G ((exercised(biscuit)) -> F (fed(biscuit))) ;; G ((exercised(biscuit)) -> X F (fed(biscuit))) ;; F ((exercised(biscuit)) & F (fed(biscuit))) ;; F ((exercised(biscuit)) & X F (fed(biscuit)))"
  "Of the three, Willow gets fed first.": "!(fed(duke) | fed(biscuit)) U (fed(willow)) ;; !(fed(duke) | fed(biscuit)) W (fed(willow)) ;; !(fed(duke) | fed(biscuit)) U ((fed(willow)) & !(fed(duke) | fed(biscuit))) ;; !(fed(duke) | fed(biscuit)) W ((fed(willow)) & !(fed(duke) | fed(biscuit))) ;; (!(fed(duke) | fed(biscuit)) U (fed(willow))) & F (fed(duke) | fed(biscuit))"
  "Leave Willow in the paddock until the stable has been mucked out.": "(at(willow,paddock)) U (clean(stable)) ;; (at(willow,paddock)) W (clean(stable)) ;; (at(willow,paddock)) U (@muck-out(stable)) ;; (at(willow,paddock)) W (@muck-out(stable))"
  "Nobody rides Duke until he's been groomed.": "!(@ride(*,duke)) W (groomed(duke)) ;; !(@ride(*,duke)) U (groomed(duke))"
  "Duke and Biscuit mustn't be out in the paddock together.": "G !(at(duke,paddock) & at(biscuit,paddock))"
  "Tom can ride Willow or Biscuit, just not both.": "!(F @ride(tom,willow) & F @ride(tom,biscuit)) ;; F @ride(tom,willow) <-> !F @ride(tom,biscuit)"
  "Muck out either the paddock or the arena.": "FINAL (clean(paddock) | clean(arena)) ;; F (clean(paddock) | clean(arena))"
  "After every ride on Duke, he gets unsaddled.": "G ((@ride(*,duke)) -> F (!saddled(duke))) ;; G ((@ride(*,duke)) -> X F (!saddled(duke))) ;; G ((@ride(*,duke)) -> F (@unsaddle(duke))) ;; G ((@ride(*,duke)) -> X F (@unsaddle(duke)))"
  "If Biscuit goes to the arena, he must be fed afterwards.": "G ((at(biscuit,arena)) -> F (fed(biscuit))) ;; G ((at(biscuit,arena)) -> X F (fed(biscuit))) ;; G ((at(biscuit,arena)) -> F (@feed(biscuit))) ;; G ((at(biscuit,arena)) -> X F (@feed(biscuit)))"
  "Biscuit shouldn't be ridden more than twice.": "!F ((@ride(*,biscuit)) & X F ((@ride(*,biscuit)) & X F (@ride(*,biscuit))))"
  "Emma gets at least three rides.": "F ((@ride(emma,*)) & X F ((@ride(emma,*)) & X F (@ride(emma,*))))"
  "Feed them all and make sure Willow finishes up in the stable.": "(FINAL (((fed(biscuit)) & (fed(duke)) & (fed(willow))))) & FINAL at(willow,stable) ;; (F (((fed(biscuit)) & (fed(duke)) & (fed(willow))))) & FINAL at(willow,stable)"
  "Exercise Duke, though not with Tom riding him.": "(FINAL (exercised(duke))) & G !@ride(tom,duke) ;; (F (exercised(duke))) & G !@ride(tom,duke)"
  "Duke needs new shoes.":
  "Call the vet about Willow.":
  "Tom wears a helmet at all times.":
  "Has Biscuit been fed?":
