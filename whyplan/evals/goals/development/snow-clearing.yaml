# Model-written and model-labelled.
domain: |
  (define (domain snow-clearing) (:requirements :strips :typing :negative-preconditions)
    (:types plough street)
    (:predicates (at ?x - plough ?y - street) (cleared ?x - street) (loaded ?x - plough) (salted ?x - street) (closed ?x - street))
    (:action drive :parameters (?p1 - plough ?s2 - street ?s3 - street)
      :precondition (and (at ?p1 ?s2)) :effect (and (at ?p1 ?s3) (not (at ?p1 ?s2))))
    (:action clear :parameters (?p1 - plough ?s2 - street)
      :precondition (and (at ?p1 ?s2)) :effect (and (cleared ?s2)))
    (:action salt :parameters (?p1 - plough ?s2 - street)
      :precondition (and (at ?p1 ?s2) (loaded ?p1)) :effect (and (salted ?s2) (not (loaded ?p1))))
    (:action load :parameters (?p1 - plough)
      :precondition (and ) :effect (and (loaded ?p1)))
    (:action close :parameters (?s1 - street)
      :precondition (and ) :effect (and (closed ?s1)))
    (:action reopen :parameters (?s1 - street)
      :precondition (and ) :effect (and (not (closed ?s1)))))
problem: |
  (define (problem one) (:domain snow-clearing)
    (:objects plough1 plough2 - plough yard high-street mill-lane ring-road - street)
    (:init (at plough1 yard) (at plough2 yard))
    (:goal (and (cleared ring-road))))
cases:
  "Both ploughs back in the yard at end of shift.": "FINAL ((at(plough1,yard)) & (at(plough2,yard)))"
  "High Street cleared and salted.": "FINAL (cleared(high-street) & salted(high-street)) ;; F (cleared(high-street) & salted(high-street))"
  "Nothing left closed when we're done.": "FINAL ((!closed(yard)) & (!closed(high-street)) & (!closed(mill-lane)) & (!closed(ring-road)))"
  "Get a plough down Mill Lane at some point.": "F ((at(plough1,mill-lane)) | (at(plough2,mill-lane)))"
  "Plough 2 to show up on the ring road at least once.": "F at(plough2,ring-road)"
  "Mill Lane's off limits for plough 1.": "G !at(plough1,mill-lane)"
  "No salt on High Street.": "G !salted(high-street)"
  "Ring road stays open throughout.": "G !closed(ring-road)"
  "Always one plough in the yard, at least.": "G ((at(plough1,yard)) | (at(plough2,yard)))"
  "Ring road takes priority: clear it before Mill Lane.": "!(cleared(mill-lane)) U (cleared(ring-road)) ;; !(cleared(mill-lane)) W (cleared(ring-road)) ;; !(cleared(mill-lane)) U ((cleared(ring-road)) & !(cleared(mill-lane))) ;; !(cleared(mill-lane)) W ((cleared(ring-road)) & !(cleared(mill-lane))) ;; (!(cleared(mill-lane)) U (cleared(ring-road))) & F (cleared(mill-lane))"
  "Salt Mill Lane after it's been cleared, not before.": "!(salted(mill-lane)) U (cleared(mill-lane)) ;; !(salted(mill-lane)) W (cleared(mill-lane)) ;; !(salted(mill-lane)) U ((cleared(mill-lane)) & !(salted(mill-lane))) ;; !(salted(mill-lane)) W ((cleared(mill-lane)) & !(salted(mill-lane))) ;; (!(salted(mill-lane)) U (cleared(mill-lane))) & F (salted(mill-lane))"
  "Plough 1 doesn't leave the yard till it's loaded.": "(at(plough1,yard)) U (loaded(plough1)) ;; (at(plough1,yard)) W (loaded(plough1))"
  "No salting anywhere until High Street is cleared.": "!(((salted(yard)) | (salted(high-street)) | (salted(mill-lane)) | (salted(ring-road)))) W (cleared(high-street)) ;; !(((salted(yard)) | (salted(high-street)) | (salted(mill-lane)) | (salted(ring-road)))) U (cleared(high-street))"
  "Can't have High Street and Mill Lane both closed at once.": "G !(closed(high-street) & closed(mill-lane))"
  "Salt one or other of the ring road and High Street.": "FINAL (salted(ring-road) | salted(high-street)) ;; F (salted(ring-road) | salted(high-street)) ;; F salted(ring-road) <-> !F salted(high-street)"
  "Close Mill Lane and you have to reopen it later.": "G ((closed(mill-lane)) -> F (!closed(mill-lane))) ;; G ((closed(mill-lane)) -> X F (!closed(mill-lane))) ;; G ((@close(mill-lane)) -> F (@reopen(mill-lane))) ;; G ((@close(mill-lane)) -> X F (@reopen(mill-lane)))"
  "Any street that's cleared gets salted after.": "((G (cleared(yard) -> F salted(yard))) & (G (cleared(high-street) -> F salted(high-street))) & (G (cleared(mill-lane) -> F salted(mill-lane))) & (G (cleared(ring-road) -> F salted(ring-road))))"
  "Plough 2 loads twice, tops.": "!F ((@load(plough2)) & X F ((@load(plough2)) & X F (@load(plough2)))) ;; !F ((loaded(plough2)) & F (!(loaded(plough2)) & F ((loaded(plough2)) & F (!(loaded(plough2)) & F (loaded(plough2))))))"
  "Max one closure of High Street.": "!F ((closed(high-street)) & F (!(closed(high-street)) & F (closed(high-street)))) ;; !F ((@close(high-street)) & X F (@close(high-street)))"
  "Clear Mill Lane; plough 2 stays put in the yard.": "(FINAL (cleared(mill-lane))) & G at(plough2,yard) ;; (F (cleared(mill-lane))) & G at(plough2,yard)"
  "Salt the ring road without closing it.": "F salted(ring-road) & G !closed(ring-road) ;; !closed(ring-road) U salted(ring-road)"
  "Plough 1 never drives straight from the yard to the ring road.": "G !@drive(plough1,yard,ring-road)"
  "Clear everything bar the yard.": "FINAL (cleared(high-street) & cleared(mill-lane) & cleared(ring-road)) ;; F (cleared(high-street) & cleared(mill-lane) & cleared(ring-road)) ;; (FINAL (cleared(high-street) & cleared(mill-lane) & cleared(ring-road))) & G !cleared(yard) ;; (F (cleared(high-street) & cleared(mill-lane) & cleared(ring-road))) & G !cleared(yard)"
  "High Street cleared by 6am.":
  "Drivers get a break.":
  "Clear Station Road.":
  "Fix the potholes on Mill Lane.":
