# Voice: short commands.
domain: |
  (define (domain library) (:types book shelf reader)
    (:predicates (on-shelf ?b - book ?s - shelf) (on-trolley ?b - book) (lent-to ?b - book ?r - reader) (catalogued ?b - book)
      (repaired ?b - book) (notified ?r - reader) (desk-staffed))
    (:action unshelve :parameters (?b - book ?s - shelf) :precondition (on-shelf ?b ?s) :effect (and (not (on-shelf ?b ?s)) (on-trolley ?b)))
    (:action shelve :parameters (?b - book ?s - shelf) :precondition (on-trolley ?b) :effect (and (on-shelf ?b ?s) (not (on-trolley ?b))))
    (:action lend :parameters (?b - book ?r - reader) :precondition (on-trolley ?b) :effect (and (lent-to ?b ?r) (not (on-trolley ?b))))
    (:action take-back :parameters (?b - book ?r - reader) :precondition (lent-to ?b ?r) :effect (and (not (lent-to ?b ?r)) (on-trolley ?b)))
    (:action catalogue :parameters (?b - book) :effect (catalogued ?b)) (:action repair :parameters (?b - book) :effect (repaired ?b))
    (:action notify :parameters (?r - reader) :effect (notified ?r))
    (:action staff-desk :effect (desk-staffed)) (:action leave-desk :effect (not (desk-staffed))))
problem: |
  (define (problem p) (:domain library) (:objects atlas dictionary cookbook - book top-shelf bottom-shelf - shelf noor pavel - reader)
    (:init (on-shelf atlas top-shelf) (on-shelf dictionary bottom-shelf) (on-trolley cookbook) (desk-staffed)) (:goal (catalogued cookbook)))
cases:
  Catalogue the cookbook.: F catalogued(cookbook)
  Lend the atlas to Noor.: F lent-to(atlas,noor) ;; FINAL lent-to(atlas,noor)
  Never lend out the dictionary.: G !(lent-to(dictionary,noor) | lent-to(dictionary,pavel))
  End with the cookbook on the bottom shelf.: FINAL on-shelf(cookbook,bottom-shelf)
  Keep the desk staffed.: G desk-staffed
  Mend the atlas before lending it to Pavel.: "!lent-to(atlas,pavel) U repaired(atlas) ;; !lent-to(atlas,pavel) W repaired(atlas)"
  Leave nothing on the trolley at the end.: FINAL !(on-trolley(atlas) | on-trolley(dictionary) | on-trolley(cookbook))
  Notify both readers.: F notified(noor) & F notified(pavel)
  Never have the atlas and the dictionary on the trolley together.: G !(on-trolley(atlas) & on-trolley(dictionary))
  Don't shelve the cookbook until it's catalogued.: "!(on-shelf(cookbook,top-shelf) | on-shelf(cookbook,bottom-shelf)) W catalogued(cookbook)"
  Put the atlas on the trolley at most once.: "!F (on-trolley(atlas) & F (!on-trolley(atlas) & F on-trolley(atlas)))"
  Keep the cookbook off the top shelf.: G !on-shelf(cookbook,top-shelf)
  Repair every book.: F repaired(atlas) & F repaired(dictionary) & F repaired(cookbook)
  After lending the cookbook to Pavel, notify him.: G (lent-to(cookbook,pavel) -> F notified(pavel)) ;; F (lent-to(cookbook,pavel) & F notified(pavel))
  Tell Noor or Pavel.: F notified(noor) | F notified(pavel)
  Give Pavel no more than one book at a time.: G !((lent-to(atlas,pavel) & lent-to(dictionary,pavel)) | (lent-to(atlas,pavel) & lent-to(cookbook,pavel)) | (lent-to(dictionary,pavel) & lent-to(cookbook,pavel)))
  Do not take the dictionary off the bottom shelf.: G on-shelf(dictionary,bottom-shelf)
  Order a new encyclopedia.:
  Fine Pavel.:
  Put the atlas on the middle shelf.:
