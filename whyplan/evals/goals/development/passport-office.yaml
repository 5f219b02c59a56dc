# Model-written and model-labelled.
domain: |
  (define (domain passport-office) (:requirements :strips :typing :negative-preconditions)
    (:types applicant clerk desk)
    (:predicates (waiting ?x - applicant) (at-desk ?x - applicant ?y - desk) (photo-taken ?x - applicant) (fee-paid ?x - applicant) (interviewed ?x - applicant) (approved ?x - applicant) (rejected ?x - applicant) (has-passport ?x - applicant) (open ?x - desk) (on-break ?x - clerk))
    (:action open-desk :parameters (?d - desk)
      :precondition (and (not (open ?d))) :effect (and (open ?d)))
    (:action close-desk :parameters (?d - desk)
      :precondition (and (open ?d)) :effect (and (not (open ?d))))
    (:action call :parameters (?a - applicant ?d - desk)
      :precondition (and (waiting ?a) (open ?d)) :effect (and (at-desk ?a ?d) (not (waiting ?a))))
    (:action send-back :parameters (?a - applicant ?d - desk)
      :precondition (and (at-desk ?a ?d)) :effect (and (waiting ?a) (not (at-desk ?a ?d))))
    (:action take-photo :parameters (?a - applicant)
      :precondition (and ) :effect (and (photo-taken ?a)))
    (:action pay-fee :parameters (?a - applicant)
      :precondition (and ) :effect (and (fee-paid ?a)))
    (:action interview :parameters (?c - clerk ?a - applicant ?d - desk)
      :precondition (and (at-desk ?a ?d) (not (on-break ?c))) :effect (and (interviewed ?a)))
    (:action approve :parameters (?c - clerk ?a - applicant)
      :precondition (and (not (rejected ?a)) (not (on-break ?c))) :effect (and (approved ?a)))
    (:action reject :parameters (?c - clerk ?a - applicant)
      :precondition (and (not (approved ?a)) (not (on-break ?c))) :effect (and (rejected ?a)))
    (:action issue-passport :parameters (?a - applicant)
      :precondition (and (approved ?a)) :effect (and (has-passport ?a)))
    (:action start-break :parameters (?c - clerk)
      :precondition (and (not (on-break ?c))) :effect (and (on-break ?c)))
    (:action end-break :parameters (?c - clerk)
      :precondition (and (on-break ?c)) :effect (and (not (on-break ?c)))))
problem: |
  (define (problem one) (:domain passport-office)
    (:objects mr-okafor mrs-lindqvist tariq - applicant beth omar - clerk front-desk express-desk - desk)
    (:init (waiting mr-okafor) (waiting mrs-lindqvist) (waiting tariq) (open front-desk))
    (:goal (and (has-passport tariq) (has-passport mr-okafor))))
cases:
  "tariq gets his passport": "FINAL (has-passport(tariq)) ;; F (has-passport(tariq))"
  "mrs lindqvist walks out with a passport": "FINAL (has-passport(mrs-lindqvist)) ;; F (has-passport(mrs-lindqvist))"
  "no one gets rejected": "G !(rejected(mr-okafor) | rejected(mrs-lindqvist) | rejected(tariq))"
  "nobody still waiting at the end": "FINAL !(waiting(mr-okafor) | waiting(mrs-lindqvist) | waiting(tariq))"
  "front desk open the whole time": "G open(front-desk)"
  "dont open the express desk": "G !open(express-desk)"
  "omar gets a break at some piont": "F on-break(omar)"
  "beth and omar not on break together": "G !(on-break(beth) & on-break(omar))"
  "mr okafor pays before he is interviewed": "!(interviewed(mr-okafor)) U (fee-paid(mr-okafor)) ;; !(interviewed(mr-okafor)) W (fee-paid(mr-okafor)) ;; !(interviewed(mr-okafor)) U ((fee-paid(mr-okafor)) & !(interviewed(mr-okafor))) ;; (!(interviewed(mr-okafor)) U (fee-paid(mr-okafor))) & F (interviewed(mr-okafor))"
  "no passport for tariq untill his photo is taken": "!(has-passport(tariq)) W (photo-taken(tariq)) ;; !(has-passport(tariq)) U (photo-taken(tariq))"
  "interview mrs lindqvist ahead of tariq": "!(interviewed(tariq)) U (interviewed(mrs-lindqvist)) ;; !(interviewed(tariq)) W (interviewed(mrs-lindqvist)) ;; !(interviewed(tariq)) U ((interviewed(mrs-lindqvist)) & !(interviewed(tariq))) ;; (!(interviewed(tariq)) U (interviewed(mrs-lindqvist))) & F (interviewed(tariq))"
  "beth interviews tariq": "F @interview(beth,tariq,*)"
  "omar must not be the one who approves mr okafor": "G !@approve(omar,mr-okafor)"
  "beth takes max 2 breaks": "!F (on-break(beth) & F (!on-break(beth) & F (on-break(beth) & F (!on-break(beth) & F on-break(beth))))) ;; !F (@start-break(beth) & X F (@start-break(beth) & X F @start-break(beth)))"
  "tariq is either approved or rejected by the end": "FINAL (approved(tariq) | rejected(tariq))"
  "if beth goes on break she comes back from it": "G ((on-break(beth)) -> F (!on-break(beth))) ;; G ((on-break(beth)) -> X F (!on-break(beth))) ;; G ((@start-break(beth)) -> F (@end-break(beth))) ;; G ((@start-break(beth)) -> X F (@end-break(beth)))"
  "everyone pays the fee": "FINAL ((fee-paid(mr-okafor) & fee-paid(mrs-lindqvist) & fee-paid(tariq))) ;; F ((fee-paid(mr-okafor) & fee-paid(mrs-lindqvist) & fee-paid(tariq)))"
  "call okafor to the express desk": "F at-desk(mr-okafor,express-desk)"
  "tariq never gets sent back": "G !@send-back(tariq,*)"
  "both desks closed when were done": "FINAL !(open(front-desk) | open(express-desk))"
  "express desk is closed as long as omar is on break": "G (on-break(omar) -> !open(express-desk))"
  "dont approve mrs lindqvist unless she has been interviewed": "!(approved(mrs-lindqvist)) W (interviewed(mrs-lindqvist)) ;; !(approved(mrs-lindqvist)) U (interviewed(mrs-lindqvist)) ;; G (approved(mrs-lindqvist) -> interviewed(mrs-lindqvist)) ;; F approved(mrs-lindqvist) -> F interviewed(mrs-lindqvist)"
  "take tariqs photo and aprove him": "FINAL (photo-taken(tariq) & approved(tariq)) ;; F (photo-taken(tariq) & approved(tariq)) ;; F ((photo-taken(tariq)) & F (approved(tariq))) ;; F ((photo-taken(tariq)) & X F (approved(tariq))) ;; (!(approved(tariq)) U (photo-taken(tariq))) & F (approved(tariq))"
  "anyone who is approved gets a passport eventually": "G (approved(tariq) -> F has-passport(tariq)) & G (approved(mr-okafor) -> F has-passport(mr-okafor)) & G (approved(mrs-lindqvist) -> F has-passport(mrs-lindqvist))"
  "tariq waits less than 20 minutes":
  "mr okafor gets a visa":
  "beth is polite to everyone":
  "who approved tariq":
