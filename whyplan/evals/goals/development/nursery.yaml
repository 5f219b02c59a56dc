# Model-written and model-labelled.
domain: |
  (define (domain nursery) (:requirements :strips :typing :negative-preconditions)
    (:types child area toy)
    (:predicates (in ?x - child ?y - area) (asleep ?x - child) (fed ?x - child) (has ?x - child ?y - toy) (washed ?x - child))
    (:action take :parameters (?c1 - child ?a2 - area ?a3 - area)
      :precondition (and (in ?c1 ?a2)) :effect (and (in ?c1 ?a3) (not (in ?c1 ?a2))))
    (:action feed :parameters (?c1 - child)
      :precondition (and (not (asleep ?c1))) :effect (and (fed ?c1)))
    (:action settle :parameters (?c1 - child)
      :precondition (and ) :effect (and (asleep ?c1)))
    (:action wake :parameters (?c1 - child)
      :precondition (and (asleep ?c1)) :effect (and (not (asleep ?c1))))
    (:action give :parameters (?c1 - child ?t2 - toy)
      :precondition (and ) :effect (and (has ?c1 ?t2)))
    (:action take-back :parameters (?c1 - child ?t2 - toy)
      :precondition (and ) :effect (and (not (has ?c1 ?t2))))
    (:action wash :parameters (?c1 - child)
      :precondition (and ) :effect (and (washed ?c1)))
    (:action read-story :parameters (?c1 - child)
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain nursery)
    (:objects mia noah zara - child playroom garden cot-room - area drum teddy - toy)
    (:init (in mia playroom) (in noah playroom) (in zara cot-room) (asleep zara))
    (:goal (and (fed mia))))
cases:
  "By home time all the children should be in the playroom.": "FINAL ((in(mia,playroom)) & (in(noah,playroom)) & (in(zara,playroom)))"
  "Nobody should still be asleep at the end.": "FINAL ((!asleep(mia)) & (!asleep(noah)) & (!asleep(zara)))"
  "Each child gets fed, of course!": "FINAL (((fed(mia)) & (fed(noah)) & (fed(zara)))) ;; F (((fed(mia)) & (fed(noah)) & (fed(zara))))"
  "It would be lovely if Noah got out into the garden.": "F in(noah,garden)"
  "Mia should get a turn with the drum.": "F has(mia,drum)"
  "Zara is too little for the garden, so she doesn't go there.": "G !in(zara,garden)"
  "Please don't wake Zara!": "G asleep(zara) ;; G !@wake(zara)"
  "Noah only ever sleeps in the cot room.": "G (asleep(noah) -> in(noah,cot-room))"
  "While Zara's asleep, no one has the drum.": "G (asleep(zara) -> ((!has(mia,drum)) & (!has(noah,drum)) & (!has(zara,drum))))"
  "Mia needs a wash before she's fed.": "!(fed(mia)) U (washed(mia)) ;; !(fed(mia)) W (washed(mia)) ;; !(fed(mia)) U ((washed(mia)) & !(fed(mia))) ;; !(fed(mia)) W ((washed(mia)) & !(fed(mia))) ;; (!(fed(mia)) U (washed(mia))) & F (fed(mia))"
  "Read Noah a story and then settle him.": "F ((@read-story(noah)) & F (asleep(noah))) ;; F ((@read-story(noah)) & X F (asleep(noah))) ;; (!(asleep(noah)) U (@read-story(noah))) & F (asleep(noah)) ;; F ((@read-story(noah)) & F (@settle(noah))) ;; F ((@read-story(noah)) & X F (@settle(noah))) ;; (!(@settle(noah)) U (@read-story(noah))) & F (@settle(noah))"
  "Let Zara sleep until Mia has been fed.": "(asleep(zara)) U (fed(mia)) ;; (asleep(zara)) W (fed(mia))"
  "Noah doesn't get the teddy until he's been washed.": "!(has(noah,teddy)) W (washed(noah)) ;; !(has(noah,teddy)) U (washed(noah))"
  "Mia and Noah can't both have the drum at the same time.": "G !(has(mia,drum) & has(noah,drum))"
  "Give Zara the teddy or the drum.": "FINAL (((has(zara,drum)) | (has(zara,teddy)))) ;; F (((has(zara,drum)) | (has(zara,teddy))))"
  "Whenever Mia's been in the garden she gets washed afterwards.": "G ((in(mia,garden)) -> F (washed(mia))) ;; G ((in(mia,garden)) -> X F (washed(mia))) ;; G ((in(mia,garden)) -> F (@wash(mia))) ;; G ((in(mia,garden)) -> X F (@wash(mia)))"
  "If Noah falls asleep, wake him later.": "G ((asleep(noah)) -> F (!asleep(noah))) ;; G ((asleep(noah)) -> X F (!asleep(noah))) ;; G ((asleep(noah)) -> F (@wake(noah))) ;; G ((asleep(noah)) -> X F (@wake(noah)))"
  "Two stories for Mia, at least.": "F ((@read-story(mia)) & X F (@read-story(mia)))"
  "Noah goes to the garden no more than once.": "!F ((in(noah,garden)) & F (!(in(noah,garden)) & F (in(noah,garden))))"
  "Feed Noah and have Mia asleep at the end.": "(FINAL (fed(noah))) & FINAL asleep(mia) ;; (F (fed(noah))) & FINAL asleep(mia)"
  "Zara ends up with the teddy but never gets the drum.": "FINAL has(zara,teddy) & G !has(zara,drum)"
  "Everyone except Zara visits the garden.": "F in(mia,garden) & F in(noah,garden) ;; F in(mia,garden) & F in(noah,garden) & G !in(zara,garden)"
  "If Mia gets the drum, Noah should get it too.": "F has(mia,drum) -> F has(noah,drum) ;; G ((has(mia,drum)) -> F (has(noah,drum))) ;; G ((has(mia,drum)) -> X F (has(noah,drum)))"
  "Mia must not cry.":
  "Change Zara's nappy.":
  "Oliver plays in the garden.":
  "Noah may have the teddy if he likes.":
