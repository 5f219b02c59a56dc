domain: |
  (define (domain ward) (:types patient nurse room drug)
    (:predicates (located ?p - patient ?r - room) (nurse-at ?n - nurse ?r - room) (examined ?p - patient)
      (x-rayed ?p - patient) (has-taken ?p - patient ?d - drug) (discharged ?p - patient) (sterile ?r - room)
      (on-break ?n - nurse) (door-locked ?r - room))
    (:functions (doses ?d - drug))
    (:action wheel :parameters (?n - nurse ?p - patient ?a ?b - room) :precondition (and (located ?p ?a) (nurse-at ?n ?a))
      :effect (and (not (located ?p ?a)) (located ?p ?b) (not (nurse-at ?n ?a)) (nurse-at ?n ?b) (not (sterile ?b))))
    (:action go :parameters (?n - nurse ?a ?b - room) :precondition (nurse-at ?n ?a) :effect (and (not (nurse-at ?n ?a)) (nurse-at ?n ?b)))
    (:action examine :parameters (?p - patient) :effect (examined ?p))
    (:action x-ray :parameters (?p - patient) :effect (x-rayed ?p))
    (:action administer :parameters (?n - nurse ?p - patient ?d - drug) :precondition (>= (doses ?d) 1)
      :effect (and (has-taken ?p ?d) (decrease (doses ?d) 1)))
    (:action discharge :parameters (?p - patient) :precondition (examined ?p) :effect (discharged ?p))
    (:action sterilise :parameters (?r - room) :effect (sterile ?r))
    (:action start-break :parameters (?n - nurse) :effect (on-break ?n))
    (:action end-break :parameters (?n - nurse) :effect (not (on-break ?n)))
    (:action lock :parameters (?r - room) :effect (door-locked ?r)) (:action unlock :parameters (?r - room) :effect (not (door-locked ?r))))
problem: |
  (define (problem p) (:domain ward)
    (:objects mr-jones mrs-patel - patient nina omar - nurse waiting-room radiology theatre ward-a ward-b pharmacy - room aspirin morphine - drug)
    (:init (located mr-jones waiting-room) (located mrs-patel ward-a) (nurse-at nina ward-a) (nurse-at omar pharmacy)
      (sterile theatre) (door-locked pharmacy) (= (doses aspirin) 5) (= (doses morphine) 3)) (:goal (discharged mr-jones)))
cases:
  Mr. Jones is discharged.: F discharged(mr-jones)
  Mrs Patel needs an X-ray.: F x-rayed(mrs-patel)
  Jones should get his examination ahead of Patel.: "!examined(mrs-patel) U examined(mr-jones)"
  Patel finishes up in Ward B.: FINAL located(mrs-patel,ward-b)
  Mr Jones must never be given morphine - he's allergic.: G !has-taken(mr-jones,morphine)
  The theatre has to remain sterile at all times.: G sterile(theatre)
  Nina gets a break at some point in her shift.: F on-break(nina)
  The two nurses are never on break together.: G !(on-break(nina) & on-break(omar))
  Nobody is discharged without having been x-rayed.: (!discharged(mr-jones) W x-rayed(mr-jones)) & (!discharged(mrs-patel) W x-rayed(mrs-patel))
  We have at least two doses of morphine left at the end.: FINAL doses(morphine) >= 2
  The aspirin doses never fall under 3.: G doses(aspirin) >= 3
  The pharmacy is locked when the shift ends.: FINAL door-locked(pharmacy)
  If the pharmacy gets unlocked, it has to be locked again later.: G (!door-locked(pharmacy) -> F door-locked(pharmacy))
  Omar stays out of radiology.: G !nurse-at(omar,radiology)
  There is always a nurse in ward A.: G (nurse-at(nina,ward-a) | nurse-at(omar,ward-a))
  Mrs. Patel is taken to radiology and afterwards brought back to ward A.: F (located(mrs-patel,radiology) & F located(mrs-patel,ward-a))
  Jones remains in the waiting room until he has been examined.: located(mr-jones,waiting-room) U examined(mr-jones)
  Patel can have aspirin or morphine, but not both.: "!(F has-taken(mrs-patel,aspirin) & F has-taken(mrs-patel,morphine)) ;; (F has-taken(mrs-patel,aspirin) | F has-taken(mrs-patel,morphine)) & !(F has-taken(mrs-patel,aspirin) & F has-taken(mrs-patel,morphine))"
  Omar takes no more than one break.: "!F (on-break(omar) & F (!on-break(omar) & F on-break(omar)))"
  The patients must never be in the same room.: G !((located(mr-jones,waiting-room) & located(mrs-patel,waiting-room)) | (located(mr-jones,radiology) & located(mrs-patel,radiology)) | (located(mr-jones,theatre) & located(mrs-patel,theatre)) | (located(mr-jones,ward-a) & located(mrs-patel,ward-a)) | (located(mr-jones,ward-b) & located(mrs-patel,ward-b)) | (located(mr-jones,pharmacy) & located(mrs-patel,pharmacy)))
  Whenever Mr Jones is in theatre, Nina is there with him.: G (located(mr-jones,theatre) -> nurse-at(nina,theatre))
  No one is in the waiting room at the end of the day.: FINAL !(located(mr-jones,waiting-room) | located(mrs-patel,waiting-room)) ;; FINAL !(located(mr-jones,waiting-room) | located(mrs-patel,waiting-room) | nurse-at(nina,waiting-room) | nurse-at(omar,waiting-room))
  Both patients get seen to and examined.: F examined(mr-jones) & F examined(mrs-patel)
  Omar is not permitted to administer morphine.: G !@administer(omar,*,morphine)
  Nina makes at least two visits to the pharmacy.: F (nurse-at(nina,pharmacy) & F (!nurse-at(nina,pharmacy) & F nurse-at(nina,pharmacy)))
  Radiology gets sterilized: F sterile(radiology) ;; FINAL sterile(radiology)
  After Mrs Patel has had morphine she must not leave ward A.: G (has-taken(mrs-patel,morphine) -> G located(mrs-patel,ward-a)) ;; G (has-taken(mrs-patel,morphine) -> G (located(mrs-patel,ward-a) -> WX located(mrs-patel,ward-a)))
  At least one patient goes to the theatre.: F located(mr-jones,theatre) | F located(mrs-patel,theatre)
  Mr Smith is discharged.:
  Mrs Patel has an MRI scan.:
  Nina is paid overtime.:
  Jones receives penicillin.:
  Mr Jones recovers fully.:
