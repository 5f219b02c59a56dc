# Model-written and model-labelled.
domain: |
  (define (domain ipc-network) (:requirements :strips :typing :negative-preconditions)
    (:types node msg)
    (:predicates (has ?x - node ?y - msg) (up ?x - node) (encrypted ?x - msg) (acked ?x - msg))
    (:action send :parameters (?m1 - msg ?n2 - node ?n3 - node)
      :precondition (and (has ?n2 ?m1) (up ?n2) (up ?n3)) :effect (and (has ?n3 ?m1)))
    (:action erase :parameters (?m1 - msg ?n2 - node)
      :precondition (and (has ?n2 ?m1)) :effect (and (not (has ?n2 ?m1))))
    (:action boot :parameters (?n1 - node)
      :precondition (and ) :effect (and (up ?n1)))
    (:action halt :parameters (?n1 - node)
      :precondition (and ) :effect (and (not (up ?n1))))
    (:action encrypt :parameters (?m1 - msg)
      :precondition (and ) :effect (and (encrypted ?m1)))
    (:action ack :parameters (?n1 - node ?m2 - msg)
      :precondition (and (has ?n1 ?m2)) :effect (and (acked ?m2))))
problem: |
  (define (problem one) (:domain ipc-network)
    (:objects n0 n1 n2 n3 - node m1 m2 - msg)
    (:init (has n0 m1) (has n1 m2) (up n0) (up n1))
    (:goal (and (has n3 m1))))
cases:
  "In the terminal state n3 has m1.": "FINAL has(n3,m1)"
  "All nodes but n0 are down at the end.": "FINAL (!up(n1) & !up(n2) & !up(n3)) ;; FINAL (up(n0) & !up(n1) & !up(n2) & !up(n3))"
  "Both messages are eventually acked.": "FINAL (((acked(m1)) & (acked(m2)))) ;; F (((acked(m1)) & (acked(m2))))"
  "There is a point at which every node is up.": "F ((up(n0)) & (up(n1)) & (up(n2)) & (up(n3)))"
  "Node 2 gets message 2 at some time.": "F has(n2,m2)"
  "n2 never gets hold of m1.": "G !has(n2,m1)"
  "Nothing is sent from n0 to n3.": "G !@send(*,n0,n3)"
  "n0 is continuously up.": "G up(n0)"
  "m1 is always held by some node.": "G ((has(n0,m1)) | (has(n1,m1)) | (has(n2,m1)) | (has(n3,m1)))"
  "n3 has m2 only if m2 is encrypted.": "G (has(n3,m2) -> encrypted(m2))"
  "m1 is encrypted before it is first sent.": "!(@send(m1,*,*)) U (encrypted(m1)) ;; !(@send(m1,*,*)) W (encrypted(m1)) ;; !(@send(m1,*,*)) U ((encrypted(m1)) & !(@send(m1,*,*))) ;; !(@send(m1,*,*)) W ((encrypted(m1)) & !(@send(m1,*,*))) ;; (!(@send(m1,*,*)) U (encrypted(m1))) & F (@send(m1,*,*))"
  "n3 boots later than n2.": "!(up(n3)) U (up(n2)) ;; !(up(n3)) W (up(n2)) ;; !(up(n3)) U ((up(n2)) & !(up(n3))) ;; !(up(n3)) W ((up(n2)) & !(up(n3))) ;; (!(up(n3)) U (up(n2))) & F (up(n3)) ;; F ((up(n2)) & F (up(n3))) ;; F ((up(n2)) & X F (up(n3)))"
  "n0 retains m1 until m1 is acked.": "(has(n0,m1)) U (acked(m1)) ;; (has(n0,m1)) W (acked(m1))"
  "Do not halt n1 until n3 has m2.": "!(!up(n1)) W (has(n3,m2)) ;; !(!up(n1)) U (has(n3,m2)) ;; !(@halt(n1)) W (has(n3,m2)) ;; !(@halt(n1)) U (has(n3,m2))"
  "At most one of n2 and n3 is up at any time.": "G !(up(n2) & up(n3))"
  "n2 never has m1 and m2 at the same time.": "G !((has(n2,m1)) & (has(n2,m2)))"
  "m2 is acked by n2 or by n3.": "F (@ack(n2,m2) | @ack(n3,m2))"
  "If n1 goes down it eventually comes back up.": "G ((!up(n1)) -> F (up(n1))) ;; G ((!up(n1)) -> X F (up(n1))) ;; G ((@halt(n1)) -> F (@boot(n1))) ;; G ((@halt(n1)) -> X F (@boot(n1)))"
  "Every send of m1 is eventually answered by an ack of m1.": "G ((@send(m1,*,*)) -> F (@ack(*,m1))) ;; G ((@send(m1,*,*)) -> X F (@ack(*,m1))) ;; G ((@send(m1,*,*)) -> F (acked(m1))) ;; G ((@send(m1,*,*)) -> X F (acked(m1)))"
  "No more than four sends.": "!F ((@send) & X F ((@send) & X F ((@send) & X F ((@send) & X F (@send)))))"
  "n2 is booted twice or more.": "F ((@boot(n2)) & X F (@boot(n2))) ;; F ((up(n2)) & F (!(up(n2)) & F (up(n2))))"
  "m2 gets encrypted, and nothing is ever erased.": "(FINAL (encrypted(m2))) & G !@erase ;; (F (encrypted(m2))) & G !@erase"
  "n3 is up at some point though not at the end.": "F up(n3) & FINAL !up(n3)"
  "From the moment n2 is up, it stays up.": "G (up(n2) -> G up(n2))"
  "Compress m1.":
  "n7 is always up.":
  "Packet loss is below one percent.":
  "Explain why n3 is down.":
