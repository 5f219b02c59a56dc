domain: |
  (define (domain grid) (:requirements :strips :typing) (:types breaker line crew)
   (:predicates (closed ?b - breaker) (energised ?l - line) (earthed ?l - line) (repaired ?l - line) (permit-issued ?c - crew ?l - line) (on-site ?c - crew))
   (:action close-breaker :parameters (?b - breaker) :effect (closed ?b)) (:action open-breaker :parameters (?b - breaker) :precondition (closed ?b) :effect (not (closed ?b)))
   (:action energise :parameters (?l - line) :effect (energised ?l)) (:action de-energise :parameters (?l - line) :effect (not (energised ?l)))
   (:action apply-earth :parameters (?l - line) :effect (earthed ?l)) (:action remove-earth :parameters (?l - line) :effect (not (earthed ?l)))
   (:action issue-permit :parameters (?c - crew ?l - line) :effect (permit-issued ?c ?l))
   (:action arrive :parameters (?c - crew) :effect (on-site ?c)) (:action leave :parameters (?c - crew) :effect (not (on-site ?c)))
   (:action repair :parameters (?c - crew ?l - line) :precondition (on-site ?c) :effect (repaired ?l)))
problem: |
  (define (problem g) (:domain grid) (:objects cb-101 cb-102 cb-205 - breaker north-feeder south-feeder hospital-feeder - line crew-alpha crew-bravo - crew)
   (:init (closed cb-101) (closed cb-102) (energised north-feeder) (energised hospital-feeder)) (:goal (repaired north-feeder)))
cases:
  The hospital feeder shall remain energised without interruption.: G energised(hospital-feeder)
  No line may be earthed and energised simultaneously.: G ((!(earthed(north-feeder) & energised(north-feeder))) & (!(earthed(south-feeder) & energised(south-feeder))) & (!(earthed(hospital-feeder) & energised(hospital-feeder))))
  CB 205 is to be left closed on completion.: FINAL closed(cb-205)
  The north feeder must be earthed prior to its repair.: (!(repaired(north-feeder)) U (earthed(north-feeder))) ;; (!(repaired(north-feeder)) U (earthed(north-feeder))) & F (repaired(north-feeder)) ;; !(repaired(north-feeder)) U ((earthed(north-feeder)) & !(repaired(north-feeder))) ;; !repaired(north-feeder) W earthed(north-feeder)
  CB-101 shall not be opened.: G closed(cb-101) ;; G !@open-breaker(cb-101)
  Crew Bravo repairs the south feeder.: F @repair(crew-bravo,south-feeder)
  All crews shall be off site at the conclusion of the works.: FINAL (!on-site(crew-alpha) & !on-site(crew-bravo))
  Any earth applied to the south feeder shall subsequently be removed.: G (earthed(south-feeder) -> F !earthed(south-feeder)) ;; G (@apply-earth(south-feeder) -> F @remove-earth(south-feeder))
  At least one of CB-101 and CB-102 is closed at every moment.: G (closed(cb-101) | closed(cb-102))
  Breaker 102 is opened on no more than one occasion.: '!F (@open-breaker(cb-102) & X F @open-breaker(cb-102)) ;; !F (!closed(cb-102) & F (!!closed(cb-102) & F !closed(cb-102)))'
  A permit for the north feeder is issued to crew Alpha.: F permit-issued(crew-alpha,north-feeder)
  The south feeder is not to be energised until such time as it has been repaired.: '!energised(south-feeder) W repaired(south-feeder)'
  The north feeder is de-energised at some stage and energised again by the end.: F !energised(north-feeder) & FINAL energised(north-feeder) ;; F (!energised(north-feeder) & F energised(north-feeder)) ;; F @de-energise(north-feeder) & FINAL energised(north-feeder)
  Crews Alpha and Bravo are not to be on site concurrently.: G !(on-site(crew-alpha) & on-site(crew-bravo))
  Fix the north feeder.: F repaired(north-feeder)
  CB-205 may be closed only while CB-102 is open.: G (closed(cb-205) -> !closed(cb-102))
  Every line is energised in the final configuration.: FINAL ((energised(north-feeder)) & (energised(south-feeder)) & (energised(hospital-feeder)))
  Crew Bravo shall be issued no permits.: G ((!permit-issued(crew-bravo,north-feeder)) & (!permit-issued(crew-bravo,south-feeder)) & (!permit-issued(crew-bravo,hospital-feeder))) ;; G !@issue-permit(crew-bravo,*)
  For as long as crew Alpha is on site, the south feeder is not energised.: G (on-site(crew-alpha) -> !energised(south-feeder))
  Following repair of the north feeder, CB-102 shall stay closed.: G (repaired(north-feeder) -> G closed(cb-102))
  The south feeder is repaired if and only if the north feeder is.: F repaired(south-feeder) <-> F repaired(north-feeder)
  Crew Alpha arrives earlier than crew Bravo.: (!(on-site(crew-bravo)) U (on-site(crew-alpha))) ;; (!(on-site(crew-bravo)) U (on-site(crew-alpha))) & F (on-site(crew-bravo)) ;; !(on-site(crew-bravo)) U ((on-site(crew-alpha)) & !(on-site(crew-bravo))) ;; (!(@arrive(crew-bravo)) U (@arrive(crew-alpha))) ;; (!(@arrive(crew-bravo)) U (@arrive(crew-alpha))) & F (@arrive(crew-bravo)) ;; !(@arrive(crew-bravo)) U ((@arrive(crew-alpha)) & !(@arrive(crew-bravo)))
  Voltage shall stay within statutory limits.: null
  CB-300 is closed.: null
  Affected customers are informed in advance.: null
  The transformer is replaced.: null
