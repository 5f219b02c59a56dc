# Model-written and model-labelled.
domain: |
  (define (domain exam-day) (:requirements :strips :typing :negative-preconditions)
    (:types student paper room teacher)
    (:predicates (seated ?x - student ?y - room) (sat ?x - student ?y - paper) (marked ?x - student ?y - paper) (invigilating ?x - teacher ?y - room) (sealed ?x - paper) (phone-handed-in ?x - student) (unlocked ?x - room) (results-posted))
    (:action unlock :parameters (?r - room)
      :precondition (and (not (unlocked ?r))) :effect (and (unlocked ?r)))
    (:action lock :parameters (?r - room)
      :precondition (and (unlocked ?r)) :effect (and (not (unlocked ?r))))
    (:action seat :parameters (?s - student ?r - room)
      :precondition (and (unlocked ?r)) :effect (and (seated ?s ?r)))
    (:action dismiss :parameters (?s - student ?r - room)
      :precondition (and (seated ?s ?r)) :effect (and (not (seated ?s ?r))))
    (:action hand-in-phone :parameters (?s - student)
      :precondition (and ) :effect (and (phone-handed-in ?s)))
    (:action unseal :parameters (?t - teacher ?p - paper)
      :precondition (and (sealed ?p)) :effect (and (not (sealed ?p))))
    (:action sit :parameters (?s - student ?p - paper ?r - room)
      :precondition (and (seated ?s ?r) (not (sealed ?p))) :effect (and (sat ?s ?p)))
    (:action mark :parameters (?t - teacher ?s - student ?p - paper)
      :precondition (and (sat ?s ?p)) :effect (and (marked ?s ?p)))
    (:action begin-invigilating :parameters (?t - teacher ?r - room)
      :precondition (and (unlocked ?r)) :effect (and (invigilating ?t ?r)))
    (:action stop-invigilating :parameters (?t - teacher ?r - room)
      :precondition (and (invigilating ?t ?r)) :effect (and (not (invigilating ?t ?r))))
    (:action post-results :parameters ()
      :precondition (and ) :effect (and (results-posted)))
    (:action ring-bell :parameters ()
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain exam-day)
    (:objects chloe dev marek - student maths french biology - paper gym library - room ms-reid mr-yilmaz - teacher)
    (:init (sealed maths) (sealed french) (sealed biology) (unlocked library))
    (:goal (and (sat chloe maths) (sat dev french) (results-posted))))
cases:
  "Chloe takes the biology paper.": "FINAL (sat(chloe,biology)) ;; F (sat(chloe,biology))"
  "Every student has to sit maths.": "FINAL ((sat(chloe,maths) & sat(dev,maths) & sat(marek,maths))) ;; F ((sat(chloe,maths) & sat(dev,maths) & sat(marek,maths)))"
  "Dev's French paper is marked by the end.": "FINAL marked(dev,french)"
  "Both rooms are locked at the end of the day.": "FINAL !(unlocked(gym) | unlocked(library))"
  "The results go up.": "FINAL (results-posted) ;; F (results-posted)"
  "Marek is seated in the library at some point.": "F seated(marek,library)"
  "The French paper remains sealed.": "G sealed(french) ;; FINAL sealed(french)"
  "Marek is excused from biology, so he doesn't sit it.": "G !sat(marek,biology)"
  "Mr Yilmaz never invigilates in the gym.": "G !invigilating(mr-yilmaz,gym)"
  "Dev hands in his phone before being seated in the gym.": "!(seated(dev,gym)) U (phone-handed-in(dev)) ;; !(seated(dev,gym)) W (phone-handed-in(dev)) ;; !(seated(dev,gym)) U ((phone-handed-in(dev)) & !(seated(dev,gym))) ;; (!(seated(dev,gym)) U (phone-handed-in(dev))) & F (seated(dev,gym))"
  "Chloe sits French after maths.": "!(sat(chloe,french)) U (sat(chloe,maths)) ;; !(sat(chloe,french)) W (sat(chloe,maths)) ;; !(sat(chloe,french)) U ((sat(chloe,maths)) & !(sat(chloe,french))) ;; (!(sat(chloe,french)) U (sat(chloe,maths))) & F (sat(chloe,french))"
  "Keep the maths paper sealed until everyone is seated in the gym.": "!(!sealed(maths)) W ((seated(chloe,gym) & seated(dev,gym) & seated(marek,gym))) ;; !(!sealed(maths)) U ((seated(chloe,gym) & seated(dev,gym) & seated(marek,gym)))"
  "Results aren't posted until Chloe's maths has been marked.": "!(results-posted) W (marked(chloe,maths)) ;; !(results-posted) U (marked(chloe,maths))"
  "Dev and Marek must not be seated in the library together.": "G !(seated(dev,library) & seated(marek,library))"
  "Dev sits French or biology, one of the two.": "FINAL (sat(dev,french) <-> !sat(dev,biology)) ;; FINAL ((sat(dev,french) | sat(dev,biology))) ;; F ((sat(dev,french) | sat(dev,biology)))"
  "If Marek sits maths, his maths gets marked.": "G ((sat(marek,maths)) -> F (marked(marek,maths))) ;; G ((sat(marek,maths)) -> X F (marked(marek,maths)))"
  "Whenever Chloe is seated in the gym, a teacher is invigilating there.": "G (seated(chloe,gym) -> (invigilating(ms-reid,gym) | invigilating(mr-yilmaz,gym)))"
  "The bell is rung twice, no more and no less.": "F (@ring-bell & X F @ring-bell) & !F (@ring-bell & X F (@ring-bell & X F @ring-bell))"
  "The gym is unlocked at most once.": "!F (unlocked(gym) & F (!unlocked(gym) & F unlocked(gym))) ;; !F (@unlock(gym) & X F @unlock(gym))"
  "Ms Reid unseals the biology paper.": "F @unseal(ms-reid,biology)"
  "Mr Yilmaz doesn't mark any of Chloe's papers.": "G !@mark(mr-yilmaz,chloe,*)"
  "No paper is sat in the library.": "G !@sit(*,*,library)"
  "All the students hand in their phones.": "FINAL ((phone-handed-in(chloe) & phone-handed-in(dev) & phone-handed-in(marek))) ;; F ((phone-handed-in(chloe) & phone-handed-in(dev) & phone-handed-in(marek)))"
  "Ms Reid can't invigilate the gym and the library at the same time.": "G !(invigilating(ms-reid,gym) & invigilating(ms-reid,library))"
  "Chloe gets an A in maths.":
  "Dev has 25% extra time.":
  "Marek sits chemistry.":
  "nobody cheats":
