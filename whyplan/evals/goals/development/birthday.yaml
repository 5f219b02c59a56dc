# Voice: chatty, with reasons and asides.
domain: |
  (define (domain birthday-party) (:types kid room game)
    (:predicates (in ?k - kid ?r - room) (played ?g - game) (face-painted ?k - kid) (cake-served) (presents-opened) (tv-on) (tidy ?r - room))
    (:action run :parameters (?k - kid ?a ?b - room) :precondition (in ?k ?a) :effect (and (not (in ?k ?a)) (in ?k ?b) (not (tidy ?b))))
    (:action play :parameters (?g - game) :effect (played ?g)) (:action paint-face :parameters (?k - kid) :effect (face-painted ?k))
    (:action serve-cake :effect (cake-served)) (:action open-presents :effect (presents-opened))
    (:action turn-on-tv :effect (tv-on)) (:action turn-off-tv :effect (not (tv-on))) (:action tidy-up :parameters (?r - room) :effect (tidy ?r)))
problem: |
  (define (problem p) (:domain birthday-party) (:objects poppy ravi - kid lounge garden study - room treasure-hunt musical-chairs - game)
    (:init (in poppy lounge) (in ravi garden) (tidy study) (tidy lounge)) (:goal (cake-served)))
cases:
  Poppy's been begging for it, so she has to get her face painted.: F face-painted(poppy)
  I absolutely do not want any kids in the study.: G !(in(poppy,study) | in(ravi,study))
  We should really do the treasure hunt at some point.: F played(treasure-hunt)
  No opening presents until the cake's been served!: "!presents-opened W cake-served"
  The lounge had better be tidy by the end.: FINAL tidy(lounge)
  Can we just leave the telly off the whole time?: G !tv-on
  Poppy and Ravi shouldn't be in the garden at the same time, because they always fight.: G !(in(poppy,garden) & in(ravi,garden))
  Let's play musical chairs before we serve the cake.: "!cake-served U played(musical-chairs)"
  I'd like both kids to end up in the lounge, if possible.: FINAL (in(poppy,lounge) & in(ravi,lounge))
  If the TV does get turned on, it needs to go off again later.: G (tv-on -> F !tv-on)
  We've only got time for one of the two games.: "!(F played(treasure-hunt) & F played(musical-chairs))"
  Ravi can stay in the garden until the cake is served.: in(ravi,garden) U cake-served ;; in(ravi,garden) W cake-served
  Don't forget the presents have to be opened!: F presents-opened
  Honestly, let's skip musical chairs.: G !played(musical-chairs)
  Poppy should get out to the garden at least once.: F in(poppy,garden)
  The study needs to stay tidy, please.: G tidy(study)
  Every kid gets their face painted.: F face-painted(poppy) & F face-painted(ravi)
  Let's hire a clown!:
  We should play hide and seek.:
  Ravi mustn't eat too much sugar.:
