# Voice: a studio technician leaving clipped notes. Model-written and model-labelled.
domain: |
  (define (domain pottery-kiln)
    (:requirements :strips :negative-preconditions :typing)
    (:types pot kiln glaze)
    (:predicates (is_thrown ?p - pot) (is_trimmed ?p - pot) (is_fired ?p - pot) (glazed_with ?p - pot ?g - glaze) (in_kiln ?p - pot ?k - kiln) (on_shelf ?p - pot) (kiln_hot ?k - kiln) (vent_open))
    (:action throw_pot :parameters (?p - pot)
      :precondition (and (not (is_thrown ?p)))
      :effect (and (is_thrown ?p) (on_shelf ?p)))
    (:action trim_pot :parameters (?p - pot)
      :precondition (and (on_shelf ?p))
      :effect (and (is_trimmed ?p)))
    (:action glaze_pot :parameters (?p - pot ?g - glaze)
      :precondition (and (on_shelf ?p))
      :effect (and (glazed_with ?p ?g)))
    (:action load_kiln :parameters (?p - pot ?k - kiln)
      :precondition (and (on_shelf ?p))
      :effect (and (in_kiln ?p ?k) (not (on_shelf ?p))))
    (:action unload_kiln :parameters (?p - pot ?k - kiln)
      :precondition (and (in_kiln ?p ?k))
      :effect (and (on_shelf ?p) (not (in_kiln ?p ?k))))
    (:action heat_kiln :parameters (?k - kiln)
      :precondition (and (not (kiln_hot ?k)))
      :effect (and (kiln_hot ?k)))
    (:action cool_kiln :parameters (?k - kiln)
      :precondition (and (kiln_hot ?k))
      :effect (and (not (kiln_hot ?k))))
    (:action fire_pot :parameters (?p - pot ?k - kiln)
      :precondition (and (in_kiln ?p ?k) (kiln_hot ?k))
      :effect (and (is_fired ?p)))
    (:action open_vent :parameters ()
      :precondition (and (not (vent_open)))
      :effect (and (vent_open)))
    (:action close_vent :parameters ()
      :precondition (and (vent_open))
      :effect (and (not (vent_open)))))
problem: |
  (define (problem pottery-kiln-1) (:domain pottery-kiln)
    (:objects vase teapot bowl jug - pot gas_kiln electric_kiln - kiln celadon tenmoku - glaze)
    (:init (is_thrown vase) (on_shelf vase) (is_thrown bowl) (on_shelf bowl) (vent_open))
    (:goal (is_fired vase)))
