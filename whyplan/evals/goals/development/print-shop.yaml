# Voice: short commands.
domain: |
  (define (domain print-shop) (:types job printer)
    (:predicates (queued-on ?j - job ?p - printer) (printed ?j - job) (proofread ?j - job) (bound ?j - job) (invoiced ?j - job) (jammed ?p - printer) (online ?p - printer))
    (:functions (toner ?p - printer))
    (:action queue :parameters (?j - job ?p - printer) :effect (queued-on ?j ?p))
    (:action print :parameters (?j - job ?p - printer) :precondition (and (queued-on ?j ?p) (>= (toner ?p) 2))
      :effect (and (printed ?j) (not (queued-on ?j ?p)) (jammed ?p) (decrease (toner ?p) 2)))
    (:action proofread-job :parameters (?j - job) :effect (proofread ?j)) (:action bind :parameters (?j - job) :effect (bound ?j))
    (:action invoice :parameters (?j - job) :effect (invoiced ?j)) (:action unjam :parameters (?p - printer) :effect (not (jammed ?p)))
    (:action boot :parameters (?p - printer) :effect (online ?p)) (:action shut-down :parameters (?p - printer) :effect (not (online ?p))))
problem: |
  (define (problem p) (:domain print-shop) (:objects flyers thesis menus - job inkjet laser - printer)
    (:init (online laser) (= (toner inkjet) 4) (= (toner laser) 6)) (:goal (printed thesis)))
cases:
  Print the flyers.: F printed(flyers)
  Proofread the thesis before printing it.: "!printed(thesis) U proofread(thesis) ;; !printed(thesis) W proofread(thesis)"
  Never queue the menus on the inkjet.: G !queued-on(menus,inkjet)
  Keep the laser online.: G online(laser)
  End with no printer jammed.: FINAL !(jammed(inkjet) | jammed(laser))
  Invoice every job.: F invoiced(flyers) & F invoiced(thesis) & F invoiced(menus)
  Keep at least 2 toner in the laser.: G toner(laser) >= 2
  Do not bind the thesis until it is printed.: "!bound(thesis) W printed(thesis)"
  Print the menus on the laser.: F @print(menus,laser)
  Never have both printers online at once.: G !(online(inkjet) & online(laser))
  Whenever the laser jams, unjam it later.: G (jammed(laser) -> F !jammed(laser))
  Print the flyers or the menus, not both.: (F printed(flyers) | F printed(menus)) & !(F printed(flyers) & F printed(menus))
  Boot the inkjet at most once.: "!F (online(inkjet) & F (!online(inkjet) & F online(inkjet))) ;; !F (@boot(inkjet) & X F @boot(inkjet))"
  Print, bind and invoice the thesis.: F printed(thesis) & F bound(thesis) & F invoiced(thesis)
  Leave the inkjet offline at the end.: FINAL !online(inkjet)
  Print the thesis first.: "!(printed(flyers) | printed(menus)) U printed(thesis)"
  Do not bind the flyers.: G !bound(flyers)
  Laminate the menus.:
  Print the posters.:
  Use recycled paper.:
