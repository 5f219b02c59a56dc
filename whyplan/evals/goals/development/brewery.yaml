# Model-written and model-labelled.
domain: |
  (define (domain brewery) (:requirements :strips :typing :negative-preconditions)
    (:types beer tank)
    (:predicates (clean ?x - tank) (in ?x - beer ?y - tank) (fermented ?x - beer) (bottled ?x - beer) (chiller-on))
    (:action fill :parameters (?b1 - beer ?t2 - tank)
      :precondition (and (clean ?t2)) :effect (and (in ?b1 ?t2) (not (clean ?t2))))
    (:action ferment :parameters (?b1 - beer ?t2 - tank)
      :precondition (and (in ?b1 ?t2)) :effect (and (fermented ?b1)))
    (:action drain :parameters (?b1 - beer ?t2 - tank)
      :precondition (and (in ?b1 ?t2)) :effect (and (not (in ?b1 ?t2))))
    (:action scrub :parameters (?t1 - tank)
      :precondition (and ) :effect (and (clean ?t1)))
    (:action bottle :parameters (?b1 - beer)
      :precondition (and (fermented ?b1)) :effect (and (bottled ?b1)))
    (:action taste :parameters (?b1 - beer)
      :precondition (and ) :effect (and ))
    (:action start-chiller :parameters ()
      :precondition (and ) :effect (and (chiller-on)))
    (:action stop-chiller :parameters ()
      :precondition (and ) :effect (and (not (chiller-on)))))
problem: |
  (define (problem one) (:domain brewery)
    (:objects stout lager porter - beer tank1 tank2 - tank)
    (:init (clean tank1))
    (:goal (and (bottled stout))))
cases:
  "I want the stout bottled by the time we knock off.": "FINAL (bottled(stout)) ;; F (bottled(stout))"
  "Both tanks should be left clean.": "FINAL ((clean(tank1)) & (clean(tank2)))"
  "We finish with the chiller off.": "FINAL !chiller-on"
  "The lager needs a spell in tank 2.": "F in(lager,tank2)"
  "Give the porter a taste at some stage.": "F @taste(porter)"
  "Tank 1 is no place for the porter, ever.": "G !in(porter,tank1)"
  "We're not bottling the lager.": "G !bottled(lager)"
  "Have the chiller on any time the lager's in a tank.": "G (((in(lager,tank1)) | (in(lager,tank2))) -> chiller-on)"
  "Taste the stout before it gets bottled.": "!(bottled(stout)) U (@taste(stout)) ;; !(bottled(stout)) W (@taste(stout)) ;; !(bottled(stout)) U ((@taste(stout)) & !(bottled(stout))) ;; !(bottled(stout)) W ((@taste(stout)) & !(bottled(stout))) ;; (!(bottled(stout)) U (@taste(stout))) & F (bottled(stout))"
  "The porter gets bottled only after the lager has been.": "!(bottled(porter)) U (bottled(lager)) ;; !(bottled(porter)) W (bottled(lager)) ;; !(bottled(porter)) U ((bottled(lager)) & !(bottled(porter))) ;; !(bottled(porter)) W ((bottled(lager)) & !(bottled(porter))) ;; (!(bottled(porter)) U (bottled(lager))) & F (bottled(porter))"
  "Hold off bottling the stout till the porter has fermented.": "!(bottled(stout)) W (fermented(porter)) ;; !(bottled(stout)) U (fermented(porter))"
  "Tank 1 stays clean until the lager goes into it.": "(clean(tank1)) U (in(lager,tank1)) ;; (clean(tank1)) W (in(lager,tank1))"
  "Stout and lager can't be in tank 2 at once.": "G !(in(stout,tank2) & in(lager,tank2))"
  "Ferment the porter or the stout, I don't mind which.": "FINAL (fermented(porter) | fermented(stout)) ;; F (fermented(porter) | fermented(stout))"
  "If the chiller goes on, it has to go off again later.": "G ((chiller-on) -> F (!chiller-on)) ;; G ((chiller-on) -> X F (!chiller-on)) ;; G ((@start-chiller) -> F (@stop-chiller)) ;; G ((@start-chiller) -> X F (@stop-chiller))"
  "Each time we drain tank 1, scrub it afterwards.": "G ((@drain(*,tank1)) -> F (@scrub(tank1))) ;; G ((@drain(*,tank1)) -> X F (@scrub(tank1))) ;; G ((@drain(*,tank1)) -> F (clean(tank1))) ;; G ((@drain(*,tank1)) -> X F (clean(tank1)))"
  "Two tastes of the lager, minimum.": "F ((@taste(lager)) & X F (@taste(lager)))"
  "Don't scrub tank 2 more than three times.": "!F ((@scrub(tank2)) & X F ((@scrub(tank2)) & X F ((@scrub(tank2)) & X F (@scrub(tank2)))))"
  "Bottle the porter but keep the stout out of tank 2.": "(FINAL (bottled(porter))) & G !in(stout,tank2) ;; (F (bottled(porter))) & G !in(stout,tank2)"
  "Get all three beers fermented and leave tank 1 clean.": "(FINAL (((fermented(stout)) & (fermented(lager)) & (fermented(porter))))) & FINAL clean(tank1) ;; (F (((fermented(stout)) & (fermented(lager)) & (fermented(porter))))) & FINAL clean(tank1)"
  "Nothing gets bottled until everything's fermented.": "!(((bottled(stout)) | (bottled(lager)) | (bottled(porter)))) W (((fermented(stout)) & (fermented(lager)) & (fermented(porter)))) ;; !(((bottled(stout)) | (bottled(lager)) | (bottled(porter)))) U (((fermented(stout)) & (fermented(lager)) & (fermented(porter))))"
  "The stout should come out at six percent.":
  "Bottle the cider.":
  "Send the lager to the pub.":
  "Which tank is the porter in?":
