# Voice: chatty, with reasons and asides.
domain: |
  (define (domain wedding-day) (:types guest place job)
    (:predicates (at ?g - guest ?p - place) (done ?j - job) (music-playing) (bar-open) (cake-cut) (seated ?g - guest))
    (:action go :parameters (?g - guest ?a ?b - place) :precondition (at ?g ?a) :effect (and (not (at ?g ?a)) (at ?g ?b)))
    (:action finish :parameters (?j - job) :effect (done ?j)) (:action cut-cake :effect (cake-cut))
    (:action start-music :effect (music-playing)) (:action stop-music :effect (not (music-playing)))
    (:action open-bar :effect (bar-open)) (:action close-bar :effect (not (bar-open)))
    (:action sit :parameters (?g - guest) :effect (seated ?g)) (:action stand :parameters (?g - guest) :effect (not (seated ?g))))
problem: |
  (define (problem p) (:domain wedding-day) (:objects uncle-frank aunt-rosa bride - guest chapel garden ballroom - place speeches photos first-dance vows - job)
    (:init (at uncle-frank garden) (at aunt-rosa chapel) (at bride chapel)) (:goal (done vows)))
cases:
  Obviously we have to get the photos done!: F done(photos)
  Please, please keep Uncle Frank out of the chapel.: G !at(uncle-frank,chapel)
  I'd really love for the bride to finish the night in the ballroom.: FINAL at(bride,ballroom)
  The bar shouldn't open until the speeches are over, because Frank gets rowdy.: "!bar-open W done(speeches)"
  Frank and Rosa can't ever be in the garden together - long story.: G !(at(uncle-frank,garden) & at(aunt-rosa,garden))
  Let's cut the cake before the first dance.: "!done(first-dance) U cake-cut"
  Oh, and the music needs to be off by the end.: FINAL !music-playing
  Honestly, I could do without the speeches.: G !done(speeches)
  Any time the music stops, it should start up again later.: G (!music-playing -> F music-playing)
  Could Aunt Rosa get to sit down at some point?: F seated(aunt-rosa)
  We need the vows, and we need the photos too.: F done(vows) & F done(photos)
  Everybody should wind up in the ballroom.: FINAL (at(uncle-frank,ballroom) & at(aunt-rosa,ballroom) & at(bride,ballroom))
  The bar only opens once, okay?: "!F (bar-open & F (!bar-open & F bar-open)) ;; F bar-open & !F (bar-open & F (!bar-open & F bar-open))"
  The bride stays in the chapel until the vows are done.: at(bride,chapel) U done(vows)
  If there's a first dance, then there have to be photos as well.: F done(first-dance) -> F done(photos)
  No music while the bride's in the chapel.: G !(music-playing & at(bride,chapel))
  The cake gets cut at some point, I hope.: F cake-cut
  The groom ends up in the garden.:
  I want fireworks at midnight.:
  Nobody cries.:
