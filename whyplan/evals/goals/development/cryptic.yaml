domain: |
  (define (domain sf) (:types mc jb sg op)
    (:predicates (proc ?m - mc ?j - jb ?s - sg) (fin ?j - jb) (av ?m - mc) (asg ?o - op ?m - mc) (qc ?j - jb) (lnk ?a ?b - mc))
    (:functions (tm ?m - mc))
    (:action rn :parameters (?m - mc ?j - jb ?s - sg) :precondition (and (av ?m) (>= (tm ?m) 2))
      :effect (and (proc ?m ?j ?s) (fin ?j) (decrease (tm ?m) 2)))
    (:action sd :parameters (?m - mc) :effect (not (av ?m)))
    (:action mt :parameters (?m - mc) :precondition (>= (tm ?m) 1) :effect (and (av ?m) (decrease (tm ?m) 1)))
    (:action sw :parameters (?o - op ?m - mc) :effect (asg ?o ?m)) (:action ck :parameters (?j - jb) :effect (qc ?j)))
problem: |
  (define (problem p) (:domain sf) (:objects m1 m2 m3 - mc j16 j17 - jb s1 s2 - sg o1 o2 - op)
    (:init (av m1) (av m2) (av m3) (lnk m1 m2) (= (tm m1) 8) (= (tm m2) 8) (= (tm m3) 6)) (:goal (fin j17)))
vocabulary:
  objects:
    m1: the lathe
    m2: {name: the press, synonyms: [big Bertha]}
    m3: {name: the milling machine, synonyms: [mill]}
    j16: order 16
    j17: {name: order 17, synonyms: [the rush job]}
    s1: the early shift
    s2: the night shift
    o1: Dana
    o2: Émile
  types: {mc: machine, jb: {name: order, synonyms: [job]}, sg: shift, op: operator}
  predicates:
    proc: {sentence: "{m} processes {j} in {s}", synonyms: ["{j} runs on {m}"]}
    fin: "{j} is finished"
    av: {sentence: "{m} is running", negative: "{m} is down"}
    asg: "{o} operates {m}"
    qc: {sentence: "{j} has passed inspection", synonyms: [quality check]}
    lnk: "{a} feeds {b}"
  functions:
    tm: {name: "the time left on {m}", unit: hours}
  actions:
    rn: "{m} works on {j} in {s}"
    sd: "{m} is shut down"
    mt: {sentence: "{m} is serviced", synonyms: [maintenance]}
    sw: "{o} takes over {m}"
    ck: "{j} is inspected"
cases:
  The rush job gets finished.: F fin(j17)
  Order 16 is completed before order 17.: "!fin(j17) U fin(j16)"
  The mill processes order 17 in the night shift.: F proc(m3,j17,s2)
  Order 16 never runs on big Bertha.: G !(proc(m2,j16,s1) | proc(m2,j16,s2))
  The lathe is never down.: G av(m1)
  Machine 2 is running at the end.: FINAL av(m2)
  At least 3 hours are left on the press at the end.: FINAL tm(m2) >= 3
  Emile never operates the lathe.: G !asg(o2,m1)
  Every order passes inspection.: F qc(j16) & F qc(j17)
  The quality check for order 17 comes before it is finished.: "!fin(j17) U qc(j17)"
  The milling machine gets maintenance at most once.: "!F (@mt(m3) & X F @mt(m3))"
  Dana operates the press or the mill.: F asg(o1,m2) | F asg(o1,m3)
  No machine is ever down.: G av(m1) & G av(m2) & G av(m3)
  Nothing is processed during the night shift.: G !(proc(m1,j16,s2) | proc(m1,j17,s2) | proc(m2,j16,s2) | proc(m2,j17,s2) | proc(m3,j16,s2) | proc(m3,j17,s2))
  Order 18 is finished.:
  The grinder is running.:
