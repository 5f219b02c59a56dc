# Model-written and model-labelled.
domain: |
  (define (domain ipc-schedule) (:requirements :strips :typing :negative-preconditions)
    (:types part colour mach)
    (:predicates (free ?x - mach) (on ?x - part ?y - mach) (polished ?x - part) (drilled ?x - part) (painted ?x - part ?y - colour))
    (:action mount :parameters (?p1 - part ?m2 - mach)
      :precondition (and (free ?m2)) :effect (and (on ?p1 ?m2) (not (free ?m2))))
    (:action unmount :parameters (?p1 - part ?m2 - mach)
      :precondition (and (on ?p1 ?m2)) :effect (and (not (on ?p1 ?m2)) (free ?m2)))
    (:action polish :parameters (?p1 - part ?m2 - mach)
      :precondition (and (on ?p1 ?m2)) :effect (and (polished ?p1)))
    (:action drill :parameters (?p1 - part ?m2 - mach)
      :precondition (and (on ?p1 ?m2)) :effect (and (drilled ?p1)))
    (:action paint :parameters (?p1 - part ?c2 - colour)
      :precondition (and ) :effect (and (painted ?p1 ?c2)))
    (:action reset :parameters (?m1 - mach)
      :precondition (and (free ?m1)) :effect (and )))
problem: |
  (define (problem one) (:domain ipc-schedule)
    (:objects p0 p1 p2 - part red blue - colour m1 m2 - mach)
    (:init (free m1) (free m2))
    (:goal (and (polished p0))))
cases:
  "Goal: p0 polished and painted red.": "FINAL (polished(p0) & painted(p0,red)) ;; F (polished(p0) & painted(p0,red))"
  "Finally, both machines are free.": "FINAL ((free(m1)) & (free(m2)))"
  "Every part ends up with some colour painted on.": "FINAL ((painted(p0,red) | painted(p0,blue)) & (painted(p1,red) | painted(p1,blue)) & (painted(p2,red) | painted(p2,blue)))"
  "Sometime, p1 is on m2.": "F on(p1,m2)"
  "Eventually reset m1.": "F @reset(m1)"
  "Never blue for p2.": "G !painted(p2,blue)"
  "m2 is not used for drilling.": "G !@drill(*,m2)"
  "Globally, m1 or m2 is free.": "G (free(m1) | free(m2))"
  "It is always the case that p0 is not on m2.": "G !on(p0,m2)"
  "Drilling of p1 strictly precedes its polishing.": "!(polished(p1)) U (drilled(p1)) ;; !(polished(p1)) W (drilled(p1)) ;; !(polished(p1)) U ((drilled(p1)) & !(polished(p1))) ;; !(polished(p1)) W ((drilled(p1)) & !(polished(p1))) ;; (!(polished(p1)) U (drilled(p1))) & F (polished(p1))"
  "p0 is painted red only after having been polished.": "!(painted(p0,red)) U (polished(p0)) ;; !(painted(p0,red)) W (polished(p0)) ;; !(painted(p0,red)) U ((polished(p0)) & !(painted(p0,red))) ;; !(painted(p0,red)) W ((polished(p0)) & !(painted(p0,red))) ;; (!(painted(p0,red)) U (polished(p0))) & F (painted(p0,red))"
  "Each part is drilled before it is polished.": "(!polished(p0) U drilled(p0)) & (!polished(p1) U drilled(p1)) & (!polished(p2) U drilled(p2)) ;; ((!polished(p0) W drilled(p0)) & (!polished(p1) W drilled(p1)) & (!polished(p2) W drilled(p2)))"
  "m2 is free until p0 is drilled.": "(free(m2)) U (drilled(p0)) ;; (free(m2)) W (drilled(p0))"
  "Postpone mounting p2 until p1 is polished.": "!(@mount(p2,*)) W (polished(p1)) ;; !(@mount(p2,*)) U (polished(p1)) ;; !(((on(p2,m1)) | (on(p2,m2)))) W (polished(p1)) ;; !(((on(p2,m1)) | (on(p2,m2)))) U (polished(p1))"
  "No part is painted both red and blue.": "G ((!(painted(p0,red) & painted(p0,blue))) & (!(painted(p1,red) & painted(p1,blue))) & (!(painted(p2,red) & painted(p2,blue))))"
  "p1 is not simultaneously on m1 and m2.": "G !(on(p1,m1) & on(p1,m2))"
  "p2 is drilled, or polished, or both.": "FINAL (drilled(p2) | polished(p2)) ;; F (drilled(p2) | polished(p2))"
  "Mounting p0 on m1 implies eventually unmounting it.": "G ((on(p0,m1)) -> F (!on(p0,m1))) ;; G ((on(p0,m1)) -> X F (!on(p0,m1))) ;; G ((@mount(p0,m1)) -> F (@unmount(p0,m1))) ;; G ((@mount(p0,m1)) -> X F (@unmount(p0,m1))) ;; G ((@mount(p0,m1)) -> F (@unmount(p0,*))) ;; G ((@mount(p0,m1)) -> X F (@unmount(p0,*)))"
  "Following each drill on m1, m1 is at some point reset.": "G ((@drill(*,m1)) -> F (@reset(m1))) ;; G ((@drill(*,m1)) -> X F (@reset(m1)))"
  "At most three paint actions.": "!F ((@paint) & X F ((@paint) & X F ((@paint) & X F (@paint))))"
  "p2 is mounted on m1 exactly twice.": "F ((on(p2,m1)) & F (!(on(p2,m1)) & F (on(p2,m1)))) & !F ((on(p2,m1)) & F (!(on(p2,m1)) & F ((on(p2,m1)) & F (!(on(p2,m1)) & F (on(p2,m1)))))) ;; F ((@mount(p2,m1)) & X F (@mount(p2,m1))) & !F ((@mount(p2,m1)) & X F ((@mount(p2,m1)) & X F (@mount(p2,m1))))"
  "Exactly one part is blue at the end.": "FINAL ((painted(p0,blue) & !painted(p1,blue) & !painted(p2,blue)) | (!painted(p0,blue) & painted(p1,blue) & !painted(p2,blue)) | (!painted(p0,blue) & !painted(p1,blue) & painted(p2,blue)))"
  "Polish p1; additionally, m2 is always free.": "(FINAL (polished(p1))) & G free(m2) ;; (F (polished(p1))) & G free(m2)"
  "p0 is drilled if and only if p1 is.": "F drilled(p0) <-> F drilled(p1) ;; G (drilled(p0) <-> drilled(p1))"
  "Paint p1 green.":
  "Weld p0 to p1.":
  "Balance the load between m1 and m2.":
  "p2 is cylindrical.":
