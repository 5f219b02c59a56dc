; A shorter day in the `afternoon` domain: Sam leaves the office at 16:00 and has two and a half hours.
(define (problem short-monday)
  (:domain afternoon)
  (:objects
    leo - child
    office nursery high-street park - place
    team-meeting haircut - appointment
    t1600 t1615 t1630 t1645 t1700 t1715 t1730 t1745 t1800 t1815 t1830 - time)

  (:init
    (clock t1600) (at sam office) (at leo nursery)

    (next t1600 t1615) (next t1615 t1630) (next t1630 t1645) (next t1645 t1700) (next t1700 t1715)
    (next t1715 t1730) (next t1730 t1745) (next t1745 t1800) (next t1800 t1815) (next t1815 t1830)

    ; Every road takes a quarter of an hour.
    (road office nursery) (road nursery office) (road office high-street) (road high-street office)
    (road nursery high-street) (road high-street nursery) (road nursery park) (road park nursery)
    (road nursery home) (road home nursery) (road home high-street) (road high-street home) (road home park)
    (road park home)

    ; The nursery and the supermarket close at 17:30.
    (ready leo nursery t1600) (ready leo nursery t1615) (ready leo nursery t1630) (ready leo nursery t1645)
    (ready leo nursery t1700) (ready leo nursery t1715) (ready leo nursery t1730)
    (sold groceries high-street t1600) (sold groceries high-street t1615) (sold groceries high-street t1630)
    (sold groceries high-street t1645) (sold groceries high-street t1700) (sold groceries high-street t1715)

    (scheduled team-meeting office t1600 t1645)
    (scheduled haircut high-street t1630 t1700)
    (playtime leo park t1630 t1700) (playtime leo park t1645 t1715) (playtime leo park t1700 t1730)
    (playtime leo park t1715 t1745) (playtime leo park t1730 t1800) (playtime leo park t1745 t1815)
    (cooking-time t1730 t1800) (cooking-time t1745 t1815) (cooking-time t1800 t1830))

  (:goal (and (at sam home) (at leo home) (dinner-cooked))))
