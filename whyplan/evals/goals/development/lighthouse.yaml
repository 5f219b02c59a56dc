# Voice: an official writing regulations with "shall". Model-written and model-labelled.
domain: |
  (define (domain lighthouse)
    (:requirements :strips :negative-preconditions :typing)
    (:types keeper room)
    (:predicates (locatedIn ?k - keeper ?r - room) (lampOn) (foghornSounding) (lensPolished) (logSigned ?k - keeper) (asleep ?k - keeper) (painted ?r - room))
    (:action goTo :parameters (?k - keeper ?from ?to - room)
      :precondition (and (locatedIn ?k ?from) (not (asleep ?k)))
      :effect (and (not (locatedIn ?k ?from)) (locatedIn ?k ?to)))
    (:action switchOnLamp :parameters ()
      :precondition (and (not (lampOn)))
      :effect (and (lampOn)))
    (:action switchOffLamp :parameters ()
      :precondition (and (lampOn))
      :effect (and (not (lampOn))))
    (:action startFoghorn :parameters ()
      :precondition (and (not (foghornSounding)))
      :effect (and (foghornSounding)))
    (:action stopFoghorn :parameters ()
      :precondition (and (foghornSounding))
      :effect (and (not (foghornSounding))))
    (:action polishLens :parameters (?k - keeper)
      :precondition (and (not (asleep ?k)))
      :effect (and (lensPolished)))
    (:action signLog :parameters (?k - keeper)
      :precondition (and (not (asleep ?k)))
      :effect (and (logSigned ?k)))
    (:action fallAsleep :parameters (?k - keeper)
      :precondition (and (not (asleep ?k)))
      :effect (and (asleep ?k)))
    (:action wakeUp :parameters (?k - keeper)
      :precondition (and (asleep ?k))
      :effect (and (not (asleep ?k))))
    (:action paint :parameters (?k - keeper ?r - room)
      :precondition (and (locatedIn ?k ?r))
      :effect (and (painted ?r))))
problem: |
  (define (problem lighthouse-1) (:domain lighthouse)
    (:objects Morag Ewan - keeper LampRoom Gallery Cellar Jetty Kitchen - room)
    (:init (locatedIn Morag Kitchen) (locatedIn Ewan Cellar) (lampOn))
    (:goal (lensPolished)))
