# Voice: a shift engineer who uses the short identifiers. Model-written and model-labelled.
domain: |
  (define (domain ore-mine)
    (:requirements :strips :negative-preconditions :typing)
    (:types cart loc drill)
    (:predicates (pos ?c - cart ?l - loc) (full ?c - cart) (blasted ?l - loc) (shored ?l - loc) (flooded ?l - loc) (active ?d - drill))
    (:action mv :parameters (?c - cart ?from ?to - loc)
      :precondition (and (pos ?c ?from) (not (flooded ?to)))
      :effect (and (not (pos ?c ?from)) (pos ?c ?to)))
    (:action fill :parameters (?c - cart ?l - loc)
      :precondition (and (pos ?c ?l) (blasted ?l) (not (full ?c)))
      :effect (and (full ?c)))
    (:action dump :parameters (?c - cart)
      :precondition (and (full ?c))
      :effect (and (not (full ?c))))
    (:action blast :parameters (?l - loc)
      :precondition (and (not (flooded ?l)))
      :effect (and (blasted ?l)))
    (:action shore :parameters (?l - loc)
      :precondition (and (not (flooded ?l)))
      :effect (and (shored ?l)))
    (:action drain :parameters (?l - loc)
      :precondition (and (flooded ?l))
      :effect (and (not (flooded ?l))))
    (:action activate :parameters (?d - drill)
      :precondition (and (not (active ?d)))
      :effect (and (active ?d)))
    (:action deactivate :parameters (?d - drill)
      :precondition (and (active ?d))
      :effect (and (not (active ?d)))))
problem: |
  (define (problem ore-mine-1) (:domain ore-mine)
    (:objects c1 c2 - cart surface lvl1 lvl2 lvl3 - loc d1 d2 - drill)
    (:init (pos c1 surface) (pos c2 lvl1) (flooded lvl3) (active d1))
    (:goal (full c1)))
