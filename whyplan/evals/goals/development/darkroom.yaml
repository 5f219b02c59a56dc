# Voice: a student typing quickly in lower case, with a few typos. Model-written and model-labelled.
domain: |
  (define (domain darkroom)
    (:requirements :strips :negative-preconditions)
    (:predicates (film ?f) (bath ?b) (in-bath ?f ?b) (washed ?f) (dried ?f) (printed ?f) (scanned ?f) (light-on) (door-locked))
    (:action dip :parameters (?f ?b)
      :precondition (and (film ?f) (bath ?b) (not (in-bath ?f ?b)))
      :effect (and (in-bath ?f ?b)))
    (:action lift :parameters (?f ?b)
      :precondition (and (in-bath ?f ?b))
      :effect (and (not (in-bath ?f ?b))))
    (:action agitate :parameters (?f ?b)
      :precondition (and (in-bath ?f ?b))
      :effect (and (not (dried ?f))))
    (:action wash :parameters (?f)
      :precondition (and (film ?f))
      :effect (and (washed ?f) (not (dried ?f))))
    (:action dry :parameters (?f)
      :precondition (and (film ?f))
      :effect (and (dried ?f)))
    (:action print :parameters (?f)
      :precondition (and (dried ?f))
      :effect (and (printed ?f)))
    (:action scan :parameters (?f)
      :precondition (and (dried ?f))
      :effect (and (scanned ?f)))
    (:action turn-on-light :parameters ()
      :precondition (and (not (light-on)))
      :effect (and (light-on)))
    (:action turn-off-light :parameters ()
      :precondition (and (light-on))
      :effect (and (not (light-on))))
    (:action lock-door :parameters ()
      :precondition (and (not (door-locked)))
      :effect (and (door-locked)))
    (:action unlock-door :parameters ()
      :precondition (and (door-locked))
      :effect (and (not (door-locked)))))
problem: |
  (define (problem darkroom-1) (:domain darkroom)
    (:objects roll1 roll2 roll3 developer stop-bath fixer)
    (:init (film roll1) (film roll2) (film roll3) (bath developer) (bath stop-bath) (bath fixer) (door-locked))
    (:goal (printed roll1)))
