# Model-written and model-labelled.
domain: |
  (define (domain newsroom) (:requirements :strips :typing :negative-preconditions)
    (:types story journalist page)
    (:predicates (drafted ?x - story) (fact-checked ?x - story) (edited ?x - story) (cleared-by-legal ?x - story) (on-page ?x - story ?y - page) (published-online ?x - story) (spiked ?x - story) (assigned ?x - journalist ?y - story) (printed ?x - page) (in-office ?x - journalist))
    (:action assign :parameters (?j - journalist ?s - story)
      :precondition (and ) :effect (and (assigned ?j ?s)))
    (:action write :parameters (?j - journalist ?s - story)
      :precondition (and (assigned ?j ?s)) :effect (and (drafted ?s)))
    (:action fact-check :parameters (?j - journalist ?s - story)
      :precondition (and (drafted ?s) (in-office ?j)) :effect (and (fact-checked ?s)))
    (:action edit :parameters (?j - journalist ?s - story)
      :precondition (and (drafted ?s) (in-office ?j)) :effect (and (edited ?s)))
    (:action clear :parameters (?s - story)
      :precondition (and (drafted ?s)) :effect (and (cleared-by-legal ?s)))
    (:action place :parameters (?s - story ?p - page)
      :precondition (and (drafted ?s) (not (printed ?p))) :effect (and (on-page ?s ?p)))
    (:action pull :parameters (?s - story ?p - page)
      :precondition (and (on-page ?s ?p) (not (printed ?p))) :effect (and (not (on-page ?s ?p))))
    (:action publish :parameters (?s - story)
      :precondition (and (drafted ?s)) :effect (and (published-online ?s)))
    (:action spike :parameters (?s - story)
      :precondition (and ) :effect (and (spiked ?s)))
    (:action print :parameters (?p - page)
      :precondition (and ) :effect (and (printed ?p)))
    (:action go-out :parameters (?j - journalist)
      :precondition (and (in-office ?j)) :effect (and (not (in-office ?j))))
    (:action come-back :parameters (?j - journalist)
      :precondition (and (not (in-office ?j))) :effect (and (in-office ?j)))
    (:action hold-meeting :parameters ()
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain newsroom)
    (:objects flood-story budget-story obituary match-report - story priya dan moira - journalist front-page back-page - page)
    (:init (in-office priya) (in-office dan) (in-office moira) (drafted obituary))
    (:goal (and (printed front-page) (on-page flood-story front-page))))
cases:
  "Flood story on the front page.": "FINAL (on-page(flood-story,front-page)) ;; F (on-page(flood-story,front-page))"
  "Match report: back page, never the front.": "FINAL on-page(match-report,back-page) & G !on-page(match-report,front-page) ;; F on-page(match-report,back-page) & G !on-page(match-report,front-page)"
  "Get the obituary online.": "FINAL (published-online(obituary)) ;; F (published-online(obituary))"
  "Don't you dare spike the budget story.": "G !spiked(budget-story)"
  "Both pages printed.": "FINAL ((printed(front-page) & printed(back-page))) ;; F ((printed(front-page) & printed(back-page)))"
  "Moira doesn't leave the office.": "G in-office(moira)"
  "There's always someone in the office.": "G (in-office(priya) | in-office(dan) | in-office(moira))"
  "Put Dan on the match report.": "FINAL (assigned(dan,match-report)) ;; F (assigned(dan,match-report))"
  "Priya writes the flood story.": "F @write(priya,flood-story)"
  "Legal clears the budget story before it's published online.": "!(published-online(budget-story)) U (cleared-by-legal(budget-story)) ;; !(published-online(budget-story)) W (cleared-by-legal(budget-story)) ;; !(published-online(budget-story)) U ((cleared-by-legal(budget-story)) & !(published-online(budget-story))) ;; (!(published-online(budget-story)) U (cleared-by-legal(budget-story))) & F (published-online(budget-story))"
  "No printing the front page till the flood story's been fact-checked.": "!(printed(front-page)) W (fact-checked(flood-story)) ;; !(printed(front-page)) U (fact-checked(flood-story))"
  "Back page is printed after the front page.": "!(printed(back-page)) U (printed(front-page)) ;; !(printed(back-page)) W (printed(front-page)) ;; !(printed(back-page)) U ((printed(front-page)) & !(printed(back-page))) ;; (!(printed(back-page)) U (printed(front-page))) & F (printed(back-page))"
  "Priya can't be assigned both the flood story and the budget story.": "G !(assigned(priya,flood-story) & assigned(priya,budget-story))"
  "Publish the obituary or spike it.": "F published-online(obituary) | F spiked(obituary)"
  "If Dan goes out he has to come back.": "G ((!in-office(dan)) -> F (in-office(dan))) ;; G ((!in-office(dan)) -> X F (in-office(dan))) ;; G ((@go-out(dan)) -> F (@come-back(dan))) ;; G ((@go-out(dan)) -> X F (@come-back(dan)))"
  "One meeting, tops.": "!F (@hold-meeting & X F @hold-meeting)"
  "No meetings.": "G !@hold-meeting"
  "Dan doesn't edit anything.": "G !@edit(dan,*)"
  "Moira or Priya fact-checks the budget story.": "F (@fact-check(moira,budget-story) | @fact-check(priya,budget-story))"
  "Once the flood story is on the front page, it stays.": "G (on-page(flood-story,front-page) -> G on-page(flood-story,front-page))"
  "Every story drafted and none spiked.": "FINAL ((drafted(flood-story) & drafted(budget-story) & drafted(obituary) & drafted(match-report)) & !(spiked(flood-story) | spiked(budget-story) | spiked(obituary) | spiked(match-report)))"
  "Nothing gets pulled from the back page.": "G !@pull(*,back-page)"
  "Hold a meeting while Priya's in the office.": "F (@hold-meeting & in-office(priya)) ;; G (@hold-meeting -> in-office(priya))"
  "The match report goes online only if it's edited.": "G (published-online(match-report) -> edited(match-report)) ;; F published-online(match-report) -> F edited(match-report)"
  "Flood story under 800 words.":
  "Front page printed by 11pm.":
  "Dan interviews the mayor.":
  "Why was the obituary spiked?":