cases:
  "Morag shall be awake throughout.": "G !asleep(Morag) ;; G !@fallAsleep(Morag)"
  "Under no circumstances shall Ewan enter the lamp room.": "G !locatedIn(Ewan,LampRoom) ;; G !@goTo(Ewan,*,LampRoom)"
  "Morag shall remain in the kitchen until the foghorn sounds.": "locatedIn(Morag,Kitchen) U foghornSounding ;; locatedIn(Morag,Kitchen) W foghornSounding ;; locatedIn(Morag,Kitchen) U @startFoghorn ;; locatedIn(Morag,Kitchen) W @startFoghorn"
  "The duties shall be shared fairly.":
  "The foghorn shall not be sounding at the end.": "FINAL !foghornSounding"
  "At no time shall both keepers be asleep.": "G !(asleep(Morag) & asleep(Ewan))"
  "Ewan shall sleep for no fewer than eight hours.":
  "The gallery shall be painted.": "F painted(Gallery) ;; F @paint(*,Gallery)"
  "Whenever the lamp is switched off, it shall subsequently be switched on again.": "G (!lampOn -> F lampOn) ;; G (!lampOn -> X F lampOn) ;; G (@switchOffLamp -> F @switchOnLamp) ;; G (@switchOffLamp -> X F @switchOnLamp)"
  "The jetty shall be painted, and the lamp shall never be off.": "F painted(Jetty) & G lampOn ;; F @paint(*,Jetty) & G lampOn"
  "The boathouse shall be painted.":
  "Ewan shall not fall asleep until he has signed the log.": "!asleep(Ewan) W logSigned(Ewan) ;; !asleep(Ewan) U logSigned(Ewan) ;; !@fallAsleep(Ewan) W logSigned(Ewan) ;; !asleep(Ewan) W @signLog(Ewan) ;; !@fallAsleep(Ewan) W @signLog(Ewan) ;; !@fallAsleep(Ewan) U logSigned(Ewan) ;; !asleep(Ewan) U @signLog(Ewan) ;; !@fallAsleep(Ewan) U @signLog(Ewan)"
  "The kitchen shall be painted after the cellar has been painted.": "(!painted(Kitchen) U painted(Cellar)) & F painted(Kitchen) ;; (!painted(Kitchen) U (painted(Cellar) & !painted(Kitchen))) & F painted(Kitchen) ;; !painted(Kitchen) W painted(Cellar) ;; !painted(Kitchen) U painted(Cellar) ;; !painted(Kitchen) W (painted(Cellar) & !painted(Kitchen)) ;; !painted(Kitchen) U (painted(Cellar) & !painted(Kitchen)) ;; F (painted(Cellar) & F painted(Kitchen)) ;; F (painted(Cellar) & X F painted(Kitchen)) ;; (!@paint(*,Kitchen) U painted(Cellar)) & F @paint(*,Kitchen) ;; (!painted(Kitchen) U @paint(*,Cellar)) & F painted(Kitchen) ;; (!@paint(*,Kitchen) U @paint(*,Cellar)) & F @paint(*,Kitchen) ;; (!@paint(*,Kitchen) U (painted(Cellar) & !@paint(*,Kitchen))) & F @paint(*,Kitchen) ;; (!painted(Kitchen) U (@paint(*,Cellar) & !painted(Kitchen))) & F painted(Kitchen) ;; (!@paint(*,Kitchen) U (@paint(*,Cellar) & !@paint(*,Kitchen))) & F @paint(*,Kitchen) ;; !@paint(*,Kitchen) W painted(Cellar) ;; !painted(Kitchen) W @paint(*,Cellar) ;; !@paint(*,Kitchen) W @paint(*,Cellar) ;; !@paint(*,Kitchen) U painted(Cellar) ;; !painted(Kitchen) U @paint(*,Cellar) ;; !@paint(*,Kitchen) U @paint(*,Cellar) ;; !@paint(*,Kitchen) W (painted(Cellar) & !@paint(*,Kitchen)) ;; !painted(Kitchen) W (@paint(*,Cellar) & !painted(Kitchen)) ;; !@paint(*,Kitchen) W (@paint(*,Cellar) & !@paint(*,Kitchen)) ;; !@paint(*,Kitchen) U (painted(Cellar) & !@paint(*,Kitchen)) ;; !painted(Kitchen) U (@paint(*,Cellar) & !painted(Kitchen)) ;; !@paint(*,Kitchen) U (@paint(*,Cellar) & !@paint(*,Kitchen)) ;; F (@paint(*,Cellar) & F painted(Kitchen)) ;; F (@paint(*,Cellar) & X F painted(Kitchen))"
  "The log shall be signed by either Morag or Ewan.": "(F logSigned(Morag)) | (F logSigned(Ewan)) ;; ((F logSigned(Morag)) | (F logSigned(Ewan))) & !((F logSigned(Morag)) & (F logSigned(Ewan))) ;; (F @signLog(Morag)) | (F logSigned(Ewan)) ;; (F logSigned(Morag)) | (F @signLog(Ewan)) ;; (F @signLog(Morag)) | (F @signLog(Ewan)) ;; ((F @signLog(Morag)) | (F logSigned(Ewan))) & !((F @signLog(Morag)) & (F logSigned(Ewan))) ;; ((F logSigned(Morag)) | (F @signLog(Ewan))) & !((F logSigned(Morag)) & (F @signLog(Ewan))) ;; ((F @signLog(Morag)) | (F @signLog(Ewan))) & !((F @signLog(Morag)) & (F @signLog(Ewan)))"
  "At the conclusion of the plan, Morag shall be in the lamp room.": "FINAL locatedIn(Morag,LampRoom)"
  "The lamp shall remain on at all times.": "G lampOn"
  "The keepers shall report passing vessels to the coastguard.":
  "Morag shall not paint the cellar.": "G !@paint(Morag,Cellar)"
  "The lens shall be polished exactly twice.": "F (@polishLens(*) & X F @polishLens(*)) & !F (@polishLens(*) & X F (@polishLens(*) & X F @polishLens(*)))"
  "The foghorn shall be started no more than three times.": "!F (foghornSounding & F (!foghornSounding & F (foghornSounding & F (!foghornSounding & F (foghornSounding & F (!foghornSounding & F foghornSounding)))))) ;; !F (@startFoghorn & X F (@startFoghorn & X F (@startFoghorn & X F @startFoghorn)))"
  "The lens shall be polished prior to Ewan signing the log.": "!logSigned(Ewan) U lensPolished ;; !logSigned(Ewan) W lensPolished ;; !logSigned(Ewan) W (lensPolished & !logSigned(Ewan)) ;; !logSigned(Ewan) U (lensPolished & !logSigned(Ewan)) ;; (!logSigned(Ewan) U lensPolished) & F logSigned(Ewan) ;; (!logSigned(Ewan) U (lensPolished & !logSigned(Ewan))) & F logSigned(Ewan) ;; !@signLog(Ewan) U lensPolished ;; !logSigned(Ewan) U @polishLens(*) ;; !@signLog(Ewan) U @polishLens(*) ;; !@signLog(Ewan) W lensPolished ;; !logSigned(Ewan) W @polishLens(*) ;; !@signLog(Ewan) W @polishLens(*) ;; !@signLog(Ewan) W (lensPolished & !@signLog(Ewan)) ;; !logSigned(Ewan) W (@polishLens(*) & !logSigned(Ewan)) ;; !@signLog(Ewan) W (@polishLens(*) & !@signLog(Ewan)) ;; !@signLog(Ewan) U (lensPolished & !@signLog(Ewan)) ;; !logSigned(Ewan) U (@polishLens(*) & !logSigned(Ewan)) ;; !@signLog(Ewan) U (@polishLens(*) & !@signLog(Ewan)) ;; (!@signLog(Ewan) U lensPolished) & F @signLog(Ewan) ;; (!logSigned(Ewan) U @polishLens(*)) & F logSigned(Ewan) ;; (!@signLog(Ewan) U @polishLens(*)) & F @signLog(Ewan) ;; (!@signLog(Ewan) U (lensPolished & !@signLog(Ewan))) & F @signLog(Ewan) ;; (!logSigned(Ewan) U (@polishLens(*) & !logSigned(Ewan))) & F logSigned(Ewan) ;; (!@signLog(Ewan) U (@polishLens(*) & !@signLog(Ewan))) & F @signLog(Ewan)"
  "Morag and Ewan shall not be on the gallery simultaneously.": "G !(locatedIn(Morag,Gallery) & locatedIn(Ewan,Gallery))"
  "Ewan shall attend the jetty on at least one occasion.": "F locatedIn(Ewan,Jetty) ;; F @goTo(Ewan,*,Jetty)"
  "Each visit by Morag to the jetty shall be followed by her return to the kitchen.": "G (locatedIn(Morag,Jetty) -> F locatedIn(Morag,Kitchen)) ;; G (locatedIn(Morag,Jetty) -> X F locatedIn(Morag,Kitchen))"