cases:
  "Fire the plate.":
  "Every time bowl goes in gas kiln, back on shelf afterwards.": "G (in_kiln(bowl,gas_kiln) -> F on_shelf(bowl)) ;; G (in_kiln(bowl,gas_kiln) -> X F on_shelf(bowl))"
  "Neither kiln hot at the finish.": "FINAL (!kiln_hot(gas_kiln) & !kiln_hot(electric_kiln))"
  "Trim vase before firing it.": "!is_fired(vase) U is_trimmed(vase) ;; !is_fired(vase) W is_trimmed(vase) ;; !is_fired(vase) W (is_trimmed(vase) & !is_fired(vase)) ;; !is_fired(vase) U (is_trimmed(vase) & !is_fired(vase)) ;; (!is_fired(vase) U is_trimmed(vase)) & F is_fired(vase) ;; (!is_fired(vase) U (is_trimmed(vase) & !is_fired(vase))) & F is_fired(vase) ;; !@fire_pot(vase,*) U is_trimmed(vase) ;; !is_fired(vase) U @trim_pot(vase) ;; !@fire_pot(vase,*) U @trim_pot(vase) ;; !@fire_pot(vase,*) W is_trimmed(vase) ;; !is_fired(vase) W @trim_pot(vase) ;; !@fire_pot(vase,*) W @trim_pot(vase) ;; !@fire_pot(vase,*) W (is_trimmed(vase) & !@fire_pot(vase,*)) ;; !is_fired(vase) W (@trim_pot(vase) & !is_fired(vase)) ;; !@fire_pot(vase,*) W (@trim_pot(vase) & !@fire_pot(vase,*)) ;; !@fire_pot(vase,*) U (is_trimmed(vase) & !@fire_pot(vase,*)) ;; !is_fired(vase) U (@trim_pot(vase) & !is_fired(vase)) ;; !@fire_pot(vase,*) U (@trim_pot(vase) & !@fire_pot(vase,*)) ;; (!@fire_pot(vase,*) U is_trimmed(vase)) & F @fire_pot(vase,*) ;; (!is_fired(vase) U @trim_pot(vase)) & F is_fired(vase) ;; (!@fire_pot(vase,*) U @trim_pot(vase)) & F @fire_pot(vase,*) ;; (!@fire_pot(vase,*) U (is_trimmed(vase) & !@fire_pot(vase,*))) & F @fire_pot(vase,*) ;; (!is_fired(vase) U (@trim_pot(vase) & !is_fired(vase))) & F is_fired(vase) ;; (!@fire_pot(vase,*) U (@trim_pot(vase) & !@fire_pot(vase,*))) & F @fire_pot(vase,*)"
  "Vent open at all times.": "G vent_open"
  "At least three pots fired.": "F ((is_fired(vase) & is_fired(teapot) & is_fired(bowl)) | (is_fired(vase) & is_fired(teapot) & is_fired(jug)) | (is_fired(vase) & is_fired(bowl) & is_fired(jug)) | (is_fired(teapot) & is_fired(bowl) & is_fired(jug)))"
  "Jug not to be fired until bowl is fired.": "!is_fired(jug) W is_fired(bowl) ;; !is_fired(jug) U is_fired(bowl) ;; !@fire_pot(jug,*) W is_fired(bowl) ;; !is_fired(jug) W @fire_pot(bowl,*) ;; !@fire_pot(jug,*) W @fire_pot(bowl,*) ;; !@fire_pot(jug,*) U is_fired(bowl) ;; !is_fired(jug) U @fire_pot(bowl,*) ;; !@fire_pot(jug,*) U @fire_pot(bowl,*)"
  "Sell the teapot.":
  "Never heat gas kiln.": "G !kiln_hot(gas_kiln) ;; G !@heat_kiln(gas_kiln)"
  "Heat electric kiln twice max.": "!F (kiln_hot(electric_kiln) & F (!kiln_hot(electric_kiln) & F (kiln_hot(electric_kiln) & F (!kiln_hot(electric_kiln) & F kiln_hot(electric_kiln))))) ;; !F (@heat_kiln(electric_kiln) & X F (@heat_kiln(electric_kiln) & X F @heat_kiln(electric_kiln)))"
  "Fire vase but never put it in the gas kiln.": "F is_fired(vase) & G !in_kiln(vase,gas_kiln) ;; F @fire_pot(vase,*) & G !in_kiln(vase,gas_kiln) ;; F is_fired(vase) & G !@load_kiln(vase,gas_kiln) ;; F @fire_pot(vase,*) & G !@load_kiln(vase,gas_kiln)"
  "Teapot on shelf at end.": "FINAL on_shelf(teapot)"
  "Vase ends up in gas kiln or on shelf.": "FINAL (in_kiln(vase,gas_kiln) | on_shelf(vase))"
  "Gas kiln to reach 1280 degrees.":
  "Keep vent open until vase is fired.": "vent_open U is_fired(vase) ;; vent_open W is_fired(vase) ;; vent_open U @fire_pot(vase,*) ;; vent_open W @fire_pot(vase,*)"
  "Glaze bowl with celadon.": "F glazed_with(bowl,celadon) ;; F @glaze_pot(bowl,celadon)"
  "Once teapot is fired, gas kiln is never hot again.": "G (is_fired(teapot) -> G !kiln_hot(gas_kiln)) ;; G (is_fired(teapot) -> WX G !kiln_hot(gas_kiln)) ;; G (@fire_pot(teapot,*) -> G !kiln_hot(gas_kiln)) ;; G (@fire_pot(teapot,*) -> WX G !kiln_hot(gas_kiln))"
  "Throw teapot, then throw jug.": "F (is_thrown(teapot) & F is_thrown(jug)) ;; F (is_thrown(teapot) & X F is_thrown(jug)) ;; (!is_thrown(jug) U is_thrown(teapot)) & F is_thrown(jug) ;; (!is_thrown(jug) U (is_thrown(teapot) & !is_thrown(jug))) & F is_thrown(jug) ;; F (@throw_pot(teapot) & F is_thrown(jug)) ;; F (@throw_pot(teapot) & X F is_thrown(jug)) ;; (!@throw_pot(jug) U is_thrown(teapot)) & F @throw_pot(jug) ;; (!is_thrown(jug) U @throw_pot(teapot)) & F is_thrown(jug) ;; (!@throw_pot(jug) U @throw_pot(teapot)) & F @throw_pot(jug) ;; (!@throw_pot(jug) U (is_thrown(teapot) & !@throw_pot(jug))) & F @throw_pot(jug) ;; (!is_thrown(jug) U (@throw_pot(teapot) & !is_thrown(jug))) & F is_thrown(jug) ;; (!@throw_pot(jug) U (@throw_pot(teapot) & !@throw_pot(jug))) & F @throw_pot(jug)"
  "Jug goes in electric kiln at some point.": "F in_kiln(jug,electric_kiln) ;; F @load_kiln(jug,electric_kiln)"
  "Teapot must not get both celadon and tenmoku.": "!(F glazed_with(teapot,celadon) & F glazed_with(teapot,tenmoku)) ;; !(F @glaze_pot(teapot,celadon) & F glazed_with(teapot,tenmoku)) ;; !(F glazed_with(teapot,celadon) & F @glaze_pot(teapot,tenmoku)) ;; !(F @glaze_pot(teapot,celadon) & F @glaze_pot(teapot,tenmoku))"
  "Bowl stays on shelf throughout.": "G on_shelf(bowl)"
  "No tenmoku on the vase, ever.": "G !glazed_with(vase,tenmoku) ;; G !@glaze_pot(vase,tenmoku)"
  "Both kilns never hot together.": "G !(kiln_hot(gas_kiln) & kiln_hot(electric_kiln))"
  "Fire jug or teapot, either will do.": "F is_fired(jug) | F is_fired(teapot) ;; F @fire_pot(jug,*) | F is_fired(teapot) ;; F is_fired(jug) | F @fire_pot(teapot,*) ;; F @fire_pot(jug,*) | F @fire_pot(teapot,*)"
