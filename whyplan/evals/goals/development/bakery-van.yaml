domain: |
  (define (domain deliveries) (:types vehicle parcel place)
    (:predicates (vehicle-at ?v - vehicle ?l - place) (parcel-at ?p - parcel ?l - place) (loaded ?p - parcel ?v - vehicle)
      (delivered ?p - parcel) (destination ?p - parcel ?l - place) (road ?a ?b - place) (signed-for ?p - parcel))
    (:action drive :parameters (?v - vehicle ?from ?to - place) :precondition (vehicle-at ?v ?from)
      :effect (and (not (vehicle-at ?v ?from)) (vehicle-at ?v ?to)))
    (:action load :parameters (?p - parcel ?v - vehicle ?l - place) :precondition (and (vehicle-at ?v ?l) (parcel-at ?p ?l))
      :effect (and (not (parcel-at ?p ?l)) (loaded ?p ?v)))
    (:action unload :parameters (?p - parcel ?v - vehicle ?l - place) :precondition (and (vehicle-at ?v ?l) (loaded ?p ?v))
      :effect (and (parcel-at ?p ?l) (not (loaded ?p ?v))))
    (:action hand-over :parameters (?p - parcel ?l - place) :precondition (and (parcel-at ?p ?l) (destination ?p ?l)) :effect (delivered ?p))
    (:action sign :parameters (?p - parcel) :precondition (delivered ?p) :effect (signed-for ?p))
    (:action wait :parameters (?v - vehicle) :effect (and)))
problem: |
  (define (problem p) (:domain deliveries)
    (:objects red-van blue-van cargo-bike - vehicle cake flowers medicine books - parcel depot bakery library clinic town-hall toll-bridge - place)
    (:init (vehicle-at red-van depot) (vehicle-at blue-van depot) (vehicle-at cargo-bike bakery) (parcel-at cake bakery) (parcel-at flowers depot)
      (parcel-at medicine depot) (parcel-at books depot) (destination cake town-hall) (destination flowers clinic) (destination medicine clinic)
      (destination books library)) (:goal (delivered cake)))
cases:
  The cake has to get delivered.: F delivered(cake)
  Medicine first, everything else can wait.: "!(delivered(cake) | delivered(flowers) | delivered(books)) U delivered(medicine)"
  The flowers end up at the clinic.: FINAL parcel-at(flowers,clinic)
  Both vans are back at the depot when the day ends.: FINAL (vehicle-at(red-van,depot) & vehicle-at(blue-van,depot))
  No vehicle crosses the toll bridge.: G !(vehicle-at(red-van,toll-bridge) | vehicle-at(blue-van,toll-bridge) | vehicle-at(cargo-bike,toll-bridge))
  The cake is too fragile for the bike, so never load it on there.: G !loaded(cake,cargo-bike)
  The blue van isn't used at all.: G !@drive(blue-van,*,*) ;; G vehicle-at(blue-van,depot)
  The red van calls at the library before the town hall.: "!vehicle-at(red-van,town-hall) U vehicle-at(red-van,library)"
  Someone signs for the medicine.: F signed-for(medicine)
  The cake and the books never share a van.: G !((loaded(cake,red-van) & loaded(books,red-van)) | (loaded(cake,blue-van) & loaded(books,blue-van)))
  The books go by bike.: F loaded(books,cargo-bike)
  Anything loaded into the red van must eventually be delivered.: G (loaded(cake,red-van) -> F delivered(cake)) & G (loaded(flowers,red-van) -> F delivered(flowers)) & G (loaded(medicine,red-van) -> F delivered(medicine)) & G (loaded(books,red-van) -> F delivered(books))
  The bike never waits.: G !@wait(cargo-bike)
  The medicine is never left at the bakery.: G !parcel-at(medicine,bakery)
  At least three parcels are delivered.: (F delivered(cake) & F delivered(flowers) & F delivered(medicine)) | (F delivered(cake) & F delivered(flowers) & F delivered(books)) | (F delivered(cake) & F delivered(medicine) & F delivered(books)) | (F delivered(flowers) & F delivered(medicine) & F delivered(books))
  The red van shouldn't set off from the depot until the flowers are on board.: vehicle-at(red-van,depot) W loaded(flowers,red-van)
  The library receives the books.: F parcel-at(books,library) ;; FINAL parcel-at(books,library) ;; F delivered(books)
  The delivery of the flowers happens no earlier than the delivery of the medicine.: "!delivered(flowers) W delivered(medicine) ;; !delivered(flowers) U delivered(medicine)"
  The blue van passes the clinic exactly twice.: F (vehicle-at(blue-van,clinic) & F (!vehicle-at(blue-van,clinic) & F vehicle-at(blue-van,clinic))) & !F (vehicle-at(blue-van,clinic) & F (!vehicle-at(blue-van,clinic) & F (vehicle-at(blue-van,clinic) & F (!vehicle-at(blue-van,clinic) & F vehicle-at(blue-van,clinic)))))
  Deliver the cake and the flowers, in whichever order you like.: F delivered(cake) & F delivered(flowers)
  The depot is never left without a van.: G (vehicle-at(red-van,depot) | vehicle-at(blue-van,depot))
  If the cake isn't delivered, the flowers must be.: "!F delivered(cake) -> F delivered(flowers)"
  Once the medicine is on the red van, that van must not go over the bridge.: G (loaded(medicine,red-van) -> G !vehicle-at(red-van,toll-bridge))
  The cargo bike finishes either at the bakery or at the depot.: FINAL (vehicle-at(cargo-bike,bakery) | vehicle-at(cargo-bike,depot))
  Unless the books are delivered, the red van has to end at the library.: F delivered(books) | FINAL vehicle-at(red-van,library)
  The flowers remain undelivered.: G !delivered(flowers)
  Nothing remains on the blue van at the end.: FINAL !(loaded(cake,blue-van) | loaded(flowers,blue-van) | loaded(medicine,blue-van) | loaded(books,blue-van))
  The red van's last stop is the clinic.: FINAL vehicle-at(red-van,clinic)
  The red van is never at the clinic when the blue one is.: G !(vehicle-at(red-van,clinic) & vehicle-at(blue-van,clinic))
  The cake is only unloaded at the town hall.: G !(@unload(cake,*,depot) | @unload(cake,*,bakery) | @unload(cake,*,library) | @unload(cake,*,clinic) | @unload(cake,*,toll-bridge))
  The green van visits the library.:
  The cake arrives undamaged.:
  Deliver the piano.:
  The red van visits the airport.:
  The bike has a flat tyre.:
  The flowers are watered at the depot.:
