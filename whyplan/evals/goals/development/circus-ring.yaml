# Voice: a booming ringmaster. Model-written and model-labelled.
domain: |
  (define (domain circus-ring)
    (:requirements :strips :negative-preconditions :typing)
    (:types performer prop)
    (:predicates (in-ring ?p - performer) (has-performed ?p - performer) (in-costume ?p - performer) (rigged ?x - prop) (band-playing) (spotlight-on ?p - performer) (has-bowed ?p - performer))
    (:action enter :parameters (?p - performer)
      :precondition (and (not (in-ring ?p)))
      :effect (and (in-ring ?p)))
    (:action leave :parameters (?p - performer)
      :precondition (and (in-ring ?p))
      :effect (and (not (in-ring ?p))))
    (:action dress :parameters (?p - performer)
      :precondition (and (not (in-ring ?p)))
      :effect (and (in-costume ?p)))
    (:action perform :parameters (?p - performer)
      :precondition (and (in-ring ?p))
      :effect (and (has-performed ?p)))
    (:action bow :parameters (?p - performer)
      :precondition (and (in-ring ?p))
      :effect (and (has-bowed ?p)))
    (:action rig :parameters (?x - prop)
      :precondition (and (not (rigged ?x)))
      :effect (and (rigged ?x)))
    (:action unrig :parameters (?x - prop)
      :precondition (and (rigged ?x))
      :effect (and (not (rigged ?x))))
    (:action start-band :parameters ()
      :precondition (and (not (band-playing)))
      :effect (and (band-playing)))
    (:action stop-band :parameters ()
      :precondition (and (band-playing))
      :effect (and (not (band-playing))))
    (:action aim-spotlight :parameters (?old ?new - performer)
      :precondition (and (spotlight-on ?old))
      :effect (and (not (spotlight-on ?old)) (spotlight-on ?new))))
problem: |
  (define (problem circus-ring-1) (:domain circus-ring)
    (:objects clown juggler acrobat magician - performer trapeze net unicycle - prop)
    (:init (rigged net) (spotlight-on clown) (band-playing))
    (:goal (has-performed acrobat)))
cases:
  "The juggler enters the ring at least three times!": "F (in-ring(juggler) & F (!in-ring(juggler) & F (in-ring(juggler) & F (!in-ring(juggler) & F in-ring(juggler))))) ;; F (@enter(juggler) & X F (@enter(juggler) & X F @enter(juggler)))"
  "The net stays rigged from first to last!": "G rigged(net)"
  "The juggler must perform!": "F has-performed(juggler) ;; F @perform(juggler)"
  "Let the acrobat take a bow!": "F has-bowed(acrobat) ;; F @bow(acrobat)"
  "The lion tamer performs!":
  "The clown performs before the magician does!": "!has-performed(magician) U has-performed(clown) ;; !has-performed(magician) W has-performed(clown) ;; !has-performed(magician) W (has-performed(clown) & !has-performed(magician)) ;; !has-performed(magician) U (has-performed(clown) & !has-performed(magician)) ;; (!has-performed(magician) U has-performed(clown)) & F has-performed(magician) ;; (!has-performed(magician) U (has-performed(clown) & !has-performed(magician))) & F has-performed(magician) ;; !@perform(magician) U has-performed(clown) ;; !has-performed(magician) U @perform(clown) ;; !@perform(magician) U @perform(clown) ;; !@perform(magician) W has-performed(clown) ;; !has-performed(magician) W @perform(clown) ;; !@perform(magician) W @perform(clown) ;; !@perform(magician) W (has-performed(clown) & !@perform(magician)) ;; !has-performed(magician) W (@perform(clown) & !has-performed(magician)) ;; !@perform(magician) W (@perform(clown) & !@perform(magician)) ;; !@perform(magician) U (has-performed(clown) & !@perform(magician)) ;; !has-performed(magician) U (@perform(clown) & !has-performed(magician)) ;; !@perform(magician) U (@perform(clown) & !@perform(magician)) ;; (!@perform(magician) U has-performed(clown)) & F @perform(magician) ;; (!has-performed(magician) U @perform(clown)) & F has-performed(magician) ;; (!@perform(magician) U @perform(clown)) & F @perform(magician) ;; (!@perform(magician) U (has-performed(clown) & !@perform(magician))) & F @perform(magician) ;; (!has-performed(magician) U (@perform(clown) & !has-performed(magician))) & F has-performed(magician) ;; (!@perform(magician) U (@perform(clown) & !@perform(magician))) & F @perform(magician)"
  "Every performer is in the ring at the very end!": "FINAL (in-ring(clown) & in-ring(juggler) & in-ring(acrobat) & in-ring(magician))"
  "Each time the clown enters the ring, he must leave it again!": "G (in-ring(clown) -> F !in-ring(clown)) ;; G (in-ring(clown) -> X F !in-ring(clown)) ;; G (@enter(clown) -> F @leave(clown)) ;; G (@enter(clown) -> X F @leave(clown)) ;; G (in-ring(clown) -> F @leave(clown))"
  "The audience must be on its feet!":
  "We finish with the spotlight on the magician!": "FINAL spotlight-on(magician)"
  "The clown performs twice, no more and no less!": "F (@perform(clown) & X F @perform(clown)) & !F (@perform(clown) & X F (@perform(clown) & X F @perform(clown)))"
  "The juggler bows only after performing!": "!has-bowed(juggler) W has-performed(juggler) ;; !has-bowed(juggler) U has-performed(juggler) ;; !has-bowed(juggler) W (has-performed(juggler) & !has-bowed(juggler)) ;; !has-bowed(juggler) U (has-performed(juggler) & !has-bowed(juggler)) ;; !@bow(juggler) W has-performed(juggler) ;; !has-bowed(juggler) W @perform(juggler) ;; !@bow(juggler) W @perform(juggler) ;; !@bow(juggler) U has-performed(juggler) ;; !has-bowed(juggler) U @perform(juggler) ;; !@bow(juggler) U @perform(juggler) ;; !@bow(juggler) W (has-performed(juggler) & !@bow(juggler)) ;; !has-bowed(juggler) W (@perform(juggler) & !has-bowed(juggler)) ;; !@bow(juggler) W (@perform(juggler) & !@bow(juggler)) ;; !@bow(juggler) U (has-performed(juggler) & !@bow(juggler)) ;; !has-bowed(juggler) U (@perform(juggler) & !has-bowed(juggler)) ;; !@bow(juggler) U (@perform(juggler) & !@bow(juggler))"
  "The magician saws the clown in half!":
  "Rig the trapeze or the unicycle, I care not which!": "F rigged(trapeze) | F rigged(unicycle) ;; F @rig(trapeze) | F rigged(unicycle) ;; F rigged(trapeze) | F @rig(unicycle) ;; F @rig(trapeze) | F @rig(unicycle)"
  "The magician does not enter the ring until he is in costume!": "!in-ring(magician) W in-costume(magician) ;; !in-ring(magician) U in-costume(magician) ;; !@enter(magician) W in-costume(magician) ;; !in-ring(magician) W @dress(magician) ;; !@enter(magician) W @dress(magician) ;; !@enter(magician) U in-costume(magician) ;; !in-ring(magician) U @dress(magician) ;; !@enter(magician) U @dress(magician)"
  "The band never stops playing!": "G band-playing ;; G !@stop-band"
  "The clown and the magician must never share the ring!": "G !(in-ring(clown) & in-ring(magician))"
  "Keep the band playing until the clown has bowed!": "band-playing U has-bowed(clown) ;; band-playing W has-bowed(clown) ;; band-playing U @bow(clown) ;; band-playing W @bow(clown)"
  "Make it the greatest show on earth!":
  "First the juggler performs, then the acrobat, and then the magician!": "F (has-performed(juggler) & F (has-performed(acrobat) & F has-performed(magician))) ;; F (@perform(juggler) & F (@perform(acrobat) & F @perform(magician))) ;; (!has-performed(acrobat) U has-performed(juggler)) & (!has-performed(magician) U has-performed(acrobat)) & F has-performed(magician) ;; (!@perform(acrobat) U @perform(juggler)) & (!@perform(magician) U @perform(acrobat)) & F @perform(magician)"
  "That unicycle is never to be rigged!": "G !rigged(unicycle) ;; G !@rig(unicycle)"
  "The juggler and the clown cannot both perform!": "!(F has-performed(juggler) & F has-performed(clown)) ;; !(F @perform(juggler) & F has-performed(clown)) ;; !(F has-performed(juggler) & F @perform(clown)) ;; !(F @perform(juggler) & F @perform(clown))"
  "Whenever the acrobat performs, she bows immediately afterwards!": "G (@perform(acrobat) -> X @bow(acrobat))"
  "As long as the acrobat is in the ring, the net must be rigged!": "G (in-ring(acrobat) -> rigged(net))"
