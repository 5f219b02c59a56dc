# Voice: someone who thinks aloud, with hedges and fillers. Model-written and model-labelled.
domain: |
  (define (domain taxidermy-studio)
    (:requirements :strips :negative-preconditions :typing)
    (:types specimen place)
    (:predicates (kept_at ?s - specimen ?p - place) (skinned ?s - specimen) (stuffed ?s - specimen) (mounted ?s - specimen) (labelled ?s - specimen) (dusted ?s - specimen) (extractor_on))
    (:action transfer :parameters (?s - specimen ?from ?to - place)
      :precondition (and (kept_at ?s ?from))
      :effect (and (not (kept_at ?s ?from)) (kept_at ?s ?to)))
    (:action skin :parameters (?s - specimen)
      :precondition (and (not (skinned ?s)))
      :effect (and (skinned ?s)))
    (:action stuff :parameters (?s - specimen)
      :precondition (and (skinned ?s))
      :effect (and (stuffed ?s)))
    (:action mount :parameters (?s - specimen)
      :precondition (and (stuffed ?s))
      :effect (and (mounted ?s)))
    (:action label :parameters (?s - specimen)
      :precondition (and )
      :effect (and (labelled ?s)))
    (:action dust :parameters (?s - specimen)
      :precondition (and )
      :effect (and (dusted ?s)))
    (:action turn_on_extractor :parameters ()
      :precondition (and (not (extractor_on)))
      :effect (and (extractor_on)))
    (:action turn_off_extractor :parameters ()
      :precondition (and (extractor_on))
      :effect (and (not (extractor_on)))))
problem: |
  (define (problem taxidermy-studio-1) (:domain taxidermy-studio)
    (:objects fox heron badger - specimen freezer table cabinet porch - place)
    (:init (kept_at fox freezer) (kept_at heron table) (kept_at badger freezer))
    (:goal (mounted fox)))
