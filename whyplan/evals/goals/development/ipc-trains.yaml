# Model-written and model-labelled.
domain: |
  (define (domain ipc-trains) (:requirements :strips :typing :negative-preconditions)
    (:types train seg)
    (:predicates (at ?x - train ?y - seg) (blocked ?x - seg) (fueled ?x - train) (coupled ?x - train ?y - train))
    (:action move :parameters (?t1 - train ?s2 - seg ?s3 - seg)
      :precondition (and (at ?t1 ?s2) (not (blocked ?s3))) :effect (and (at ?t1 ?s3) (not (at ?t1 ?s2))))
    (:action block :parameters (?s1 - seg)
      :precondition (and ) :effect (and (blocked ?s1)))
    (:action unblock :parameters (?s1 - seg)
      :precondition (and ) :effect (and (not (blocked ?s1))))
    (:action fuel :parameters (?t1 - train)
      :precondition (and ) :effect (and (fueled ?t1)))
    (:action couple :parameters (?t1 - train ?t2 - train)
      :precondition (and ) :effect (and (coupled ?t1 ?t2))))
problem: |
  (define (problem one) (:domain ipc-trains)
    (:objects tr1 tr2 tr3 - train s1 s2 s3 s4 - seg)
    (:init (at tr1 s1) (at tr2 s2) (at tr3 s3))
    (:goal (and (at tr1 s4))))
cases:
  "tr1 at s4 in the final state": "FINAL at(tr1,s4)"
  "terminate with no segment blocked": "FINAL ((!blocked(s1)) & (!blocked(s2)) & (!blocked(s3)) & (!blocked(s4)))"
  "all trains fueled": "FINAL (((fueled(tr1)) & (fueled(tr2)) & (fueled(tr3)))) ;; F (((fueled(tr1)) & (fueled(tr2)) & (fueled(tr3))))"
  "tr2 should pass through s4": "F at(tr2,s4)"
  "s3 gets blocked at some step": "F blocked(s3)"
  "tr3 must avoid s1 and s2": "G !(at(tr3,s1) | at(tr3,s2))"
  "no moves from s2 to s4": "G !@move(*,s2,s4)"
  "tr3 sits at s3 for the entire plan": "G at(tr3,s3)"
  "invariant: s1 is not blocked": "G !blocked(s1)"
  "tr1 reaches s4 earlier than tr2 does": "!(at(tr2,s4)) U (at(tr1,s4)) ;; !(at(tr2,s4)) W (at(tr1,s4)) ;; !(at(tr2,s4)) U ((at(tr1,s4)) & !(at(tr2,s4))) ;; !(at(tr2,s4)) W ((at(tr1,s4)) & !(at(tr2,s4))) ;; (!(at(tr2,s4)) U (at(tr1,s4))) & F (at(tr2,s4))"
  "tr2 visits s1, and after that s3": "F ((at(tr2,s1)) & F (at(tr2,s3))) ;; F ((at(tr2,s1)) & X F (at(tr2,s3))) ;; (!(at(tr2,s3)) U (at(tr2,s1))) & F (at(tr2,s3))"
  "tr1 waits at s1 until it is fueled": "(at(tr1,s1)) U (fueled(tr1)) ;; (at(tr1,s1)) W (fueled(tr1))"
  "s4 can't be blocked until tr3 has been there": "!(blocked(s4)) W (at(tr3,s4)) ;; !(blocked(s4)) U (at(tr3,s4))"
  "tr1 and tr2 are mutually exclusive on s3": "G !(at(tr1,s3) & at(tr2,s3))"
  "fuel tr2 or tr3 but not both": "F fueled(tr2) <-> !F fueled(tr3)"
  "some train ends on s4": "FINAL ((at(tr1,s4)) | (at(tr2,s4)) | (at(tr3,s4)))"
  "every block of s2 is eventually followed by an unblock of s2": "G ((blocked(s2)) -> F (!blocked(s2))) ;; G ((blocked(s2)) -> X F (!blocked(s2))) ;; G ((@block(s2)) -> F (@unblock(s2))) ;; G ((@block(s2)) -> X F (@unblock(s2)))"
  "if tr1 ever enters s3 it must later get back to s1": "G ((at(tr1,s3)) -> F (at(tr1,s1))) ;; G ((at(tr1,s3)) -> X F (at(tr1,s1)))"
  "tr2 makes at most 3 moves": "!F ((@move(tr2,*,*)) & X F ((@move(tr2,*,*)) & X F ((@move(tr2,*,*)) & X F (@move(tr2,*,*)))))"
  "tr1 enters s2 exactly once": "F (at(tr1,s2)) & !F ((at(tr1,s2)) & F (!(at(tr1,s2)) & F (at(tr1,s2)))) ;; F (@move(tr1,*,s2)) & !F ((@move(tr1,*,s2)) & X F (@move(tr1,*,s2)))"
  "couple tr1 to tr2, never block s4": "(FINAL (coupled(tr1,tr2))) & G !blocked(s4) ;; (F (coupled(tr1,tr2))) & G !blocked(s4)"
  "tr3 visits s4 but finishes at s3": "F at(tr3,s4) & FINAL at(tr3,s3)"
  "tr1 ends on s2 or s3": "FINAL (at(tr1,s2) | at(tr1,s3))"
  "tr5 ends at s1":
  "minimize makespan":
  "tr2 runs faster than tr1":
  "repaint tr3":
