; One morning's orders in a small town with a river through it.
(define (problem morning-round)
  (:domain deliveries)
  (:objects
    depot bakery market bridge school hospital library farm - place
    bread flowers medicine books paint eggs cake - parcel
    none one two three - amount)

  (:init
    (van-at depot) (free-space three)
    (one-more none one) (one-more one two) (one-more two three)

    (waiting medicine depot) (addressed medicine hospital)
    (waiting paint depot) (addressed paint farm)
    (waiting bread bakery) (addressed bread school)
    (waiting cake bakery) (addressed cake library)
    (waiting flowers market) (addressed flowers hospital)
    (waiting books library) (addressed books school)
    (waiting eggs farm) (addressed eggs bakery)

    (road depot bakery) (= (distance depot bakery) 3)
    (road bakery depot) (= (distance bakery depot) 3)
    (road depot market) (= (distance depot market) 4)
    (road market depot) (= (distance market depot) 4)
    (road bakery market) (= (distance bakery market) 2)
    (road market bakery) (= (distance market bakery) 2)
    (road bakery school) (= (distance bakery school) 5)
    (road school bakery) (= (distance school bakery) 5)
    (road market bridge) (= (distance market bridge) 2)
    (road bridge market) (= (distance bridge market) 2)
    (road bridge hospital) (= (distance bridge hospital) 3)
    (road hospital bridge) (= (distance hospital bridge) 3)
    (road bridge library) (= (distance bridge library) 2)
    (road library bridge) (= (distance library bridge) 2)
    (road hospital library) (= (distance hospital library) 3)
    (road library hospital) (= (distance library hospital) 3)
    (road school library) (= (distance school library) 6)
    (road library school) (= (distance library school) 6)
    (road depot farm) (= (distance depot farm) 7)
    (road farm depot) (= (distance farm depot) 7)
    (road farm bakery) (= (distance farm bakery) 6)
    (road bakery farm) (= (distance bakery farm) 6)
    (= (total-cost) 0))

  (:goal (and (delivered medicine) (delivered paint) (delivered bread) (delivered cake) (delivered flowers)
              (delivered books) (delivered eggs) (van-at depot)))
  (:metric minimize (total-cost)))
