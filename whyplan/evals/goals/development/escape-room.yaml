# Model-written and model-labelled.
domain: |
  (define (domain escape-room) (:requirements :strips :typing :negative-preconditions)
    (:types player room key puzzle)
    (:predicates (in ?x - player ?y - room) (locked ?x - room) (carrying ?x - player ?y - key) (solved ?x - puzzle) (alarm-ringing))
    (:action go :parameters (?p1 - player ?r2 - room ?r3 - room)
      :precondition (and (in ?p1 ?r2) (not (locked ?r3))) :effect (and (in ?p1 ?r3) (not (in ?p1 ?r2))))
    (:action grab :parameters (?p1 - player ?k2 - key)
      :precondition (and ) :effect (and (carrying ?p1 ?k2)))
    (:action drop :parameters (?p1 - player ?k2 - key)
      :precondition (and ) :effect (and (not (carrying ?p1 ?k2))))
    (:action unlock :parameters (?p1 - player ?r2 - room ?k3 - key)
      :precondition (and (carrying ?p1 ?k3)) :effect (and (not (locked ?r2))))
    (:action solve :parameters (?p1 - player ?p2 - puzzle)
      :precondition (and ) :effect (and (solved ?p2)))
    (:action ask-hint :parameters (?p1 - player)
      :precondition (and ) :effect (and ))
    (:action trigger-alarm :parameters ()
      :precondition (and ) :effect (and (alarm-ringing)))
    (:action silence-alarm :parameters ()
      :precondition (and ) :effect (and (not (alarm-ringing)))))
problem: |
  (define (problem one) (:domain escape-room)
    (:objects alex bea - player lobby study vault - room brass-key iron-key - key riddle cipher - puzzle)
    (:init (in alex lobby) (in bea lobby) (locked vault) (locked study))
    (:goal (and (in alex vault))))
cases:
  "You win if both players finish in the vault.": "FINAL ((in(alex,vault)) & (in(bea,vault)))"
  "Solve all the puzzles!": "FINAL (((solved(riddle)) & (solved(cipher)))) ;; F (((solved(riddle)) & (solved(cipher))))"
  "End the game with Bea carrying the iron key.": "FINAL carrying(bea,iron-key)"
  "Somebody's gotta check out the study.": "F ((in(alex,study)) | (in(bea,study)))"
  "Get the vault unlocked.": "FINAL (!locked(vault)) ;; F (!locked(vault))"
  "No-hint run.": "G !@ask-hint"
  "Never set off the alarm.": "G !alarm-ringing ;; G !@trigger-alarm"
  "Alex hangs out in the lobby the entire game.": "G in(alex,lobby)"
  "Bea can only be in the vault if she's carrying the brass key.": "G (in(bea,vault) -> carrying(bea,brass-key))"
  "Crack the cipher before the riddle.": "!(solved(riddle)) U (solved(cipher)) ;; !(solved(riddle)) W (solved(cipher)) ;; !(solved(riddle)) U ((solved(cipher)) & !(solved(riddle))) ;; !(solved(riddle)) W ((solved(cipher)) & !(solved(riddle))) ;; (!(solved(riddle)) U (solved(cipher))) & F (solved(riddle))"
  "Bea beats Alex to the vault.": "!(in(alex,vault)) U (in(bea,vault)) ;; !(in(alex,vault)) W (in(bea,vault)) ;; !(in(alex,vault)) U ((in(bea,vault)) & !(in(alex,vault))) ;; !(in(alex,vault)) W ((in(bea,vault)) & !(in(alex,vault))) ;; (!(in(alex,vault)) U (in(bea,vault))) & F (in(alex,vault))"
  "The vault stays locked till the riddle's solved.": "(locked(vault)) U (solved(riddle)) ;; (locked(vault)) W (solved(riddle))"
  "No hints for Alex until he's been in the study.": "!(@ask-hint(alex)) W (in(alex,study)) ;; !(@ask-hint(alex)) U (in(alex,study))"
  "Alex can't carry two keys at once.": "G !((carrying(alex,brass-key)) & (carrying(alex,iron-key)))"
  "The players are never both in the study.": "G !((in(alex,study)) & (in(bea,study)))"
  "Bea grabs one key or the other.": "F ((carrying(bea,brass-key)) | (carrying(bea,iron-key))) ;; F carrying(bea,brass-key) <-> !F carrying(bea,iron-key)"
  "If the alarm rings, it has to be silenced.": "G ((alarm-ringing) -> F (!alarm-ringing)) ;; G ((alarm-ringing) -> X F (!alarm-ringing)) ;; G ((alarm-ringing) -> F (@silence-alarm)) ;; G ((alarm-ringing) -> X F (@silence-alarm))"
  "Each time Alex heads into the vault he has to make it back to the lobby.": "G ((in(alex,vault)) -> F (in(alex,lobby))) ;; G ((in(alex,vault)) -> X F (in(alex,lobby)))"
  "You get three hints total, max.": "!F ((@ask-hint) & X F ((@ask-hint) & X F ((@ask-hint) & X F (@ask-hint))))"
  "Bea enters the study exactly one time.": "F (in(bea,study)) & !F ((in(bea,study)) & F (!(in(bea,study)) & F (in(bea,study)))) ;; F (@go(bea,*,study)) & !F ((@go(bea,*,study)) & X F (@go(bea,*,study)))"
  "Get Alex into the vault without triggering the alarm.": "F in(alex,vault) & G !alarm-ringing ;; !alarm-ringing U in(alex,vault) ;; FINAL in(alex,vault) & G !alarm-ringing ;; F in(alex,vault) & G !@trigger-alarm"
  "Bea solves the riddle and Alex solves the cipher.": "F @solve(bea,riddle) & F @solve(alex,cipher)"
  "Once Bea has the brass key she never drops it.": "G (carrying(bea,brass-key) -> G carrying(bea,brass-key)) ;; G ((carrying(bea,brass-key)) -> G !(@drop(bea,brass-key))) ;; G ((carrying(bea,brass-key)) -> WX G !(@drop(bea,brass-key)))"
  "Beat the high score.":
  "Alex grabs the golden key.":
  "Bea climbs out the window.":
  "How do I unlock the vault?":
