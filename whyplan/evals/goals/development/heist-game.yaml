domain: |
  (define (domain heist) (:requirements :strips :typing) (:types thief area loot guard)
   (:predicates (in ?t - thief ?a - area) (have ?t - thief ?l - loot) (asleep ?g - guard) (bribed ?g - guard) (unlocked ?a - area) (alarm-ringing) (cameras-disabled))
   (:action sneak :parameters (?t - thief ?from ?to - area) :precondition (and (in ?t ?from) (unlocked ?to)) :effect (and (not (in ?t ?from)) (in ?t ?to)))
   (:action pick-lock :parameters (?t - thief ?a - area) :effect (unlocked ?a))
   (:action blow-door :parameters (?t - thief ?a - area) :effect (and (unlocked ?a) (alarm-ringing)))
   (:action steal :parameters (?t - thief ?l - loot) :effect (have ?t ?l))
   (:action drug :parameters (?g - guard) :effect (asleep ?g)) (:action bribe :parameters (?g - guard) :effect (bribed ?g))
   (:action disable-cameras :parameters () :effect (cameras-disabled)) (:action silence-alarm :parameters () :effect (not (alarm-ringing))))
problem: |
  (define (problem level1) (:domain heist) (:objects fox raven - thief street lobby vault roof - area diamond painting gold - loot boris hank - guard)
   (:init (in fox street) (in raven street) (unlocked street) (unlocked lobby)) (:goal (have fox diamond)))
cases:
  fox walks away with the diamond: F have(fox,diamond)
  alarm never goes off: G !alarm-ringing
  both thieves back on the street at the end: FINAL (in(fox,street) & in(raven,street))
  kill the cameras before raven enters the lobby: (!(in(raven,lobby)) U (cameras-disabled)) ;; (!(in(raven,lobby)) U (cameras-disabled)) & F (in(raven,lobby)) ;; !(in(raven,lobby)) U ((cameras-disabled) & !(in(raven,lobby))) ;; !in(raven,lobby) W cameras-disabled
  no bribes: G (!bribed(boris) & !bribed(hank)) ;; G !@bribe
  someone nabs the gold: F (have(fox,gold) | have(raven,gold)) ;; F @steal(*,gold)
  hank is either asleep or bribed by the end: FINAL (asleep(hank) | bribed(hank))
  raven stays on the street as lookout the whole game: G in(raven,street)
  get the vault unlocked w/o blowing any doors: F unlocked(vault) & G !@blow-door
  if the alarm rings it gets silenced: G (alarm-ringing -> F !alarm-ringing) ;; G (alarm-ringing -> F @silence-alarm)
  fox isnt in the vault unless boris is asleep: G (in(fox,vault) -> asleep(boris))
  max 2 lock picks: '!F (@pick-lock & X F (@pick-lock & X F @pick-lock))'
  raven steals everything: ((F have(raven,diamond)) & (F have(raven,painting)) & (F have(raven,gold)))
  nobody goes on the roof: G (!in(fox,roof) & !in(raven,roof))
  put boris to sleep: F asleep(boris)
  fox and raven meet up in the vault at some point: F (in(fox,vault) & in(raven,vault))
  dont drug both guards: '!(F asleep(boris) & F asleep(hank)) ;; !(F @drug(boris) & F @drug(hank))'
  fox hits the lobby, then the vault, then the roof: F (in(fox,lobby) & F (in(fox,vault) & F in(fox,roof)))
  once fox has the painting he never goes in the lobby again: G (have(fox,painting) -> G !in(fox,lobby)) ;; G (have(fox,painting) -> G !@sneak(fox,*,lobby))
  the roof stays locked: G !unlocked(roof)
  no stealing until the cameras are disabled: '!@steal W cameras-disabled ;; ((!have(fox,diamond) & !have(raven,diamond)) & (!have(fox,painting) & !have(raven,painting)) & (!have(fox,gold) & !have(raven,gold))) W cameras-disabled'
  raven picks the vault lock: F @pick-lock(raven,vault)
  fox doesnt get arrested: null
  sell the painting: null
  raven wears a disguise: null
  fox steals the crown: null
