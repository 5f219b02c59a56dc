# Voice: a musher with a folksy North American voice. Model-written and model-labelled.
domain: |
  (define (domain sled-dog-run)
    (:requirements :strips :negative-preconditions :typing)
    (:types dog checkpoint)
    (:predicates (sledAt ?c - checkpoint) (harnessed ?d - dog) (leading ?d - dog) (fed ?d - dog) (wearingBooties ?d - dog) (mailDelivered ?c - checkpoint) (lanternLit))
    (:action mush :parameters (?from ?to - checkpoint)
      :precondition (and (sledAt ?from))
      :effect (and (not (sledAt ?from)) (sledAt ?to)))
    (:action harness :parameters (?d - dog)
      :precondition (and (not (harnessed ?d)))
      :effect (and (harnessed ?d)))
    (:action unharness :parameters (?d - dog)
      :precondition (and (harnessed ?d) (not (leading ?d)))
      :effect (and (not (harnessed ?d))))
    (:action swapLeader :parameters (?old ?new - dog)
      :precondition (and (leading ?old) (harnessed ?new))
      :effect (and (not (leading ?old)) (leading ?new)))
    (:action feed :parameters (?d - dog)
      :precondition (and )
      :effect (and (fed ?d)))
    (:action putOnBooties :parameters (?d - dog)
      :precondition (and (not (wearingBooties ?d)))
      :effect (and (wearingBooties ?d)))
    (:action deliverMail :parameters (?c - checkpoint)
      :precondition (and (sledAt ?c))
      :effect (and (mailDelivered ?c)))
    (:action lightLantern :parameters ()
      :precondition (and (not (lanternLit)))
      :effect (and (lanternLit)))
    (:action douseLantern :parameters ()
      :precondition (and (lanternLit))
      :effect (and (not (lanternLit)))))
problem: |
  (define (problem sled-dog-run-1) (:domain sled-dog-run)
    (:objects juno blaze tundra - dog kennel riverCamp eaglePass oldMill - checkpoint)
    (:init (sledAt kennel) (harnessed juno) (leading juno))
    (:goal (mailDelivered oldMill)))