cases:
  "If we do mount the heron, then it needs labelling as well.": "F mounted(heron) -> F labelled(heron) ;; G (mounted(heron) -> F labelled(heron)) ;; F @mount(heron) -> F labelled(heron) ;; F mounted(heron) -> F @label(heron) ;; F @mount(heron) -> F @label(heron)"
  "I reckon the fox needs glass eyes.":
  "Right, so we label the fox before we mount it.": "!mounted(fox) U labelled(fox) ;; !mounted(fox) W labelled(fox) ;; !mounted(fox) W (labelled(fox) & !mounted(fox)) ;; !mounted(fox) U (labelled(fox) & !mounted(fox)) ;; (!mounted(fox) U labelled(fox)) & F mounted(fox) ;; (!mounted(fox) U (labelled(fox) & !mounted(fox))) & F mounted(fox) ;; !@mount(fox) U labelled(fox) ;; !mounted(fox) U @label(fox) ;; !@mount(fox) U @label(fox) ;; !@mount(fox) W labelled(fox) ;; !mounted(fox) W @label(fox) ;; !@mount(fox) W @label(fox) ;; !@mount(fox) W (labelled(fox) & !@mount(fox)) ;; !mounted(fox) W (@label(fox) & !mounted(fox)) ;; !@mount(fox) W (@label(fox) & !@mount(fox)) ;; !@mount(fox) U (labelled(fox) & !@mount(fox)) ;; !mounted(fox) U (@label(fox) & !mounted(fox)) ;; !@mount(fox) U (@label(fox) & !@mount(fox)) ;; (!@mount(fox) U labelled(fox)) & F @mount(fox) ;; (!mounted(fox) U @label(fox)) & F mounted(fox) ;; (!@mount(fox) U @label(fox)) & F @mount(fox) ;; (!@mount(fox) U (labelled(fox) & !@mount(fox))) & F @mount(fox) ;; (!mounted(fox) U (@label(fox) & !mounted(fox))) & F mounted(fox) ;; (!@mount(fox) U (@label(fox) & !@mount(fox))) & F @mount(fox)"
  "Hmm, let's make sure the badger gets stuffed.": "F stuffed(badger) ;; F @stuff(badger)"
  "Maybe stuff the heron first and then the fox.": "F (stuffed(heron) & F stuffed(fox)) ;; F (stuffed(heron) & X F stuffed(fox)) ;; (!stuffed(fox) U stuffed(heron)) & F stuffed(fox) ;; (!stuffed(fox) U (stuffed(heron) & !stuffed(fox))) & F stuffed(fox) ;; F (@stuff(heron) & F stuffed(fox)) ;; F (@stuff(heron) & X F stuffed(fox)) ;; (!@stuff(fox) U stuffed(heron)) & F @stuff(fox) ;; (!stuffed(fox) U @stuff(heron)) & F stuffed(fox) ;; (!@stuff(fox) U @stuff(heron)) & F @stuff(fox) ;; (!@stuff(fox) U (stuffed(heron) & !@stuff(fox))) & F @stuff(fox) ;; (!stuffed(fox) U (@stuff(heron) & !stuffed(fox))) & F stuffed(fox) ;; (!@stuff(fox) U (@stuff(heron) & !@stuff(fox))) & F @stuff(fox)"
  "Basically the extractor should be on whenever the fox is on the table.": "G (kept_at(fox,table) -> extractor_on)"
  "Okay, we definitely shouldn't mount both the heron and the badger.": "!(F mounted(heron) & F mounted(badger)) ;; !(F @mount(heron) & F mounted(badger)) ;; !(F mounted(heron) & F @mount(badger)) ;; !(F @mount(heron) & F @mount(badger))"
  "The heron should look, you know, lifelike.":
  "Dust the heron, oh, at least twice.": "F (@dust(heron) & X F @dust(heron))"
  "And whenever the badger's on the table it should go back in the freezer eventually.": "G (kept_at(badger,table) -> F kept_at(badger,freezer)) ;; G (kept_at(badger,table) -> X F kept_at(badger,freezer))"
  "Let's just not skin the badger at all.": "G !skinned(badger) ;; G !@skin(badger)"
  "The heron kind of has to stay on the table until it's mounted.": "kept_at(heron,table) U mounted(heron) ;; kept_at(heron,table) W mounted(heron) ;; kept_at(heron,table) U @mount(heron) ;; kept_at(heron,table) W @mount(heron)"
  "So, all the specimens get labelled and nothing ever goes on the porch.": "F labelled(fox) & F labelled(heron) & F labelled(badger) & G !(kept_at(fox,porch) | kept_at(heron,porch) | kept_at(badger,porch))"
  "Ideally we transfer the fox no more than three times.": "!F (@transfer(fox,*,*) & X F (@transfer(fox,*,*) & X F (@transfer(fox,*,*) & X F @transfer(fox,*,*))))"
  "I mean, the fox and the badger can't be on the table together.": "G !(kept_at(fox,table) & kept_at(badger,table))"
  "So at some point the fox has to be on the table, I guess.": "F kept_at(fox,table) ;; F @transfer(fox,*,table)"
  "Let's say either the fox or the badger ends up in the cabinet.": "(FINAL kept_at(fox,cabinet)) | (FINAL kept_at(badger,cabinet)) ;; ((FINAL kept_at(fox,cabinet)) | (FINAL kept_at(badger,cabinet))) & !((FINAL kept_at(fox,cabinet)) & (FINAL kept_at(badger,cabinet)))"
  "Well, don't skin the fox until the extractor's on.": "!skinned(fox) W extractor_on ;; !skinned(fox) U extractor_on ;; !@skin(fox) W extractor_on ;; !skinned(fox) W @turn_on_extractor ;; !@skin(fox) W @turn_on_extractor ;; !@skin(fox) U extractor_on ;; !skinned(fox) U @turn_on_extractor ;; !@skin(fox) U @turn_on_extractor"
  "I suppose the badger had better stay in the freezer the whole time.": "G kept_at(badger,freezer)"
  "Oh, and mount the otter.":
  "Maybe post the badger to the client.":
  "Oh, and the extractor needs to be off at the end.": "FINAL !extractor_on"
  "Actually, the heron should never be on the porch.": "G !kept_at(heron,porch) ;; G !@transfer(heron,*,porch)"
  "I think the heron should probably end up in the cabinet.": "FINAL kept_at(heron,cabinet)"
