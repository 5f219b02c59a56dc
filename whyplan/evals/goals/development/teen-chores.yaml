domain: |
  (define (domain weekend) (:requirements :strips :typing) (:types kid subject room pet)
   (:predicates (homeworkDone ?k - kid ?s - subject) (tidy ?r - room) (fed ?p - pet) (gaming ?k - kid) (hasPhone ?k - kid) (inBed ?k - kid) (showered ?k - kid))
   (:action doHomework :parameters (?k - kid ?s - subject) :effect (homeworkDone ?k ?s))
   (:action tidyUp :parameters (?k - kid ?r - room) :effect (tidy ?r))
   (:action feed :parameters (?k - kid ?p - pet) :effect (fed ?p))
   (:action startGaming :parameters (?k - kid) :effect (gaming ?k)) (:action stopGaming :parameters (?k - kid) :effect (not (gaming ?k)))
   (:action givePhone :parameters (?k - kid) :effect (hasPhone ?k)) (:action confiscatePhone :parameters (?k - kid) :effect (not (hasPhone ?k)))
   (:action shower :parameters (?k - kid) :effect (showered ?k))
   (:action goToBed :parameters (?k - kid) :effect (inBed ?k)))
problem: |
  (define (problem w) (:domain weekend) (:objects jayden chloe - kid math spanish - subject garage kitchen den - room hamster goldfish - pet) (:init (hasPhone chloe)) (:goal (tidy den)))
cases:
  No gaming for Jayden until his math homework is done.: '!gaming(jayden) W homeworkDone(jayden,math)'
  Both kids are in bed at the end of the night.: FINAL (inBed(jayden) & inBed(chloe))
  Somebody feed the hamster!: F fed(hamster)
  Chloe can't have her phone while she's in bed.: G (inBed(chloe) -> !hasPhone(chloe))
  Jayden showers before going to bed.: (!(inBed(jayden)) U (showered(jayden))) ;; (!(inBed(jayden)) U (showered(jayden))) & F (inBed(jayden)) ;; !(inBed(jayden)) U ((showered(jayden)) & !(inBed(jayden))) ;; !inBed(jayden) W showered(jayden)
  Chloe finishes all of her homework.: F homeworkDone(chloe,math) & F homeworkDone(chloe,spanish)
  I want the garage and the den tidied.: F tidy(garage) & F tidy(den)
  Jayden's the one who tidies the kitchen.: F @tidyUp(jayden,kitchen)
  There's one console, so Jayden and Chloe aren't ever gaming at the same time.: G !(gaming(jayden) & gaming(chloe))
  Jayden doesn't get his phone, period.: G !hasPhone(jayden)
  Feed the goldfish once and only once.: (F @feed(*,goldfish) & !F (@feed(*,goldfish) & X F @feed(*,goldfish)))
  Chloe gets to game at some point.: F gaming(chloe)
  Take Chloe's phone away.: F !hasPhone(chloe) ;; FINAL !hasPhone(chloe) ;; F @confiscatePhone(chloe)
  If Jayden starts gaming he's gotta stop eventually.: G (gaming(jayden) -> F !gaming(jayden)) ;; G (@startGaming(jayden) -> F @stopGaming(jayden))
  At least one room gets cleaned up.: ((F tidy(garage)) | (F tidy(kitchen)) | (F tidy(den)))
  Chloe keeps her phone the whole time.: G hasPhone(chloe)
  Jayden is not allowed to feed any of the pets.: G !@feed(jayden,*)
  Neither kid goes to bed before the pets are fed.: (!inBed(jayden) & !inBed(chloe)) W (fed(hamster) & fed(goldfish)) ;; (!inBed(jayden) & !inBed(chloe)) U (fed(hamster) & fed(goldfish))
  Two gaming sessions max for Chloe.: '!F (gaming(chloe) & F (!gaming(chloe) & F (gaming(chloe) & F (!gaming(chloe) & F gaming(chloe))))) ;; !F (@startGaming(chloe) & X F (@startGaming(chloe) & X F @startGaming(chloe)))'
  Jayden does Spanish or math, his pick.: F homeworkDone(jayden,spanish) | F homeworkDone(jayden,math)
  Chloe only gets to game if the den is tidy.: G (gaming(chloe) -> tidy(den)) ;; F gaming(chloe) -> F tidy(den)
  Everyone takes a shower.: F showered(jayden) & F showered(chloe)
  Jayden mows the lawn.: null
  Chloe does her chemistry homework.: null
  The kids don't argue.: null
  Jayden games for under an hour.: null
