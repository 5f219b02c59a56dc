domain: |
  (define (domain cafe) (:requirements :strips :typing) (:types barista drink customer appliance)
   (:predicates (made ?d - drink) (served ?c - customer ?d - drink) (paid ?c - customer) (switched-on ?a - appliance) (descaled ?a - appliance) (on-break ?b - barista) (shop-open))
   (:action make :parameters (?b - barista ?d - drink) :effect (made ?d))
   (:action serve :parameters (?b - barista ?c - customer ?d - drink) :precondition (made ?d) :effect (served ?c ?d))
   (:action take-payment :parameters (?b - barista ?c - customer) :effect (paid ?c))
   (:action switch-on :parameters (?a - appliance) :effect (switched-on ?a)) (:action switch-off :parameters (?a - appliance) :effect (not (switched-on ?a)))
   (:action descale :parameters (?a - appliance) :effect (descaled ?a))
   (:action start-break :parameters (?b - barista) :effect (on-break ?b)) (:action end-break :parameters (?b - barista) :effect (not (on-break ?b)))
   (:action open-shop :parameters () :effect (shop-open)) (:action close-shop :parameters () :effect (not (shop-open))))
problem: |
  (define (problem c) (:domain cafe) (:objects kim zara - barista latte mocha flat-white - drink mr-hill ms-diaz - customer grinder dishwasher espresso-machine - appliance) (:init) (:goal (made latte)))
cases:
  Ms Diaz gets her flat white.: F served(ms-diaz,flat-white)
  Kim and Zara can't both be on break at once, obviously.: G !(on-break(kim) & on-break(zara))
  Everything's switched off by the end of the day: FINAL ((!switched-on(grinder)) & (!switched-on(dishwasher)) & (!switched-on(espresso-machine)))
  Mr Hill pays first and only then gets his mocha: (!(served(mr-hill,mocha)) U (paid(mr-hill))) ;; (!(served(mr-hill,mocha)) U (paid(mr-hill))) & F (served(mr-hill,mocha)) ;; !(served(mr-hill,mocha)) U ((paid(mr-hill)) & !(served(mr-hill,mocha))) ;; !served(mr-hill,mocha) W paid(mr-hill)
  Zara deserves a break at some point: F on-break(zara)
  Don't open up until the espresso machine is on.: '!shop-open W switched-on(espresso-machine)'
  kim gets two breaks tops: '!F (on-break(kim) & F (!on-break(kim) & F (on-break(kim) & F (!on-break(kim) & F on-break(kim))))) ;; !F (@start-break(kim) & X F (@start-break(kim) & X F @start-break(kim)))'
  Could someone descale the dishwasher?: F descaled(dishwasher)
  Zara's not trained on the mocha so she mustn't make it.: G !@make(zara,mocha)
  The grinder has to be on the whole time the shop is open.: G (shop-open -> switched-on(grinder))
  Every customer pays.: F paid(mr-hill) & F paid(ms-diaz)
  We open, and later on we close.: F (shop-open & F !shop-open) ;; F (@open-shop & F @close-shop)
  Whip up a latte.: F made(latte)
  Mr Hill is served a latte or a flat white: F (served(mr-hill,latte) | served(mr-hill,flat-white))
  If Kim goes on break she has to come back from it.: G (on-break(kim) -> F !on-break(kim)) ;; G (@start-break(kim) -> F @end-break(kim)) ;; G (on-break(kim) -> F @end-break(kim))
  Leave the dishwasher off.: G !switched-on(dishwasher) ;; FINAL !switched-on(dishwasher)
  I want Kim handling all the payments, not Zara: G !@take-payment(zara,*)
  never run the grinder and the dishwasher together: G !(switched-on(grinder) & switched-on(dishwasher))
  The mocha is made after the latte.: (!(made(mocha)) U (made(latte))) ;; (!(made(mocha)) U (made(latte))) & F (made(mocha)) ;; !(made(mocha)) U ((made(latte)) & !(made(mocha))) ;; !made(mocha) W made(latte)
  No breaks for anyone before the shop opens.: (!on-break(kim) & !on-break(zara)) W shop-open ;; (!on-break(kim) & !on-break(zara)) U shop-open
  Turn the grinder on just once.: (F switched-on(grinder) & !F (switched-on(grinder) & F (!switched-on(grinder) & F switched-on(grinder)))) ;; (F @switch-on(grinder) & !F (@switch-on(grinder) & X F @switch-on(grinder))) ;; !F (switched-on(grinder) & F (!switched-on(grinder) & F switched-on(grinder))) ;; !F (@switch-on(grinder) & X F @switch-on(grinder))
  All the drinks get made and the shop's shut at the end.: ((F made(latte)) & (F made(mocha)) & (F made(flat-white))) & FINAL !shop-open
  Mr Hill leaves a tip.: null
  Make Ms Diaz a cappuccino.: null
  The latte is served hot.: null
  Zara wipes down the tables: null