cases:
  "After lvl2 is blasted, c2 never goes to lvl2.": "G (blasted(lvl2) -> G !pos(c2,lvl2)) ;; G (blasted(lvl2) -> WX G !pos(c2,lvl2)) ;; G (blasted(lvl2) -> G !@mv(c2,*,lvl2)) ;; G (blasted(lvl2) -> WX G !@mv(c2,*,lvl2)) ;; G (@blast(lvl2) -> G !pos(c2,lvl2)) ;; G (@blast(lvl2) -> WX G !pos(c2,lvl2)) ;; G (@blast(lvl2) -> G !@mv(c2,*,lvl2)) ;; G (@blast(lvl2) -> WX G !@mv(c2,*,lvl2))"
  "Final position of c2 is the surface.": "FINAL pos(c2,surface)"
  "c2 is barred from lvl3.": "G !pos(c2,lvl3) ;; G !@mv(c2,*,lvl3)"
  "Blast lvl3 after lvl2 has been blasted.": "(!blasted(lvl3) U blasted(lvl2)) & F blasted(lvl3) ;; (!blasted(lvl3) U (blasted(lvl2) & !blasted(lvl3))) & F blasted(lvl3) ;; !blasted(lvl3) W blasted(lvl2) ;; !blasted(lvl3) U blasted(lvl2) ;; !blasted(lvl3) W (blasted(lvl2) & !blasted(lvl3)) ;; !blasted(lvl3) U (blasted(lvl2) & !blasted(lvl3)) ;; F (blasted(lvl2) & F blasted(lvl3)) ;; F (blasted(lvl2) & X F blasted(lvl3)) ;; (!@blast(lvl3) U blasted(lvl2)) & F @blast(lvl3) ;; (!blasted(lvl3) U @blast(lvl2)) & F blasted(lvl3) ;; (!@blast(lvl3) U @blast(lvl2)) & F @blast(lvl3) ;; (!@blast(lvl3) U (blasted(lvl2) & !@blast(lvl3))) & F @blast(lvl3) ;; (!blasted(lvl3) U (@blast(lvl2) & !blasted(lvl3))) & F blasted(lvl3) ;; (!@blast(lvl3) U (@blast(lvl2) & !@blast(lvl3))) & F @blast(lvl3) ;; !@blast(lvl3) W blasted(lvl2) ;; !blasted(lvl3) W @blast(lvl2) ;; !@blast(lvl3) W @blast(lvl2) ;; !@blast(lvl3) U blasted(lvl2) ;; !blasted(lvl3) U @blast(lvl2) ;; !@blast(lvl3) U @blast(lvl2) ;; !@blast(lvl3) W (blasted(lvl2) & !@blast(lvl3)) ;; !blasted(lvl3) W (@blast(lvl2) & !blasted(lvl3)) ;; !@blast(lvl3) W (@blast(lvl2) & !@blast(lvl3)) ;; !@blast(lvl3) U (blasted(lvl2) & !@blast(lvl3)) ;; !blasted(lvl3) U (@blast(lvl2) & !blasted(lvl3)) ;; !@blast(lvl3) U (@blast(lvl2) & !@blast(lvl3)) ;; F (@blast(lvl2) & F blasted(lvl3)) ;; F (@blast(lvl2) & X F blasted(lvl3))"
  "d2 stays inactive until lvl3 is no longer flooded.": "!active(d2) W !flooded(lvl3) ;; !active(d2) U !flooded(lvl3) ;; !@activate(d2) W !flooded(lvl3) ;; !@activate(d2) U !flooded(lvl3)"
  "Either c1 or c2 finishes full.": "(FINAL full(c1)) | (FINAL full(c2)) ;; ((FINAL full(c1)) | (FINAL full(c2))) & !((FINAL full(c1)) & (FINAL full(c2)))"
  "lvl3 gets drained.": "F !flooded(lvl3) ;; FINAL !flooded(lvl3) ;; F @drain(lvl3)"
  "Hold c1 at the surface until lvl1 is shored.": "pos(c1,surface) U shored(lvl1) ;; pos(c1,surface) W shored(lvl1) ;; pos(c1,surface) U @shore(lvl1) ;; pos(c1,surface) W @shore(lvl1)"
  "No blasting on lvl1.": "G !blasted(lvl1) ;; G !@blast(lvl1)"
  "Maximise tonnage per shift.":
  "d1 and d2 must not be active concurrently.": "G !(active(d1) & active(d2))"
  "c3 ends on lvl1.":
  "Ventilate lvl2.":
  "c1 is full and at the surface at end of plan.": "FINAL (full(c1) & pos(c1,surface))"
  "Shore lvl2 ahead of blasting it.": "!blasted(lvl2) U shored(lvl2) ;; !blasted(lvl2) W shored(lvl2) ;; !blasted(lvl2) W (shored(lvl2) & !blasted(lvl2)) ;; !blasted(lvl2) U (shored(lvl2) & !blasted(lvl2)) ;; (!blasted(lvl2) U shored(lvl2)) & F blasted(lvl2) ;; (!blasted(lvl2) U (shored(lvl2) & !blasted(lvl2))) & F blasted(lvl2) ;; !@blast(lvl2) U shored(lvl2) ;; !blasted(lvl2) U @shore(lvl2) ;; !@blast(lvl2) U @shore(lvl2) ;; !@blast(lvl2) W shored(lvl2) ;; !blasted(lvl2) W @shore(lvl2) ;; !@blast(lvl2) W @shore(lvl2) ;; !@blast(lvl2) W (shored(lvl2) & !@blast(lvl2)) ;; !blasted(lvl2) W (@shore(lvl2) & !blasted(lvl2)) ;; !@blast(lvl2) W (@shore(lvl2) & !@blast(lvl2)) ;; !@blast(lvl2) U (shored(lvl2) & !@blast(lvl2)) ;; !blasted(lvl2) U (@shore(lvl2) & !blasted(lvl2)) ;; !@blast(lvl2) U (@shore(lvl2) & !@blast(lvl2)) ;; (!@blast(lvl2) U shored(lvl2)) & F @blast(lvl2) ;; (!blasted(lvl2) U @shore(lvl2)) & F blasted(lvl2) ;; (!@blast(lvl2) U @shore(lvl2)) & F @blast(lvl2) ;; (!@blast(lvl2) U (shored(lvl2) & !@blast(lvl2))) & F @blast(lvl2) ;; (!blasted(lvl2) U (@shore(lvl2) & !blasted(lvl2))) & F blasted(lvl2) ;; (!@blast(lvl2) U (@shore(lvl2) & !@blast(lvl2))) & F @blast(lvl2)"
  "Every fill of c1 is followed by a dump of c1.": "G (@fill(c1,*) -> F @dump(c1)) ;; G (@fill(c1,*) -> X F @dump(c1)) ;; G (full(c1) -> F !full(c1)) ;; G (full(c1) -> X F !full(c1)) ;; G (full(c1) -> F @dump(c1))"
  "Cart c1 reaches lvl2 at some stage.": "F pos(c1,lvl2) ;; F @mv(c1,*,lvl2)"
  "The two carts are never both on lvl2.": "G !(pos(c1,lvl2) & pos(c2,lvl2))"
  "Whenever c2 is full it must eventually be at the surface.": "G (full(c2) -> F pos(c2,surface)) ;; G (full(c2) -> X F pos(c2,surface))"
  "No more than 5 mv actions in total.": "!F (@mv(*,*,*) & X F (@mv(*,*,*) & X F (@mv(*,*,*) & X F (@mv(*,*,*) & X F (@mv(*,*,*) & X F @mv(*,*,*))))))"
  "At least one of lvl1 and lvl2 is shored.": "F shored(lvl1) | F shored(lvl2) ;; F @shore(lvl1) | F shored(lvl2) ;; F shored(lvl1) | F @shore(lvl2) ;; F @shore(lvl1) | F @shore(lvl2)"
  "Dump c2 two or more times.": "F (@dump(c2) & X F @dump(c2))"
  "Blast lvl2 without ever activating d2.": "F blasted(lvl2) & G !active(d2) ;; F @blast(lvl2) & G !active(d2) ;; F blasted(lvl2) & G !@activate(d2) ;; F @blast(lvl2) & G !@activate(d2)"
  "Drill d1 is continuously active.": "G active(d1)"
