; An electric van carries parcels around a town. Driving costs kilometres of range; loading is free.
(define (domain deliveries)
  (:requirements :strips :typing :action-costs)
  (:types place parcel amount)

  (:predicates
    (van-at ?place - place)
    (waiting ?parcel - parcel ?place - place)
    (in-van ?parcel - parcel)
    (delivered ?parcel - parcel)
    (free-space ?amount - amount)

    (road ?from ?to - place)
    (addressed ?parcel - parcel ?place - place)
    (one-more ?less ?more - amount))

  (:functions (distance ?from ?to - place) (total-cost))

  (:action drive
    :parameters (?from ?to - place)
    :precondition (and (van-at ?from) (road ?from ?to))
    :effect (and (not (van-at ?from)) (van-at ?to) (increase (total-cost) (distance ?from ?to))))

  (:action load
    :parameters (?parcel - parcel ?place - place ?before ?after - amount)
    :precondition (and (van-at ?place) (waiting ?parcel ?place) (free-space ?before) (one-more ?after ?before))
    :effect (and (not (waiting ?parcel ?place)) (in-van ?parcel) (not (free-space ?before)) (free-space ?after)))

  (:action deliver
    :parameters (?parcel - parcel ?place - place ?before ?after - amount)
    :precondition (and (van-at ?place) (in-van ?parcel) (addressed ?parcel ?place)
                       (free-space ?before) (one-more ?before ?after))
    :effect (and (not (in-van ?parcel)) (delivered ?parcel) (not (free-space ?before)) (free-space ?after))))