cases:
  "Don't swap leaders more than once.": "!F (@swapLeader(*,*) & X F @swapLeader(*,*))"
  "Feed Blaze before you harness him.": "!harnessed(blaze) U fed(blaze) ;; !harnessed(blaze) W fed(blaze) ;; !harnessed(blaze) W (fed(blaze) & !harnessed(blaze)) ;; !harnessed(blaze) U (fed(blaze) & !harnessed(blaze)) ;; (!harnessed(blaze) U fed(blaze)) & F harnessed(blaze) ;; (!harnessed(blaze) U (fed(blaze) & !harnessed(blaze))) & F harnessed(blaze) ;; !@harness(blaze) U fed(blaze) ;; !harnessed(blaze) U @feed(blaze) ;; !@harness(blaze) U @feed(blaze) ;; !@harness(blaze) W fed(blaze) ;; !harnessed(blaze) W @feed(blaze) ;; !@harness(blaze) W @feed(blaze) ;; !@harness(blaze) W (fed(blaze) & !@harness(blaze)) ;; !harnessed(blaze) W (@feed(blaze) & !harnessed(blaze)) ;; !@harness(blaze) W (@feed(blaze) & !@harness(blaze)) ;; !@harness(blaze) U (fed(blaze) & !@harness(blaze)) ;; !harnessed(blaze) U (@feed(blaze) & !harnessed(blaze)) ;; !@harness(blaze) U (@feed(blaze) & !@harness(blaze)) ;; (!@harness(blaze) U fed(blaze)) & F @harness(blaze) ;; (!harnessed(blaze) U @feed(blaze)) & F harnessed(blaze) ;; (!@harness(blaze) U @feed(blaze)) & F @harness(blaze) ;; (!@harness(blaze) U (fed(blaze) & !@harness(blaze))) & F @harness(blaze) ;; (!harnessed(blaze) U (@feed(blaze) & !harnessed(blaze))) & F harnessed(blaze) ;; (!@harness(blaze) U (@feed(blaze) & !@harness(blaze))) & F @harness(blaze)"
  "Don't go out in a blizzard.":
  "Deliver the mail to River Camp or else to the old mill.": "(F mailDelivered(riverCamp)) | (F mailDelivered(oldMill)) ;; ((F mailDelivered(riverCamp)) | (F mailDelivered(oldMill))) & !((F mailDelivered(riverCamp)) & (F mailDelivered(oldMill))) ;; (F @deliverMail(riverCamp)) | (F mailDelivered(oldMill)) ;; (F mailDelivered(riverCamp)) | (F @deliverMail(oldMill)) ;; (F @deliverMail(riverCamp)) | (F @deliverMail(oldMill)) ;; ((F @deliverMail(riverCamp)) | (F mailDelivered(oldMill))) & !((F @deliverMail(riverCamp)) & (F mailDelivered(oldMill))) ;; ((F mailDelivered(riverCamp)) | (F @deliverMail(oldMill))) & !((F mailDelivered(riverCamp)) & (F @deliverMail(oldMill))) ;; ((F @deliverMail(riverCamp)) | (F @deliverMail(oldMill))) & !((F @deliverMail(riverCamp)) & (F @deliverMail(oldMill)))"
  "Get the mail delivered to Eagle Pass.": "F mailDelivered(eaglePass) ;; F @deliverMail(eaglePass)"
  "Whenever the sled hits the old mill, it heads back to the kennel sooner or later.": "G (sledAt(oldMill) -> F sledAt(kennel)) ;; G (sledAt(oldMill) -> X F sledAt(kennel))"
  "Wax the runners.":
  "Blaze and Tundra can't ever be harnessed at the same time.": "G !(harnessed(blaze) & harnessed(tundra))"
  "The sled's gotta wind up back at the kennel.": "FINAL sledAt(kennel)"
  "When it's all said and done, Blaze oughta be leading.": "FINAL leading(blaze)"
  "Feed Tundra two times or more.": "F (@feed(tundra) & X F @feed(tundra))"
  "Any time the sled's at Eagle Pass, that lantern better be lit.": "G (sledAt(eaglePass) -> lanternLit)"
  "The sled doesn't leave the kennel until Juno's wearing booties.": "sledAt(kennel) W wearingBooties(juno) ;; sledAt(kennel) U wearingBooties(juno) ;; !@mush(kennel,*) W wearingBooties(juno) ;; !@mush(kennel,*) U wearingBooties(juno) ;; sledAt(kennel) W @putOnBooties(juno) ;; sledAt(kennel) U @putOnBooties(juno) ;; !@mush(kennel,*) W @putOnBooties(juno) ;; !@mush(kennel,*) U @putOnBooties(juno)"
  "Either Blaze or Tundra takes the lead at some point.": "(F leading(blaze)) | (F leading(tundra)) ;; ((F leading(blaze)) | (F leading(tundra))) & !((F leading(blaze)) & (F leading(tundra))) ;; (F @swapLeader(*,blaze)) | (F leading(tundra)) ;; (F leading(blaze)) | (F @swapLeader(*,tundra)) ;; (F @swapLeader(*,blaze)) | (F @swapLeader(*,tundra)) ;; ((F @swapLeader(*,blaze)) | (F leading(tundra))) & !((F @swapLeader(*,blaze)) & (F leading(tundra))) ;; ((F leading(blaze)) | (F @swapLeader(*,tundra))) & !((F leading(blaze)) & (F @swapLeader(*,tundra))) ;; ((F @swapLeader(*,blaze)) | (F @swapLeader(*,tundra))) & !((F @swapLeader(*,blaze)) & (F @swapLeader(*,tundra)))"
  "Feed all the dogs and keep the sled clear of Eagle Pass.": "F fed(juno) & F fed(blaze) & F fed(tundra) & G !sledAt(eaglePass)"
  "Don't ever let Tundra lead.": "G !leading(tundra) ;; G !@swapLeader(*,tundra)"
  "Juno stays harnessed the whole way.": "G harnessed(juno)"
  "Take the sled to the old mill, and after that to River Camp.": "F (sledAt(oldMill) & F sledAt(riverCamp)) ;; F (sledAt(oldMill) & X F sledAt(riverCamp)) ;; (!sledAt(riverCamp) U sledAt(oldMill)) & F sledAt(riverCamp) ;; (!sledAt(riverCamp) U (sledAt(oldMill) & !sledAt(riverCamp))) & F sledAt(riverCamp) ;; F (@mush(*,oldMill) & F sledAt(riverCamp)) ;; F (@mush(*,oldMill) & X F sledAt(riverCamp)) ;; (!@mush(*,riverCamp) U sledAt(oldMill)) & F @mush(*,riverCamp) ;; (!sledAt(riverCamp) U @mush(*,oldMill)) & F sledAt(riverCamp) ;; (!@mush(*,riverCamp) U @mush(*,oldMill)) & F @mush(*,riverCamp) ;; (!@mush(*,riverCamp) U (sledAt(oldMill) & !@mush(*,riverCamp))) & F @mush(*,riverCamp) ;; (!sledAt(riverCamp) U (@mush(*,oldMill) & !sledAt(riverCamp))) & F sledAt(riverCamp) ;; (!@mush(*,riverCamp) U (@mush(*,oldMill) & !@mush(*,riverCamp))) & F @mush(*,riverCamp)"
  "If Blaze ever gets harnessed, he gets fed too.": "F harnessed(blaze) -> F fed(blaze) ;; G (harnessed(blaze) -> F fed(blaze)) ;; F @harness(blaze) -> F fed(blaze) ;; F harnessed(blaze) -> F @feed(blaze) ;; F @harness(blaze) -> F @feed(blaze)"
  "Swing the sled by River Camp sometime.": "F sledAt(riverCamp) ;; F @mush(*,riverCamp)"
  "Juno leads until the sled gets to River Camp.": "leading(juno) U sledAt(riverCamp) ;; leading(juno) W sledAt(riverCamp) ;; leading(juno) U @mush(*,riverCamp) ;; leading(juno) W @mush(*,riverCamp)"
  "We're not taking the sled to both Eagle Pass and the old mill.": "!(F sledAt(eaglePass) & F sledAt(oldMill)) ;; !(F @mush(*,eaglePass) & F sledAt(oldMill)) ;; !(F sledAt(eaglePass) & F @mush(*,oldMill)) ;; !(F @mush(*,eaglePass) & F @mush(*,oldMill))"
  "Put Koda in harness.":
  "No mushing from Eagle Pass to the old mill.": "G !@mush(eaglePass,oldMill)"
