domain: |
  (define (domain driverlog) (:requirements :typing) (:types location locatable - object driver truck obj - locatable)
   (:predicates (at ?o - locatable ?l - location) (in ?o - obj ?t - truck) (driving ?d - driver ?t - truck) (empty ?t - truck))
   (:action load-truck :parameters (?o - obj ?t - truck ?l - location) :precondition (and (at ?t ?l) (at ?o ?l)) :effect (and (not (at ?o ?l)) (in ?o ?t)))
   (:action unload-truck :parameters (?o - obj ?t - truck ?l - location) :precondition (and (at ?t ?l) (in ?o ?t)) :effect (and (not (in ?o ?t)) (at ?o ?l)))
   (:action board-truck :parameters (?d - driver ?t - truck ?l - location) :precondition (and (at ?t ?l) (at ?d ?l) (empty ?t)) :effect (and (not (at ?d ?l)) (driving ?d ?t) (not (empty ?t))))
   (:action disembark-truck :parameters (?d - driver ?t - truck ?l - location) :precondition (and (at ?t ?l) (driving ?d ?t)) :effect (and (not (driving ?d ?t)) (at ?d ?l) (empty ?t)))
   (:action drive-truck :parameters (?t - truck ?from ?to - location ?d - driver) :precondition (and (at ?t ?from) (driving ?d ?t)) :effect (and (not (at ?t ?from)) (at ?t ?to)))
   (:action walk :parameters (?d - driver ?from ?to - location) :precondition (at ?d ?from) :effect (and (not (at ?d ?from)) (at ?d ?to))))
problem: |
  (define (problem d) (:domain driverlog) (:objects driver1 driver2 - driver truck1 truck2 - truck package1 package2 package3 - obj s0 s1 s2 - location)
   (:init (at driver1 s2) (at driver2 s0) (at truck1 s0) (at truck2 s1) (empty truck1) (empty truck2) (at package1 s0) (at package2 s0) (at package3 s1)) (:goal (at package1 s2)))
cases:
  Package 1 should be delivered to s2.: F at(package1,s2) ;; FINAL at(package1,s2)
  Driver 2 never drives truck 2.: G !driving(driver2,truck2) ;; G !@drive-truck(truck2,*,*,driver2)
  The drivers should not walk.: G !@walk
  Package2 is loaded into truck1 before package1 is.: (!(in(package1,truck1)) U (in(package2,truck1))) ;; (!(in(package1,truck1)) U (in(package2,truck1))) & F (in(package1,truck1)) ;; !(in(package1,truck1)) U ((in(package2,truck1)) & !(in(package1,truck1)))
  All packages must be at s1 in the end.: FINAL ((at(package1,s1)) & (at(package2,s1)) & (at(package3,s1)))
  Truck 1 returns to s0 at the end.: FINAL at(truck1,s0)
  Use the same truck for package1 and package2.: (F in(package1,truck1) & F in(package2,truck1)) | (F in(package1,truck2) & F in(package2,truck2))
  Truck2 is not used to transport package3.: G !in(package3,truck2)
  Driver1 walks at most twice.: '!F (@walk(driver1,*,*) & X F (@walk(driver1,*,*) & X F @walk(driver1,*,*)))'
  Truck 2 should visit s0 and s2.: F at(truck2,s0) & F at(truck2,s2)
  Don't take the road from s0 to s2 with truck1.: G !@drive-truck(truck1,s0,s2,*)
  Package 3 is never moved.: G at(package3,s1) ;; G !@load-truck(package3,*,*)
  Driver 1 gets into truck 1 at some point.: F driving(driver1,truck1)
  Truck1 must not go to s1 while package2 is in it.: G (in(package2,truck1) -> !at(truck1,s1)) ;; G (in(package2,truck1) -> !@drive-truck(truck1,*,s1,*))
  Each package is loaded no more than once.: ((!F (@load-truck(package1,*,*) & X F @load-truck(package1,*,*))) & (!F (@load-truck(package2,*,*) & X F @load-truck(package2,*,*))) & (!F (@load-truck(package3,*,*) & X F @load-truck(package3,*,*))))
  No truck ever visits s2.: G (!at(truck1,s2) & !at(truck2,s2))
  One of the packages ends up at s2.: FINAL ((at(package1,s2)) | (at(package2,s2)) | (at(package3,s2)))
  Package1 stays at s0 until package3 has arrived there.: at(package1,s0) U at(package3,s0) ;; at(package1,s0) W at(package3,s0)
  If truck2 goes to s0, it has to come back to s1 afterwards.: G (at(truck2,s0) -> F at(truck2,s1))
  Nothing is unloaded at s1.: G !@unload-truck(*,*,s1)
  Both drivers finish at s0.: FINAL (at(driver1,s0) & at(driver2,s0))
  Package 2 does not end at s0.: FINAL !at(package2,s0)
  Driver 1 takes a lunch break.: null
  Package 7 is delivered to s1.: null
  The trucks use as little fuel as possible.: null
  Package 2 is not damaged.: null