cases:
  "dont print roll 3": "G !printed(roll3) ;; G !@print(roll3)"
  "what time does the lab shut":
  "scan roll 2": "F scanned(roll2) ;; F @scan(roll2)"
  "dont both scan and print roll 1": "!(F scanned(roll1) & F printed(roll1)) ;; !(F @scan(roll1) & F printed(roll1)) ;; !(F scanned(roll1) & F @print(roll1)) ;; !(F @scan(roll1) & F @print(roll1))"
  "keep the light off the whole time": "G !light-on ;; G !@turn-on-light"
  "door stays locked til roll3 is dry": "door-locked U dried(roll3) ;; door-locked W dried(roll3) ;; door-locked U @dry(roll3) ;; door-locked W @dry(roll3)"
  "no turning the light on until roll 1 is washed": "!light-on W washed(roll1) ;; !light-on U washed(roll1) ;; !@turn-on-light W washed(roll1) ;; !light-on W @wash(roll1) ;; !@turn-on-light W @wash(roll1) ;; !@turn-on-light U washed(roll1) ;; !light-on U @wash(roll1) ;; !@turn-on-light U @wash(roll1)"
  "roll 1 goes in the developer befor the fixer": "!in-bath(roll1,fixer) U in-bath(roll1,developer) ;; !in-bath(roll1,fixer) W in-bath(roll1,developer) ;; !in-bath(roll1,fixer) W (in-bath(roll1,developer) & !in-bath(roll1,fixer)) ;; !in-bath(roll1,fixer) U (in-bath(roll1,developer) & !in-bath(roll1,fixer)) ;; (!in-bath(roll1,fixer) U in-bath(roll1,developer)) & F in-bath(roll1,fixer) ;; (!in-bath(roll1,fixer) U (in-bath(roll1,developer) & !in-bath(roll1,fixer))) & F in-bath(roll1,fixer) ;; !@dip(roll1,fixer) U in-bath(roll1,developer) ;; !in-bath(roll1,fixer) U @dip(roll1,developer) ;; !@dip(roll1,fixer) U @dip(roll1,developer) ;; !@dip(roll1,fixer) W in-bath(roll1,developer) ;; !in-bath(roll1,fixer) W @dip(roll1,developer) ;; !@dip(roll1,fixer) W @dip(roll1,developer) ;; !@dip(roll1,fixer) W (in-bath(roll1,developer) & !@dip(roll1,fixer)) ;; !in-bath(roll1,fixer) W (@dip(roll1,developer) & !in-bath(roll1,fixer)) ;; !@dip(roll1,fixer) W (@dip(roll1,developer) & !@dip(roll1,fixer)) ;; !@dip(roll1,fixer) U (in-bath(roll1,developer) & !@dip(roll1,fixer)) ;; !in-bath(roll1,fixer) U (@dip(roll1,developer) & !in-bath(roll1,fixer)) ;; !@dip(roll1,fixer) U (@dip(roll1,developer) & !@dip(roll1,fixer)) ;; (!@dip(roll1,fixer) U in-bath(roll1,developer)) & F @dip(roll1,fixer) ;; (!in-bath(roll1,fixer) U @dip(roll1,developer)) & F in-bath(roll1,fixer) ;; (!@dip(roll1,fixer) U @dip(roll1,developer)) & F @dip(roll1,fixer) ;; (!@dip(roll1,fixer) U (in-bath(roll1,developer) & !@dip(roll1,fixer))) & F @dip(roll1,fixer) ;; (!in-bath(roll1,fixer) U (@dip(roll1,developer) & !in-bath(roll1,fixer))) & F in-bath(roll1,fixer) ;; (!@dip(roll1,fixer) U (@dip(roll1,developer) & !@dip(roll1,fixer))) & F @dip(roll1,fixer)"
  "door should be unlocked at the end": "FINAL !door-locked"
  "never agitate roll1 in the fixer": "G !@agitate(roll1,fixer)"
  "frame the best print":
  "roll 1 and roll 2 cant be in the developer together": "G !(in-bath(roll1,developer) & in-bath(roll2,developer))"
  "roll3 needs to go in the stop bath at some piont": "F in-bath(roll3,stop-bath) ;; F @dip(roll3,stop-bath)"
  "print roll2 after u scan it": "(!printed(roll2) U scanned(roll2)) & F printed(roll2) ;; (!printed(roll2) U (scanned(roll2) & !printed(roll2))) & F printed(roll2) ;; !printed(roll2) W scanned(roll2) ;; !printed(roll2) U scanned(roll2) ;; !printed(roll2) W (scanned(roll2) & !printed(roll2)) ;; !printed(roll2) U (scanned(roll2) & !printed(roll2)) ;; F (scanned(roll2) & F printed(roll2)) ;; F (scanned(roll2) & X F printed(roll2)) ;; (!@print(roll2) U scanned(roll2)) & F @print(roll2) ;; (!printed(roll2) U @scan(roll2)) & F printed(roll2) ;; (!@print(roll2) U @scan(roll2)) & F @print(roll2) ;; (!@print(roll2) U (scanned(roll2) & !@print(roll2))) & F @print(roll2) ;; (!printed(roll2) U (@scan(roll2) & !printed(roll2))) & F printed(roll2) ;; (!@print(roll2) U (@scan(roll2) & !@print(roll2))) & F @print(roll2) ;; !@print(roll2) W scanned(roll2) ;; !printed(roll2) W @scan(roll2) ;; !@print(roll2) W @scan(roll2) ;; !@print(roll2) U scanned(roll2) ;; !printed(roll2) U @scan(roll2) ;; !@print(roll2) U @scan(roll2) ;; !@print(roll2) W (scanned(roll2) & !@print(roll2)) ;; !printed(roll2) W (@scan(roll2) & !printed(roll2)) ;; !@print(roll2) W (@scan(roll2) & !@print(roll2)) ;; !@print(roll2) U (scanned(roll2) & !@print(roll2)) ;; !printed(roll2) U (@scan(roll2) & !printed(roll2)) ;; !@print(roll2) U (@scan(roll2) & !@print(roll2)) ;; F (@scan(roll2) & F printed(roll2)) ;; F (@scan(roll2) & X F printed(roll2))"
  "whenever roll 2 is in the fixer it gets washed later": "G (in-bath(roll2,fixer) -> F washed(roll2)) ;; G (in-bath(roll2,fixer) -> X F washed(roll2)) ;; G (in-bath(roll2,fixer) -> F @wash(roll2)) ;; G (in-bath(roll2,fixer) -> X F @wash(roll2))"
  "light goes on once at most": "!F (light-on & F (!light-on & F light-on)) ;; !F (@turn-on-light & X F @turn-on-light)"
  "roll 5 gets scanned":
  "if i print roll1 then roll2 gets printed too": "F printed(roll1) -> F printed(roll2) ;; G (printed(roll1) -> F printed(roll2)) ;; F @print(roll1) -> F printed(roll2) ;; F printed(roll1) -> F @print(roll2) ;; F @print(roll1) -> F @print(roll2)"
  "door is always locked while roll2 is in the developer": "G (in-bath(roll2,developer) -> door-locked)"
  "agitate roll 2 at least 3 times": "F (@agitate(roll2,*) & X F (@agitate(roll2,*) & X F @agitate(roll2,*)))"
  "nothing left in the fixer when im done": "FINAL !(in-bath(roll1,fixer) | in-bath(roll2,fixer) | in-bath(roll3,fixer))"
  "wash all the rolls and end with the light on": "F washed(roll1) & F washed(roll2) & F washed(roll3) & FINAL light-on"
  "keep the developer at 20 degrees":
  "either scan or print roll3": "(F scanned(roll3)) | (F printed(roll3)) ;; ((F scanned(roll3)) | (F printed(roll3))) & !((F scanned(roll3)) & (F printed(roll3))) ;; (F @scan(roll3)) | (F printed(roll3)) ;; (F scanned(roll3)) | (F @print(roll3)) ;; (F @scan(roll3)) | (F @print(roll3)) ;; ((F @scan(roll3)) | (F printed(roll3))) & !((F @scan(roll3)) & (F printed(roll3))) ;; ((F scanned(roll3)) | (F @print(roll3))) & !((F scanned(roll3)) & (F @print(roll3))) ;; ((F @scan(roll3)) | (F @print(roll3))) & !((F @scan(roll3)) & (F @print(roll3)))"
