# Model-written and model-labelled.
domain: |
  (define (domain ipc-cranes) (:requirements :strips :typing :negative-preconditions)
    (:types crane cont pile)
    (:predicates (empty ?x - crane) (in ?x - cont ?y - pile) (holding ?x - crane ?y - cont) (checked ?x - cont) (covered ?x - pile))
    (:action take :parameters (?c1 - crane ?c2 - cont ?p3 - pile)
      :precondition (and (empty ?c1) (in ?c2 ?p3)) :effect (and (holding ?c1 ?c2) (not (empty ?c1)) (not (in ?c2 ?p3))))
    (:action put :parameters (?c1 - crane ?c2 - cont ?p3 - pile)
      :precondition (and (holding ?c1 ?c2)) :effect (and (in ?c2 ?p3) (empty ?c1) (not (holding ?c1 ?c2))))
    (:action check :parameters (?c1 - cont)
      :precondition (and ) :effect (and (checked ?c1)))
    (:action cover :parameters (?p1 - pile)
      :precondition (and ) :effect (and (covered ?p1)))
    (:action uncover :parameters (?p1 - pile)
      :precondition (and ) :effect (and (not (covered ?p1)))))
problem: |
  (define (problem one) (:domain ipc-cranes)
    (:objects k1 k2 - crane c1 c2 c3 - cont p1 p2 p3 - pile)
    (:init (empty k1) (empty k2) (in c1 p1) (in c2 p1) (in c3 p2))
    (:goal (and (in c1 p3))))
cases:
  "I'm looking for a plan that leaves c1 in p3.": "FINAL in(c1,p3)"
  "When the plan is over, neither crane is holding anything.": "FINAL ((empty(k1)) & (empty(k2))) ;; FINAL (((!holding(k1,c1)) & (!holding(k1,c2)) & (!holding(k1,c3))) & ((!holding(k2,c1)) & (!holding(k2,c2)) & (!holding(k2,c3))))"
  "c2 and c3 should end in the same pile.": "FINAL ((in(c2,p1) & in(c3,p1)) | (in(c2,p2) & in(c3,p2)) | (in(c2,p3) & in(c3,p3)))"
  "Show me a plan in which k2 holds c1 at some point.": "F holding(k2,c1)"
  "Add a goal that p2 gets covered.": "FINAL (covered(p2)) ;; F (covered(p2))"
  "Now try it without k1 ever holding c3.": "G !holding(k1,c3)"
  "I'd prefer that nothing be put in p2.": "G !@put(*,*,p2) ;; G ((!in(c1,p2)) & (!in(c2,p2)) & (!in(c3,p2)))"
  "Crane k2 should be empty in every state.": "G empty(k2)"
  "Make it so c3 never leaves p2.": "G in(c3,p2)"
  "Require c2 to be checked sometime before k1 takes it.": "!(holding(k1,c2)) U (checked(c2)) ;; !(holding(k1,c2)) W (checked(c2)) ;; !(holding(k1,c2)) U ((checked(c2)) & !(holding(k1,c2))) ;; !(holding(k1,c2)) W ((checked(c2)) & !(holding(k1,c2))) ;; (!(holding(k1,c2)) U (checked(c2))) & F (holding(k1,c2)) ;; !(@take(k1,c2,*)) U (checked(c2)) ;; !(@take(k1,c2,*)) W (checked(c2)) ;; !(@take(k1,c2,*)) U ((checked(c2)) & !(@take(k1,c2,*))) ;; !(@take(k1,c2,*)) W ((checked(c2)) & !(@take(k1,c2,*))) ;; (!(@take(k1,c2,*)) U (checked(c2))) & F (@take(k1,c2,*))"
  "c1 should be in p2 for a while and in p3 later on.": "F ((in(c1,p2)) & F (in(c1,p3))) ;; F ((in(c1,p2)) & X F (in(c1,p3))) ;; (!(in(c1,p3)) U (in(c1,p2))) & F (in(c1,p3))"
  "Have c2 sit in p1 until c1 is in p3.": "(in(c2,p1)) U (in(c1,p3)) ;; (in(c2,p1)) W (in(c1,p3))"
  "p1 shouldn't be covered until all of c1, c2 and c3 are checked.": "!(covered(p1)) W (((checked(c1)) & (checked(c2)) & (checked(c3)))) ;; !(covered(p1)) U (((checked(c1)) & (checked(c2)) & (checked(c3))))"
  "Disallow c1 and c3 being in p3 together.": "G !(in(c1,p3) & in(c3,p3))"
  "The cranes shouldn't both be holding something at the same time.": "G ((empty(k1)) | (empty(k2))) ;; G !(((holding(k1,c1)) | (holding(k1,c2)) | (holding(k1,c3))) & ((holding(k2,c1)) | (holding(k2,c2)) | (holding(k2,c3))))"
  "I'm fine with c3 ending in p1 or p3, but it has to be one of those.": "FINAL (in(c3,p1) | in(c3,p3))"
  "Enforce that covering p3 is always followed by uncovering it.": "G ((covered(p3)) -> F (!covered(p3))) ;; G ((covered(p3)) -> X F (!covered(p3))) ;; G ((@cover(p3)) -> F (@uncover(p3))) ;; G ((@cover(p3)) -> X F (@uncover(p3)))"
  "Whenever k1 holds c1, c1 later lands in p3.": "G ((holding(k1,c1)) -> F (in(c1,p3))) ;; G ((holding(k1,c1)) -> X F (in(c1,p3)))"
  "Restrict k1 to two takes.": "!F ((@take(k1,*,*)) & X F ((@take(k1,*,*)) & X F (@take(k1,*,*))))"
  "c3 gets checked not less than twice.": "F ((@check(c3)) & X F (@check(c3)))"
  "I want c1 checked as well as p1 covered at the end.": "FINAL (checked(c1) & covered(p1))"
  "Get c2 into p2, and meanwhile k2 stays empty.": "(FINAL (in(c2,p2))) & G empty(k2) ;; (F (in(c2,p2))) & G empty(k2) ;; empty(k2) U in(c2,p2)"
  "Unless c1 is checked, it can't be in p3.": "G (in(c1,p3) -> checked(c1)) ;; !in(c1,p3) W checked(c1)"
  "Repair k2.":
  "c9 ends in p1.":
  "Put the heaviest one in p3.":
  "Undo that.":
