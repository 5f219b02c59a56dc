; Thirty orders of two stages each. Three machines have more work than hours.
(define (problem wk14)
  (:domain jshop)
  (:objects
    m1 m2 m3 m4 m5 m6 m7 - mach
    j1 j2 j3 j4 j5 j6 j7 j8 j9 j10 j11 j12 j13 j14 j15 j16 j17 j18 j19 j20 j21 j22 j23 j24 j25 j26 j27 j28 j29 j30
    - job)

  (:init
    (up m1) (up m2) (up m3) (up m4) (up m5) (up m6) (up m7)
    (= (hrs m1) 40) (= (hrs m2) 40) (= (hrs m3) 40) (= (hrs m4) 40) (= (hrs m5) 16) (= (hrs m6) 40) (= (hrs m7) 40)

    ; Sheet metal.
    (rdy j1 s1) (cap m1 j1 s1) (= (dur m1 j1) 3) (cap m2 j1 s2) (= (dur m2 j1) 2)
    (rdy j2 s1) (cap m1 j2 s1) (= (dur m1 j2) 5) (cap m2 j2 s2) (= (dur m2 j2) 4)
    (rdy j3 s1) (cap m1 j3 s1) (= (dur m1 j3) 2) (cap m2 j3 s2) (= (dur m2 j3) 3)
    (rdy j4 s1) (cap m1 j4 s1) (= (dur m1 j4) 9) (cap m2 j4 s2) (= (dur m2 j4) 7)
    (rdy j5 s1) (cap m1 j5 s1) (= (dur m1 j5) 6) (cap m2 j5 s2) (= (dur m2 j5) 4)
    (rdy j6 s1) (cap m1 j6 s1) (= (dur m1 j6) 7) (cap m2 j6 s2) (= (dur m2 j6) 5)
    (rdy j7 s1) (cap m1 j7 s1) (= (dur m1 j7) 4) (cap m2 j7 s2) (= (dur m2 j7) 4)
    (rdy j8 s1) (cap m1 j8 s1) (= (dur m1 j8) 3) (cap m2 j8 s2) (= (dur m2 j8) 2)
    (rdy j9 s1) (cap m1 j9 s1) (= (dur m1 j9) 2) (cap m2 j9 s2) (= (dur m2 j9) 1)
    (rdy j10 s1) (cap m1 j10 s1) (= (dur m1 j10) 5) (cap m2 j10 s2) (= (dur m2 j10) 6)

    ; Machined parts; some can use m5 instead of m3.
    (rdy j11 s1) (cap m4 j11 s1) (= (dur m4 j11) 4) (cap m3 j11 s2) (= (dur m3 j11) 6)
    (rdy j12 s1) (cap m4 j12 s1) (= (dur m4 j12) 3) (cap m3 j12 s2) (= (dur m3 j12) 5)
      (cap m5 j12 s2) (= (dur m5 j12) 7)
    (rdy j13 s1) (cap m4 j13 s1) (= (dur m4 j13) 5) (cap m3 j13 s2) (= (dur m3 j13) 8)
    (rdy j14 s1) (cap m4 j14 s1) (= (dur m4 j14) 2) (cap m3 j14 s2) (= (dur m3 j14) 3)
      (cap m5 j14 s2) (= (dur m5 j14) 4)
    (rdy j15 s1) (cap m4 j15 s1) (= (dur m4 j15) 3) (cap m3 j15 s2) (= (dur m3 j15) 4)
      (cap m5 j15 s2) (= (dur m5 j15) 6)
    (rdy j16 s1) (cap m4 j16 s1) (= (dur m4 j16) 4) (cap m3 j16 s2) (= (dur m3 j16) 5)
    (rdy j17 s1) (cap m4 j17 s1) (= (dur m4 j17) 6) (cap m3 j17 s2) (= (dur m3 j17) 9)
    (rdy j18 s1) (cap m4 j18 s1) (= (dur m4 j18) 2) (cap m3 j18 s2) (= (dur m3 j18) 3)
      (cap m5 j18 s2) (= (dur m5 j18) 5)
    (rdy j19 s1) (cap m4 j19 s1) (= (dur m4 j19) 4) (cap m3 j19 s2) (= (dur m3 j19) 7)
    (rdy j20 s1) (cap m4 j20 s1) (= (dur m4 j20) 3) (cap m3 j20 s2) (= (dur m3 j20) 6)
      (cap m5 j20 s2) (= (dur m5 j20) 8)

    ; Welded parts.
    (rdy j21 s1) (cap m6 j21 s1) (= (dur m6 j21) 4) (cap m7 j21 s2) (= (dur m7 j21) 5)
    (rdy j22 s1) (cap m6 j22 s1) (= (dur m6 j22) 5) (cap m7 j22 s2) (= (dur m7 j22) 6)
    (rdy j23 s1) (cap m6 j23 s1) (= (dur m6 j23) 3) (cap m7 j23 s2) (= (dur m7 j23) 4)
    (rdy j24 s1) (cap m6 j24 s1) (= (dur m6 j24) 7) (cap m7 j24 s2) (= (dur m7 j24) 8)
    (rdy j25 s1) (cap m6 j25 s1) (= (dur m6 j25) 2) (cap m7 j25 s2) (= (dur m7 j25) 3)
    (rdy j26 s1) (cap m6 j26 s1) (= (dur m6 j26) 6) (cap m7 j26 s2) (= (dur m7 j26) 9)
    (rdy j27 s1) (cap m6 j27 s1) (= (dur m6 j27) 2) (cap m7 j27 s2) (= (dur m7 j27) 2)
    (rdy j28 s1) (cap m6 j28 s1) (= (dur m6 j28) 3) (cap m7 j28 s2) (= (dur m7 j28) 4)
    (rdy j29 s1) (cap m6 j29 s1) (= (dur m6 j29) 2) (cap m7 j29 s2) (= (dur m7 j29) 3)
    (rdy j30 s1) (cap m6 j30 s1) (= (dur m6 j30) 4) (cap m7 j30 s2) (= (dur m7 j30) 3))

  (:goal (and
    (fin j1) (fin j2) (fin j3) (fin j4) (fin j5) (fin j6) (fin j7) (fin j8) (fin j9) (fin j10) (fin j11) (fin j12)
    (fin j13) (fin j14) (fin j15) (fin j16) (fin j17) (fin j18) (fin j19) (fin j20) (fin j21) (fin j22) (fin j23)
    (fin j24) (fin j25) (fin j26) (fin j27) (fin j28) (fin j29) (fin j30))))
