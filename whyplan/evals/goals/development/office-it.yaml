domain: |
  (define (domain helpdesk) (:requirements :strips :typing) (:types laptop user app)
   (:predicates (inst ?a - app ?l - laptop) (bkp_done ?l - laptop) (wiped ?l - laptop) (encrypted ?l - laptop) (online ?l - laptop) (issued_to ?l - laptop ?u - user))
   (:action install :parameters (?a - app ?l - laptop) :effect (inst ?a ?l)) (:action uninstall :parameters (?a - app ?l - laptop) :effect (not (inst ?a ?l)))
   (:action backup :parameters (?l - laptop) :effect (bkp_done ?l)) (:action wipe :parameters (?l - laptop) :effect (wiped ?l)) (:action encrypt :parameters (?l - laptop) :effect (encrypted ?l))
   (:action connect :parameters (?l - laptop) :effect (online ?l)) (:action disconnect :parameters (?l - laptop) :effect (not (online ?l)))
   (:action reboot :parameters (?l - laptop) :effect (not (online ?l)))
   (:action issue :parameters (?l - laptop ?u - user) :effect (issued_to ?l ?u)))
problem: |
  (define (problem h) (:domain helpdesk) (:objects lt_07 lt_12 lt_31 - laptop wei fatima - user zoom vpn antivirus - app) (:init (online lt_31) (inst zoom lt_12)) (:goal (wiped lt_07)))
cases:
  back up lt_07 before u wipe it: (!(wiped(lt_07)) U (bkp_done(lt_07))) ;; (!(wiped(lt_07)) U (bkp_done(lt_07))) & F (wiped(lt_07)) ;; !(wiped(lt_07)) U ((bkp_done(lt_07)) & !(wiped(lt_07))) ;; !wiped(lt_07) W bkp_done(lt_07)
  antivirus installed on every laptop: ((F inst(antivirus,lt_07)) & (F inst(antivirus,lt_12)) & (F inst(antivirus,lt_31))) ;; ((FINAL inst(antivirus,lt_07)) & (FINAL inst(antivirus,lt_12)) & (FINAL inst(antivirus,lt_31)))
  fatima gets laptop 12: F issued_to(lt_12,fatima)
  do NOT wipe lt_31: G !wiped(lt_31)
  lt_31 stays online thruout: G online(lt_31)
  zoom is gone from lt_12 by the end: FINAL !inst(zoom,lt_12) ;; F !inst(zoom,lt_12)
  no laptop gets issued to wei unless its encrypted: ((G (issued_to(lt_07,wei) -> encrypted(lt_07))) & (G (issued_to(lt_12,wei) -> encrypted(lt_12))) & (G (issued_to(lt_31,wei) -> encrypted(lt_31)))) ;; ((F issued_to(lt_07,wei) -> F encrypted(lt_07)) & (F issued_to(lt_12,wei) -> F encrypted(lt_12)) & (F issued_to(lt_31,wei) -> F encrypted(lt_31)))
  reboot lt_12 no more then twice: '!F (@reboot(lt_12) & X F (@reboot(lt_12) & X F @reboot(lt_12)))'
  wei needs a laptop, any one: ((F issued_to(lt_07,wei)) | (F issued_to(lt_12,wei)) | (F issued_to(lt_31,wei)))
  lt_07 is kept offline until antivirus is on it: '!online(lt_07) W inst(antivirus,lt_07) ;; !online(lt_07) U inst(antivirus,lt_07)'
  after installing vpn on lt_12 always reboot it: G (@install(vpn,lt_12) -> F @reboot(lt_12)) ;; G (inst(vpn,lt_12) -> F @reboot(lt_12)) ;; G (@install(vpn,lt_12) -> X @reboot(lt_12))
  encrpyt lt_07 and lt_12: F encrypted(lt_07) & F encrypted(lt_12)
  nothing gets uninstalled: G !@uninstall
  lt_07 cant go to both wei and fatima: '!(F issued_to(lt_07,wei) & F issued_to(lt_07,fatima))'
  restart laptop 31: F @reboot(lt_31)
  all laptops backed up, at least one wiped: ((F bkp_done(lt_07)) & (F bkp_done(lt_12)) & (F bkp_done(lt_31))) & ((F wiped(lt_07)) | (F wiped(lt_12)) | (F wiped(lt_31)))
  vpn and zoom never both installed on lt_07: G !(inst(vpn,lt_07) & inst(zoom,lt_07))
  put the vpn on lt_31: F inst(vpn,lt_31) ;; FINAL inst(vpn,lt_31)
  lt_12 is online when were finished: FINAL online(lt_12)
  erase lt_12: F wiped(lt_12)
  no installs on lt_31: G !@install(*,lt_31) ;; G ((!inst(zoom,lt_31)) & (!inst(vpn,lt_31)) & (!inst(antivirus,lt_31)))
  lt_07 is wiped, then encrypted, then issued to wei: F (wiped(lt_07) & F (encrypted(lt_07) & F issued_to(lt_07,wei))) ;; (!encrypted(lt_07) U wiped(lt_07)) & (!issued_to(lt_07,wei) U encrypted(lt_07)) & F issued_to(lt_07,wei)
  install photoshop on lt_12: null
  replace the battery in lt_07: null
  order fatima a new monitor: null
  close the ticket: null
