domain: |
  (define (domain city-break) (:types traveller place ticket meal)
    (:predicates (at ?t - traveller ?p - place) (visited ?p - place) (has-ticket ?t - traveller ?k - ticket) (eaten ?m - meal)
      (tired ?t - traveller) (checked-in) (souvenirs-bought) (photo-taken ?p - place))
    (:functions (cash))
    (:action walk :parameters (?t - traveller ?a ?b - place) :precondition (at ?t ?a)
      :effect (and (not (at ?t ?a)) (at ?t ?b) (visited ?b) (tired ?t)))
    (:action take-taxi :parameters (?t - traveller ?a ?b - place) :precondition (and (at ?t ?a) (>= (cash) 10))
      :effect (and (not (at ?t ?a)) (at ?t ?b) (visited ?b) (decrease (cash) 10)))
    (:action buy :parameters (?t - traveller ?k - ticket) :precondition (>= (cash) 5) :effect (and (has-ticket ?t ?k) (decrease (cash) 5)))
    (:action eat :parameters (?m - meal) :effect (eaten ?m)) (:action rest :parameters (?t - traveller) :effect (not (tired ?t)))
    (:action check-in :effect (checked-in)) (:action shop :effect (souvenirs-bought))
    (:action photograph :parameters (?t - traveller ?p - place) :precondition (at ?t ?p) :effect (photo-taken ?p)))
problem: |
  (define (problem p) (:domain city-break)
    (:objects zoe hamid - traveller hotel museum cathedral old-town harbour station - place day-pass opera-ticket - ticket lunch dinner - meal)
    (:init (at zoe station) (at hamid station) (= (cash) 50)) (:goal (visited museum)))
cases:
  We definitely want to see the cathedral.: F visited(cathedral)
  Let's skip the harbor.: G !visited(harbour)
  Zoe and Hamid are both back at the hotel at the end of the day.: FINAL (at(zoe,hotel) & at(hamid,hotel))
  Have lunch before going to the museum.: "!visited(museum) U eaten(lunch)"
  Hamid never gets tired.: G !tired(hamid)
  No taxis.: G !@take-taxi(*,*,*)
  Zoe takes a taxi at most once.: "!F (@take-taxi(zoe,*,*) & X F @take-taxi(zoe,*,*))"
  We should still have 20 or more in cash at the end.: FINAL cash >= 20
  Snap a picture of the old town.: F photo-taken(old-town)
  Zoe gets herself an opera ticket.: F has-ticket(zoe,opera-ticket)
  We check in before dinner.: "!eaten(dinner) U checked-in"
  It's either the museum or the cathedral; we can't do both.: (F visited(museum) | F visited(cathedral)) & !(F visited(museum) & F visited(cathedral))
  Whenever Zoe is tired she gets to rest afterwards.: G (tired(zoe) -> F !tired(zoe)) ;; G (tired(zoe) -> F @rest(zoe))
  Buy some souvenirs.: F souvenirs-bought
  Hamid doesn't enter the museum without a day pass.: G (at(hamid,museum) -> has-ticket(hamid,day-pass)) ;; !at(hamid,museum) W has-ticket(hamid,day-pass)
  Zoe never walks from the hotel to the harbour.: G !@walk(zoe,hotel,harbour)
  Zoe makes it to the old town sooner than Hamid.: "!at(hamid,old-town) U at(zoe,old-town)"
  Our cash never dips below ten.: G cash >= 10
  Dinner is eaten only after lunch.: "!eaten(dinner) W eaten(lunch)"
  We visit at least two of the museum, the cathedral and the harbour.: (F visited(museum) & F visited(cathedral)) | (F visited(museum) & F visited(harbour)) | (F visited(cathedral) & F visited(harbour))
  Nobody is tired at the end.: FINAL !(tired(zoe) | tired(hamid))
  Hamid waits at the station until Zoe has her day pass.: at(hamid,station) U has-ticket(zoe,day-pass)
  If we go to the harbour, we take a photo there.: F visited(harbour) -> F photo-taken(harbour) ;; G (visited(harbour) -> F photo-taken(harbour))
  Zoe is never at the museum without Hamid.: G (at(zoe,museum) -> at(hamid,museum))
  Once Hamid has left the station he does not go back there.: G (!at(hamid,station) -> G !at(hamid,station)) ;; !F (at(hamid,station) & F (!at(hamid,station) & F at(hamid,station)))
  Museum first, cathedral second.: "!visited(cathedral) U visited(museum) ;; F (visited(museum) & F visited(cathedral)) ;; (!visited(cathedral) U visited(museum)) & F visited(cathedral)"
  We go to the zoo.:
  Zoe rents a bike.:
  We have breakfast.:
  Hamid learns Italian.:
  Get to the hotel by 6pm.:
