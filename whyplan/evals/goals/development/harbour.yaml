domain: |
  (define (domain port) (:predicates (ship ?s) (berth ?b) (crane ?c) (container ?x) (tug ?t)
      (moored ?s ?b) (at-sea ?s) (aboard ?x ?s) (on-quay ?x) (cleared ?x) (occupied ?b) (status ?c ?v) (condition ?v) (towing ?t ?s))
    (:action dock :parameters (?s ?b ?t) :precondition (and (ship ?s) (berth ?b) (tug ?t) (towing ?t ?s) (at-sea ?s) (not (occupied ?b)))
      :effect (and (moored ?s ?b) (occupied ?b) (not (at-sea ?s)) (not (towing ?t ?s))))
    (:action hook :parameters (?t ?s) :precondition (and (tug ?t) (ship ?s) (at-sea ?s)) :effect (towing ?t ?s))
    (:action depart :parameters (?s ?b) :precondition (moored ?s ?b) :effect (and (at-sea ?s) (not (moored ?s ?b)) (not (occupied ?b))))
    (:action unload :parameters (?c ?x ?s ?b) :precondition (and (crane ?c) (aboard ?x ?s) (moored ?s ?b)) :effect (and (on-quay ?x) (not (aboard ?x ?s))))
    (:action load :parameters (?c ?x ?s ?b) :precondition (and (crane ?c) (container ?x) (on-quay ?x) (moored ?s ?b)) :effect (and (aboard ?x ?s) (not (on-quay ?x))))
    (:action customs-check :parameters (?x) :precondition (on-quay ?x) :effect (cleared ?x))
    (:action switch :parameters (?c ?a ?b) :precondition (and (status ?c ?a) (condition ?b)) :effect (and (not (status ?c ?a)) (status ?c ?b))))
problem: |
  (define (problem p) (:domain port) (:objects aurora nordstar berth1 berth2 crane1 crane2 c101 c102 c205 tug1 idle active servicing)
    (:init (ship aurora) (ship nordstar) (berth berth1) (berth berth2) (crane crane1) (crane crane2) (container c101) (container c102)
      (container c205) (tug tug1) (condition idle) (condition active) (condition servicing) (status crane1 idle) (status crane2 idle)
      (at-sea aurora) (at-sea nordstar) (aboard c101 aurora) (aboard c102 aurora) (on-quay c205)) (:goal (cleared c101)))
cases:
  The Aurora docks at berth 2.: F moored(aurora,berth2)
  Nordstar shall be at sea upon completion of the plan.: FINAL at-sea(nordstar)
  Container 101 is cleared through customs.: F cleared(c101)
  c205 leaves on the Nordstar.: FINAL aboard(c205,nordstar) ;; F aboard(c205,nordstar)
  C102 is to remain aboard the Aurora for the duration of the operation.: G aboard(c102,aurora)
  Berth 1 is never occupied.: G !occupied(berth1)
  At least one berth is kept free at all times.: G (!occupied(berth1) | !occupied(berth2))
  Crane 1 is idle at the end.: FINAL status(crane1,idle)
  The two cranes are never both active.: G !(status(crane1,active) & status(crane2,active))
  The tug tows the Aurora before it tows the Nordstar.: "!towing(tug1,nordstar) U towing(tug1,aurora)"
  c101 must be unloaded before c102.: "!on-quay(c102) U on-quay(c101)"
  No container may be loaded on the Nordstar unless it has been cleared.: (!aboard(c101,nordstar) W cleared(c101)) & (!aboard(c102,nordstar) W cleared(c102)) & (!aboard(c205,nordstar) W cleared(c205)) ;; G (aboard(c101,nordstar) -> cleared(c101)) & G (aboard(c102,nordstar) -> cleared(c102)) & G (aboard(c205,nordstar) -> cleared(c205))
  Crane 2 is never used to unload anything.: G !@unload(crane2,*,*,*)
  There are no containers on the quay at the end.: FINAL !(on-quay(c101) | on-quay(c102) | on-quay(c205))
  Any ship that moors at berth1 has to put to sea again later.: G (moored(aurora,berth1) -> F at-sea(aurora)) & G (moored(nordstar,berth1) -> F at-sea(nordstar))
  Aurora is not departing until c205 is on board.: "!@depart(aurora,*) W aboard(c205,aurora)"
  The Aurora is moored somewhere at the end.: FINAL (moored(aurora,berth1) | moored(aurora,berth2)) ;; FINAL !at-sea(aurora)
  ship nordstar is coming to berth 1 maximum two times: "!F (moored(nordstar,berth1) & F (!moored(nordstar,berth1) & F (moored(nordstar,berth1) & F (!moored(nordstar,berth1) & F moored(nordstar,berth1)))))"
  Containers c101 and c205 are never on the same ship.: G !((aboard(c101,aurora) & aboard(c205,aurora)) | (aboard(c101,nordstar) & aboard(c205,nordstar)))
  Exactly two containers are on the quay at the end.: FINAL (((on-quay(c101) & on-quay(c102)) | (on-quay(c101) & on-quay(c205)) | (on-quay(c102) & on-quay(c205))) & !(on-quay(c101) & on-quay(c102) & on-quay(c205)))
  The Aurora sinks.:
  The Titanic docks at berth 1.:
  Container 300 is cleared.:
  The Nordstar is refuelled at berth 2.:
