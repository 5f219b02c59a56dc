domain: |
  (define (domain terminal) (:requirements :strips :typing) (:types traveller zone bag)
   (:predicates (located ?t - traveller ?z - zone) (checked-in ?t - traveller) (bag-dropped ?b - bag) (cleared-security ?t - traveller) (boarded ?t - traveller) (upgraded ?t - traveller) (holds ?t - traveller ?b - bag))
   (:action walk :parameters (?t - traveller ?from ?to - zone) :precondition (located ?t ?from) :effect (and (not (located ?t ?from)) (located ?t ?to)))
   (:action check-in :parameters (?t - traveller) :effect (checked-in ?t))
   (:action drop-bag :parameters (?t - traveller ?b - bag) :precondition (holds ?t ?b) :effect (and (bag-dropped ?b) (not (holds ?t ?b))))
   (:action hand-over :parameters (?from ?to - traveller ?b - bag) :precondition (holds ?from ?b) :effect (and (not (holds ?from ?b)) (holds ?to ?b)))
   (:action clear-security :parameters (?t - traveller) :effect (cleared-security ?t)) (:action board :parameters (?t - traveller) :precondition (checked-in ?t) :effect (boarded ?t))
   (:action upgrade :parameters (?t - traveller) :effect (upgraded ?t)))
problem: |
  (define (problem t) (:domain terminal) (:objects hiro keiko ren - traveller entrance lounge duty-free gate-22 - zone suitcase backpack - bag)
   (:init (located hiro entrance) (located keiko entrance) (located ren entrance) (holds hiro suitcase) (holds ren backpack)) (:goal (boarded hiro)))
cases:
  Everybody must board, please.: ((F boarded(hiro)) & (F boarded(keiko)) & (F boarded(ren)))
  Keiko wants to go duty free one time at least.: F located(keiko,duty-free)
  Before Hiro clears security, suitcase should be dropped.: (!(cleared-security(hiro)) U (bag-dropped(suitcase))) ;; (!(cleared-security(hiro)) U (bag-dropped(suitcase))) & F (cleared-security(hiro)) ;; !(cleared-security(hiro)) U ((bag-dropped(suitcase)) & !(cleared-security(hiro))) ;; !cleared-security(hiro) W bag-dropped(suitcase)
  Ren keeps holding backpack always.: G holds(ren,backpack)
  Ren is child so he cannot enter the lounge.: G !located(ren,lounge)
  Finally, all three are at gate 22.: FINAL ((located(hiro,gate-22)) & (located(keiko,gate-22)) & (located(ren,gate-22)))
  Hiro or Keiko gets upgrade.: F upgraded(hiro) | F upgraded(keiko)
  When Ren is in duty free, Keiko is also there.: G (located(ren,duty-free) -> located(keiko,duty-free))
  Keiko does not want to walk more than 3 times.: '!F (@walk(keiko,*,*) & X F (@walk(keiko,*,*) & X F (@walk(keiko,*,*) & X F @walk(keiko,*,*))))'
  Hiro hands the suitcase over to Keiko.: F @hand-over(hiro,keiko,suitcase)
  Until Keiko is checked in, Hiro waits at entrance.: located(hiro,entrance) U checked-in(keiko) ;; located(hiro,entrance) W checked-in(keiko)
  Backpack is not dropped.: G !bag-dropped(backpack)
  Keiko boards earlier than Hiro.: (!(boarded(hiro)) U (boarded(keiko))) ;; (!(boarded(hiro)) U (boarded(keiko))) & F (boarded(hiro)) ;; !(boarded(hiro)) U ((boarded(keiko)) & !(boarded(hiro)))
  Hiro is upgraded only if Keiko is upgraded too.: F upgraded(hiro) -> F upgraded(keiko) ;; G (upgraded(hiro) -> upgraded(keiko))
  Keiko never has to carry any bag.: G (!holds(keiko,suitcase) & !holds(keiko,backpack))
  After clearing security Ren does not return to entrance.: G (cleared-security(ren) -> G !located(ren,entrance)) ;; G (cleared-security(ren) -> G !@walk(ren,*,entrance))
  Hiro and Keiko both check in and clear security.: F checked-in(hiro) & F checked-in(keiko) & F cleared-security(hiro) & F cleared-security(keiko)
  Nobody boards before clearing security.: ((!boarded(hiro) W cleared-security(hiro)) & (!boarded(keiko) W cleared-security(keiko)) & (!boarded(ren) W cleared-security(ren)))
  Hiro exchanges money.: null
  Keiko goes to gate 5.: null
  Suitcase is not overweight.: null
