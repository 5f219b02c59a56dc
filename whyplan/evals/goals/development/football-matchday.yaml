# Model-written and model-labelled.
domain: |
  (define (domain football-matchday) (:requirements :strips :typing :negative-preconditions)
    (:types steward area team gate)
    (:constants rovers united - team)
    (:predicates (stationed ?x - steward ?y - area) (gate-open ?x - gate) (on-pitch ?x - team) (warmed-up ?x - team) (searched ?x - area) (floodlights-on) (pitch-watered) (lines-marked) (match-started))
    (:action post :parameters (?s - steward ?from - area ?to - area)
      :precondition (and (stationed ?s ?from)) :effect (and (stationed ?s ?to) (not (stationed ?s ?from))))
    (:action search :parameters (?s - steward ?a - area)
      :precondition (and (stationed ?s ?a)) :effect (and (searched ?a)))
    (:action open :parameters (?g - gate)
      :precondition (and (not (gate-open ?g))) :effect (and (gate-open ?g)))
    (:action close :parameters (?g - gate)
      :precondition (and (gate-open ?g)) :effect (and (not (gate-open ?g))))
    (:action walk-out :parameters (?t - team)
      :precondition (and (not (on-pitch ?t))) :effect (and (on-pitch ?t)))
    (:action go-in :parameters (?t - team)
      :precondition (and (on-pitch ?t)) :effect (and (not (on-pitch ?t))))
    (:action warm-up :parameters (?t - team)
      :precondition (and (on-pitch ?t)) :effect (and (warmed-up ?t)))
    (:action water-pitch :parameters ()
      :precondition (and ) :effect (and (pitch-watered)))
    (:action mark-lines :parameters ()
      :precondition (and ) :effect (and (lines-marked)))
    (:action lights-on :parameters ()
      :precondition (and (not (floodlights-on))) :effect (and (floodlights-on)))
    (:action lights-off :parameters ()
      :precondition (and (floodlights-on)) :effect (and (not (floodlights-on))))
    (:action kick-off :parameters ()
      :precondition (and (on-pitch rovers) (on-pitch united)) :effect (and (match-started)))
    (:action make-announcement :parameters ()
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain football-matchday)
    (:objects kev shaz dimitri - steward main-stand away-end tunnel car-park - area north-gate south-gate - gate)
    (:init (stationed kev tunnel) (stationed shaz car-park) (stationed dimitri car-park))
    (:goal (and (match-started) (searched away-end))))
cases:
  "we need the lines marked": "FINAL (lines-marked) ;; F (lines-marked)"
  "get the match started": "FINAL (match-started) ;; F (match-started) ;; F @kick-off"
  "shaz ends up in the main stand": "FINAL stationed(shaz,main-stand)"
  "floodlights off at the end pls": "FINAL !floodlights-on"
  "somebody has to search the away end": "FINAL (searched(away-end)) ;; F (searched(away-end))"
  "kev doesnt leave the tunnel": "G stationed(kev,tunnel)"
  "always a steward in the car park": "G (stationed(kev,car-park) | stationed(shaz,car-park) | stationed(dimitri,car-park))"
  "keep dimitri out of the away end": "G !stationed(dimitri,away-end)"
  "south gate stays shut": "G !gate-open(south-gate)"
  "water the pitch b4 marking the lines": "!(lines-marked) U (pitch-watered) ;; !(lines-marked) W (pitch-watered) ;; !(lines-marked) U ((pitch-watered) & !(lines-marked)) ;; (!(lines-marked) U (pitch-watered)) & F (lines-marked)"
  "dont open the north gate til the main stand has been searched": "!(gate-open(north-gate)) W (searched(main-stand)) ;; !(gate-open(north-gate)) U (searched(main-stand))"
  "united walk out after rovers": "!(on-pitch(united)) U (on-pitch(rovers)) ;; !(on-pitch(united)) W (on-pitch(rovers)) ;; !(on-pitch(united)) U ((on-pitch(rovers)) & !(on-pitch(united))) ;; (!(on-pitch(united)) U (on-pitch(rovers))) & F (on-pitch(united)) ;; F ((on-pitch(rovers)) & F (on-pitch(united))) ;; F ((on-pitch(rovers)) & X F (on-pitch(united))) ;; (!(on-pitch(united)) U (on-pitch(rovers))) & F (on-pitch(united))"
  "both teams warm up before kick off": "!(match-started) U ((warmed-up(rovers) & warmed-up(united))) ;; !(match-started) W ((warmed-up(rovers) & warmed-up(united))) ;; !(match-started) U (((warmed-up(rovers) & warmed-up(united))) & !(match-started)) ;; (!(match-started) U ((warmed-up(rovers) & warmed-up(united)))) & F (match-started) ;; !(@kick-off) U ((warmed-up(rovers) & warmed-up(united))) ;; !(@kick-off) W ((warmed-up(rovers) & warmed-up(united))) ;; !(@kick-off) U (((warmed-up(rovers) & warmed-up(united))) & !(@kick-off)) ;; (!(@kick-off) U ((warmed-up(rovers) & warmed-up(united)))) & F (@kick-off)"
  "never have both gates open at once": "G !(gate-open(north-gate) & gate-open(south-gate))"
  "shaz or dimitri goes to the away end at some point": "F (stationed(shaz,away-end) | stationed(dimitri,away-end))"
  "make an anouncement every time the south gate is opened": "G ((@open(south-gate)) -> F (@make-announcement)) ;; G ((@open(south-gate)) -> X F (@make-announcement)) ;; G ((gate-open(south-gate)) -> F (@make-announcement)) ;; G ((gate-open(south-gate)) -> X F (@make-announcement)) ;; G (@open(south-gate) -> X @make-announcement)"
  "at least 2 announcements": "F (@make-announcement & X F @make-announcement)"
  "dont water the pitch more then once": "!F (@water-pitch & X F @water-pitch)"
  "no watering the pitch once the match has started": "G ((match-started) -> G !(@water-pitch)) ;; G ((match-started) -> WX G !(@water-pitch))"
  "floodlights are on whenever a team is on the pitch": "G ((on-pitch(rovers) | on-pitch(united)) -> floodlights-on)"
  "kev searches the tunnel": "F @search(kev,tunnel)"
  "all areas searched": "FINAL ((searched(main-stand) & searched(away-end) & searched(tunnel) & searched(car-park))) ;; F ((searched(main-stand) & searched(away-end) & searched(tunnel) & searched(car-park)))"
  "north gate opens at some point but is closed at the end": "F gate-open(north-gate) & FINAL !gate-open(north-gate)"
  "kev and shaz never in the tunnel togther": "G !(stationed(kev,tunnel) & stationed(shaz,tunnel))"
  "rovers win":
  "kick off at 3pm":
  "the referee checks the nets":
  "how many stewards do we have":
