; Sam can leave the office at 15:00. Mia is at school, Leo is at the nursery, and the afternoon ends at 18:30.
(define (problem busy-thursday)
  (:domain afternoon)
  (:objects
    mia leo - child
    office school nursery high-street sports-centre park grandmas - place
    medicine present - item
    team-meeting teacher-talk yoga haircut tea-with-grandma - appointment
    t1500 t1515 t1530 t1545 t1600 t1615 t1630 t1645 t1700 t1715 t1730 t1745 t1800 t1815 t1830 - time)

  (:init
    (clock t1500) (at sam office) (at mia school) (at leo nursery)

    (next t1500 t1515) (next t1515 t1530) (next t1530 t1545) (next t1545 t1600) (next t1600 t1615)
    (next t1615 t1630) (next t1630 t1645) (next t1645 t1700) (next t1700 t1715) (next t1715 t1730)
    (next t1730 t1745) (next t1745 t1800) (next t1800 t1815) (next t1815 t1830)

    ; Every road takes a quarter of an hour.
    (road office school) (road school office) (road office high-street) (road high-street office)
    (road school nursery) (road nursery school) (road school high-street) (road high-street school)
    (road school sports-centre) (road sports-centre school) (road nursery home) (road home nursery)
    (road nursery park) (road park nursery) (road home high-street) (road high-street home) (road home park)
    (road park home) (road home grandmas) (road grandmas home) (road home sports-centre) (road sports-centre home)
    (road high-street sports-centre) (road sports-centre high-street) (road park grandmas) (road grandmas park)

    ; The school looks after Mia until 17:00 and the nursery after Leo until 17:30.
    (ready mia school t1530) (ready mia school t1545) (ready mia school t1600) (ready mia school t1615)
    (ready mia school t1630) (ready mia school t1645) (ready mia school t1700)
    (ready leo nursery t1500) (ready leo nursery t1515) (ready leo nursery t1530) (ready leo nursery t1545)
    (ready leo nursery t1600) (ready leo nursery t1615) (ready leo nursery t1630) (ready leo nursery t1645)
    (ready leo nursery t1700) (ready leo nursery t1715) (ready leo nursery t1730)

    ; Mia's swimming lesson runs from 16:30 to 17:30, and she can wait there until 18:15.
    (lesson-starts mia sports-centre t1615) (lesson-starts mia sports-centre t1630)
    (ready mia sports-centre t1730) (ready mia sports-centre t1745) (ready mia sports-centre t1800)
    (ready mia sports-centre t1815)

    ; The pharmacy closes at 17:00, and the other shops at 18:00.
    (sold medicine high-street t1500) (sold medicine high-street t1515) (sold medicine high-street t1530)
    (sold medicine high-street t1545) (sold medicine high-street t1600) (sold medicine high-street t1615)
    (sold medicine high-street t1630) (sold medicine high-street t1645)
    (sold present high-street t1500) (sold present high-street t1515) (sold present high-street t1530)
    (sold present high-street t1545) (sold present high-street t1600) (sold present high-street t1615)
    (sold present high-street t1630) (sold present high-street t1645) (sold present high-street t1700)
    (sold present high-street t1715) (sold present high-street t1730) (sold present high-street t1745)
    (sold groceries high-street t1500) (sold groceries high-street t1515) (sold groceries high-street t1530)
    (sold groceries high-street t1545) (sold groceries high-street t1600) (sold groceries high-street t1615)
    (sold groceries high-street t1630) (sold groceries high-street t1645) (sold groceries high-street t1700)
    (sold groceries high-street t1715) (sold groceries high-street t1730) (sold groceries high-street t1745)
    (wanted medicine grandmas)

    (scheduled team-meeting office t1500 t1545)
    (scheduled teacher-talk school t1545 t1615) (scheduled teacher-talk school t1630 t1700)
    (scheduled yoga sports-centre t1630 t1715) (scheduled yoga sports-centre t1730 t1815)
    (scheduled haircut high-street t1530 t1600) (scheduled haircut high-street t1700 t1730)
    (scheduled tea-with-grandma grandmas t1600 t1630) (scheduled tea-with-grandma grandmas t1615 t1645)
    (scheduled tea-with-grandma grandmas t1630 t1700) (scheduled tea-with-grandma grandmas t1645 t1715)
    (scheduled tea-with-grandma grandmas t1700 t1730) (scheduled tea-with-grandma grandmas t1715 t1745)
    (scheduled tea-with-grandma grandmas t1730 t1800)

    (playtime leo park t1530 t1600) (playtime leo park t1545 t1615) (playtime leo park t1600 t1630)
    (playtime leo park t1615 t1645) (playtime leo park t1630 t1700) (playtime leo park t1645 t1715)
    (playtime leo park t1700 t1730) (playtime leo park t1715 t1745) (playtime leo park t1730 t1800)
    (playtime leo park t1745 t1815)
    (cooking-time t1700 t1730) (cooking-time t1715 t1745) (cooking-time t1730 t1800) (cooking-time t1745 t1815)
    (cooking-time t1800 t1830))

  (:goal (and (at sam home) (at mia home) (at leo home) (had-lesson mia) (dinner-cooked))))
