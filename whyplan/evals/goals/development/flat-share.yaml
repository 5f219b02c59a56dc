# Model-written and model-labelled.
domain: |
  (define (domain flat-share) (:requirements :strips :typing :negative-preconditions)
    (:types person chore room)
    (:predicates (awake ?x - person) (done ?x - chore) (did ?x - person ?y - chore) (in ?x - person ?y - room) (tidy ?x - room) (tv-on))
    (:action do :parameters (?p1 - person ?c2 - chore)
      :precondition (and (awake ?p1)) :effect (and (done ?c2) (did ?p1 ?c2)))
    (:action walk :parameters (?p1 - person ?r2 - room ?r3 - room)
      :precondition (and (in ?p1 ?r2)) :effect (and (in ?p1 ?r3) (not (in ?p1 ?r2))))
    (:action wake :parameters (?p1 - person)
      :precondition (and ) :effect (and (awake ?p1)))
    (:action nap :parameters (?p1 - person)
      :precondition (and ) :effect (and (not (awake ?p1))))
    (:action tidy-up :parameters (?p1 - person ?r2 - room)
      :precondition (and (in ?p1 ?r2)) :effect (and (tidy ?r2)))
    (:action turn-on-tv :parameters ()
      :precondition (and ) :effect (and (tv-on)))
    (:action turn-off-tv :parameters ()
      :precondition (and ) :effect (and (not (tv-on)))))
problem: |
  (define (problem one) (:domain flat-share)
    (:objects me jo sam - person dishes hoovering bins - chore kitchen bathroom lounge - room)
    (:init (in me lounge) (in jo kitchen) (in sam lounge) (awake me) (awake jo))
    (:goal (and (done dishes))))
cases:
  "just want the dishes done tbh": "FINAL (done(dishes)) ;; F (done(dishes))"
  "every room tidy by the end pls": "FINAL (((tidy(kitchen)) & (tidy(bathroom)) & (tidy(lounge)))) ;; F (((tidy(kitchen)) & (tidy(bathroom)) & (tidy(lounge))))"
  "i wanna end up in the lounge with the tv on": "FINAL (in(me,lounge) & tv-on)"
  "sam has to wake up at some point lol": "F awake(sam)"
  "make jo do the bins": "FINAL (did(jo,bins)) ;; F (did(jo,bins))"
  "no way am i doing the hoovering": "G !did(me,hoovering)"
  "dont let sam in the kitchen": "G !in(sam,kitchen)"
  "jo stays awake the whole time": "G awake(jo)"
  "tv off whenever sam's asleep": "G (!awake(sam) -> !tv-on)"
  "dishes first then bins": "!(done(bins)) U (done(dishes)) ;; !(done(bins)) W (done(dishes)) ;; !(done(bins)) U ((done(dishes)) & !(done(bins))) ;; !(done(bins)) W ((done(dishes)) & !(done(bins))) ;; (!(done(bins)) U (done(dishes))) & F (done(bins)) ;; F ((done(dishes)) & F (done(bins))) ;; F ((done(dishes)) & X F (done(bins)))"
  "i get the bathroom before jo does": "!(in(jo,bathroom)) U (in(me,bathroom)) ;; !(in(jo,bathroom)) W (in(me,bathroom)) ;; !(in(jo,bathroom)) U ((in(me,bathroom)) & !(in(jo,bathroom))) ;; !(in(jo,bathroom)) W ((in(me,bathroom)) & !(in(jo,bathroom))) ;; (!(in(jo,bathroom)) U (in(me,bathroom))) & F (in(jo,bathroom))"
  "no tv til all the chores are done": "!(tv-on) W (((done(dishes)) & (done(hoovering)) & (done(bins)))) ;; !(tv-on) U (((done(dishes)) & (done(hoovering)) & (done(bins))))"
  "hoovering can't happen until sam is awake": "!(done(hoovering)) W (awake(sam)) ;; !(done(hoovering)) U (awake(sam))"
  "jo and sam never in the bathroom together obv": "G !(in(jo,bathroom) & in(sam,bathroom))"
  "i'm not doing both the dishes and the bins": "!(F did(me,dishes) & F did(me,bins))"
  "either jo or sam does the hoovering": "FINAL (did(jo,hoovering) | did(sam,hoovering)) ;; F (did(jo,hoovering) | did(sam,hoovering))"
  "if the tv gets turned on someone turns it off after": "G ((tv-on) -> F (!tv-on)) ;; G ((tv-on) -> X F (!tv-on)) ;; G ((@turn-on-tv) -> F (@turn-off-tv)) ;; G ((@turn-on-tv) -> X F (@turn-off-tv))"
  "whenever jo naps she has to wake up again": "G ((@nap(jo)) -> F (awake(jo))) ;; G ((@nap(jo)) -> X F (awake(jo))) ;; G ((@nap(jo)) -> F (@wake(jo))) ;; G ((@nap(jo)) -> X F (@wake(jo))) ;; G ((!awake(jo)) -> F (awake(jo))) ;; G ((!awake(jo)) -> X F (awake(jo)))"
  "one nap max for me": "!F ((@nap(me)) & X F (@nap(me))) ;; !F ((!awake(me)) & F (!(!awake(me)) & F (!awake(me))))"
  "sam goes to the bathroom twice at most": "!F ((in(sam,bathroom)) & F (!(in(sam,bathroom)) & F ((in(sam,bathroom)) & F (!(in(sam,bathroom)) & F (in(sam,bathroom))))))"
  "kitchen tidy + bins done": "FINAL (tidy(kitchen) & done(bins)) ;; F (tidy(kitchen) & done(bins))"
  "get the hoovering done but dont wake sam": "(FINAL (done(hoovering))) & G !awake(sam) ;; (F (done(hoovering))) & G !awake(sam)"
  "if i do the dishes then jo does the bins": "F did(me,dishes) -> F did(jo,bins) ;; G ((did(me,dishes)) -> F (did(jo,bins))) ;; G ((did(me,dishes)) -> X F (did(jo,bins)))"
  "sam pays the rent":
  "order pizza after the dishes":
  "whos in the kitchen rn":
  "jo stops being annoying":
