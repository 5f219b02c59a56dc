domain: |
  (define (domain ems) (:requirements :strips :typing) (:types ambulance patient location)
   (:predicates (amb_at ?a - ambulance ?l - location) (patient_at ?p - patient ?l - location) (aboard ?p - patient ?a - ambulance) (triaged ?p - patient) (admitted ?p - patient) (siren_on ?a - ambulance) (restocked ?a - ambulance))
   (:action drive :parameters (?a - ambulance ?from ?to - location) :precondition (amb_at ?a ?from) :effect (and (not (amb_at ?a ?from)) (amb_at ?a ?to)))
   (:action pick_up :parameters (?p - patient ?a - ambulance ?l - location) :precondition (and (amb_at ?a ?l) (patient_at ?p ?l)) :effect (and (aboard ?p ?a) (not (patient_at ?p ?l))))
   (:action drop_off :parameters (?p - patient ?a - ambulance ?l - location) :precondition (and (amb_at ?a ?l) (aboard ?p ?a)) :effect (and (not (aboard ?p ?a)) (patient_at ?p ?l)))
   (:action triage :parameters (?p - patient) :effect (triaged ?p)) (:action admit :parameters (?p - patient) :effect (admitted ?p))
   (:action start_siren :parameters (?a - ambulance) :effect (siren_on ?a)) (:action stop_siren :parameters (?a - ambulance) :effect (not (siren_on ?a)))
   (:action restock :parameters (?a - ambulance) :effect (restocked ?a)))
problem: |
  (define (problem e) (:domain ems) (:objects medic1 medic2 - ambulance jones garcia lee - patient station county_hospital mall stadium tunnel - location)
   (:init (amb_at medic1 station) (amb_at medic2 station) (patient_at jones mall) (patient_at garcia stadium) (patient_at lee stadium)) (:goal (admitted jones)))
cases:
  Get Garcia to County Hospital.: F patient_at(garcia,county_hospital) ;; FINAL patient_at(garcia,county_hospital)
  Medic 2 avoids the tunnel.: G !amb_at(medic2,tunnel)
  All patients triaged.: ((F triaged(jones)) & (F triaged(garcia)) & (F triaged(lee)))
  'Lee takes priority over Jones: admit Lee first.': (!(admitted(jones)) U (admitted(lee))) ;; (!(admitted(jones)) U (admitted(lee))) & F (admitted(jones)) ;; !(admitted(jones)) U ((admitted(lee)) & !(admitted(jones))) ;; (!((admitted(jones) | admitted(garcia))) U (admitted(lee))) ;; (!((admitted(jones) | admitted(garcia))) U (admitted(lee))) & F ((admitted(jones) | admitted(garcia))) ;; !((admitted(jones) | admitted(garcia))) U ((admitted(lee)) & !((admitted(jones) | admitted(garcia))))
  Both ambulances back at the station and restocked at end of shift.: FINAL ((amb_at(medic1,station) & restocked(medic1)) & (amb_at(medic2,station) & restocked(medic2)))
  Medic 1 has its siren on whenever Garcia is aboard it.: G (aboard(garcia,medic1) -> siren_on(medic1))
  Jones rides in medic2.: F aboard(jones,medic2)
  Always keep an ambulance at the station.: G (amb_at(medic1,station) | amb_at(medic2,station))
  Medic 1 doesn't leave the station until it's been restocked.: amb_at(medic1,station) W restocked(medic1) ;; amb_at(medic1,station) U restocked(medic1)
  No sirens.: G (!siren_on(medic1) & !siren_on(medic2)) ;; G !@start_siren
  Garcia and Lee don't share medic1.: G !(aboard(garcia,medic1) & aboard(lee,medic1))
  Medic 2 makes three drives or fewer.: '!F (@drive(medic2,*,*) & X F (@drive(medic2,*,*) & X F (@drive(medic2,*,*) & X F @drive(medic2,*,*))))'
  No patient is admitted prior to being triaged.: ((!admitted(jones) W triaged(jones)) & (!admitted(garcia) W triaged(garcia)) & (!admitted(lee) W triaged(lee)))
  Send one of the ambulances to the mall.: F (amb_at(medic1,mall) | amb_at(medic2,mall))
  Each time medic1 goes to the stadium it goes on to County Hospital later.: G (amb_at(medic1,stadium) -> F amb_at(medic1,county_hospital))
  Nobody's still at the stadium when we're done.: FINAL ((!patient_at(jones,stadium)) & (!patient_at(garcia,stadium)) & (!patient_at(lee,stadium))) ;; FINAL (((!patient_at(jones,stadium)) & (!patient_at(garcia,stadium)) & (!patient_at(lee,stadium))) & !amb_at(medic1,stadium) & !amb_at(medic2,stadium))
  Never drop a patient off in the tunnel.: G !@drop_off(*,*,tunnel) ;; G ((!patient_at(jones,tunnel)) & (!patient_at(garcia,tunnel)) & (!patient_at(lee,tunnel)))
  Resupply medic 2.: F restocked(medic2)
  Lee is picked up exactly one time.: (F @pick_up(lee,*,*) & !F (@pick_up(lee,*,*) & X F @pick_up(lee,*,*)))
  Only medic1 may go to the stadium.: G !amb_at(medic2,stadium)
  If Jones is admitted, Garcia and Lee are as well.: F admitted(jones) -> (F admitted(garcia) & F admitted(lee))
  It can't be that neither Lee nor Garcia is admitted.: F admitted(lee) | F admitted(garcia)
  Notify Garcia's family.: null
  Response time under eight minutes.: null
  Medic 3 goes to the mall.: null
  Jones survives.: null
