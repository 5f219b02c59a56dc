domain: |
  (define (domain shop) (:requirements :strips :typing) (:types part mach colour)
   (:predicates (drilled ?p - part) (polished ?p - part) (painted ?p - part ?c - colour) (mounted ?p - part ?m - mach) (idle ?m - mach) (qc_passed ?p - part) (shipped ?p - part) (scrapped ?p - part))
   (:action mount :parameters (?p - part ?m - mach) :precondition (idle ?m) :effect (and (mounted ?p ?m) (not (idle ?m))))
   (:action unmount :parameters (?p - part ?m - mach) :precondition (mounted ?p ?m) :effect (and (idle ?m) (not (mounted ?p ?m))))
   (:action drill :parameters (?p - part ?m - mach) :precondition (mounted ?p ?m) :effect (drilled ?p))
   (:action polish :parameters (?p - part ?m - mach) :precondition (mounted ?p ?m) :effect (polished ?p))
   (:action paint :parameters (?p - part ?c - colour) :effect (painted ?p ?c))
   (:action inspect :parameters (?p - part) :effect (qc_passed ?p))
   (:action ship :parameters (?p - part) :effect (shipped ?p)) (:action scrap :parameters (?p - part) :effect (scrapped ?p)))
problem: |
  (define (problem s) (:domain shop) (:objects part_a part_b part_c - part cnc_1 cnc_2 - mach red black - colour) (:init (idle cnc_1) (idle cnc_2)) (:goal (shipped part_a)))
cases:
  'Part A: drilled, polished, shipped.': F drilled(part_a) & F polished(part_a) & F shipped(part_a) ;; F (drilled(part_a) & F (polished(part_a) & F shipped(part_a)))
  Nothing ships before it has passed QC.: ((!shipped(part_a) W qc_passed(part_a)) & (!shipped(part_b) W qc_passed(part_b)) & (!shipped(part_c) W qc_passed(part_c)))
  No scrap.: G ((!scrapped(part_a)) & (!scrapped(part_b)) & (!scrapped(part_c))) ;; G !@scrap
  Paint part B black.: F painted(part_b,black)
  CNC 2 sits idle the entire shift.: G idle(cnc_2)
  Drill C ahead of polishing it.: (!(polished(part_c)) U (drilled(part_c))) ;; (!(polished(part_c)) U (drilled(part_c))) & F (polished(part_c)) ;; !(polished(part_c)) U ((drilled(part_c)) & !(polished(part_c)))
  Both machines idle at close of play.: FINAL (idle(cnc_1) & idle(cnc_2))
  Part B never goes on CNC 1.: G !mounted(part_b,cnc_1)
  Part C is painted red or black but not both.: (F painted(part_c,red) | F painted(part_c,black)) & !(F painted(part_c,red) & F painted(part_c,black))
  Limit mounts on cnc_1 to two.: '!F (@mount(*,cnc_1) & X F (@mount(*,cnc_1) & X F @mount(*,cnc_1)))'
  Buff part B.: F polished(part_b)
  Anything painted red has to be inspected.: ((F painted(part_a,red) -> F qc_passed(part_a)) & (F painted(part_b,red) -> F qc_passed(part_b)) & (F painted(part_c,red) -> F qc_passed(part_c))) ;; ((F painted(part_a,red) -> F @inspect(part_a)) & (F painted(part_b,red) -> F @inspect(part_b)) & (F painted(part_c,red) -> F @inspect(part_c))) ;; ((G (painted(part_a,red) -> F @inspect(part_a))) & (G (painted(part_b,red) -> F @inspect(part_b))) & (G (painted(part_c,red) -> F @inspect(part_c))))
  Ship at least one part.: ((F shipped(part_a)) | (F shipped(part_b)) | (F shipped(part_c))) ;; F @ship
  Part A gets drilled on CNC 2.: F @drill(part_a,cnc_2)
  part_c is either shipped or scrapped: F (shipped(part_c) | scrapped(part_c)) ;; (F shipped(part_c) | F scrapped(part_c)) & !(F shipped(part_c) & F scrapped(part_c))
  No polishing on cnc 1.: G !@polish(*,cnc_1)
  Part B must not ship unless part A has already shipped.: '!shipped(part_b) W shipped(part_a)'
  Once part A is painted red, it's never mounted on cnc_1.: G (painted(part_a,red) -> G !mounted(part_a,cnc_1)) ;; G (painted(part_a,red) -> G !@mount(part_a,cnc_1))
  The two machines are never busy at the same time.: G (idle(cnc_1) | idle(cnc_2))
  Inspect part B twice.: (F (@inspect(part_b) & X F @inspect(part_b)) & !F (@inspect(part_b) & X F (@inspect(part_b) & X F @inspect(part_b)))) ;; F (@inspect(part_b) & X F @inspect(part_b))
  All parts are drilled, none are painted black.: ((F drilled(part_a) & G !painted(part_a,black)) & (F drilled(part_b) & G !painted(part_b,black)) & (F drilled(part_c) & G !painted(part_c,black)))
  Part C is left unpainted.: G (!painted(part_c,red) & !painted(part_c,black)) ;; G !@paint(part_c,*)
  Paint part A green.: null
  Weld part A to part B.: null
  Hold tolerance to 0.05 mm on part C.: null
  Invoice the customer for part B.: null
