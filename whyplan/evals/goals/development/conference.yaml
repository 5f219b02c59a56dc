# Voice: questions, as asked of the assistant.
domain: |
  (define (domain conference) (:types talk room speaker)
    (:predicates (held-in ?t - talk ?r - room) (recorded ?t - talk) (speaker-at ?s - speaker ?r - room) (registered ?s - speaker)
      (projector-on ?r - room) (lunch-served))
    (:functions (badges))
    (:action hold :parameters (?t - talk ?r - room) :effect (held-in ?t ?r)) (:action record :parameters (?t - talk) :effect (recorded ?t))
    (:action go :parameters (?s - speaker ?a ?b - room) :precondition (speaker-at ?s ?a) :effect (and (not (speaker-at ?s ?a)) (speaker-at ?s ?b)))
    (:action register :parameters (?s - speaker) :precondition (>= (badges) 1) :effect (and (registered ?s) (decrease (badges) 1)))
    (:action switch-on :parameters (?r - room) :effect (projector-on ?r)) (:action switch-off :parameters (?r - room) :effect (not (projector-on ?r)))
    (:action serve-lunch :effect (lunch-served)))
problem: |
  (define (problem p) (:domain conference) (:objects keynote tutorial panel - talk auditorium foyer seminar-room - room chen dubois - speaker)
    (:init (speaker-at chen foyer) (speaker-at dubois foyer) (= (badges) 3)) (:goal (recorded keynote)))
cases:
  Can the keynote be held in the auditorium?: F held-in(keynote,auditorium)
  What if the panel isn't recorded?: G !recorded(panel)
  Could we serve lunch before the tutorial is recorded?: "!recorded(tutorial) U lunch-served"
  Why isn't Dubois registered?: F registered(dubois)
  Is it possible that Chen never enters the seminar room?: G !speaker-at(chen,seminar-room)
  Can all projectors be off at the end?: FINAL (!projector-on(auditorium) & !projector-on(foyer) & !projector-on(seminar-room))
  How about recording every talk?: F recorded(keynote) & F recorded(tutorial) & F recorded(panel)
  What if Chen and Dubois are never in the auditorium at the same time?: G !(speaker-at(chen,auditorium) & speaker-at(dubois,auditorium))
  Could Chen stay in the foyer until lunch is served?: speaker-at(chen,foyer) U lunch-served
  Can we have at least 2 badges left at the end?: FINAL badges >= 2
  What would happen if no talk is held in the foyer?: G !(held-in(keynote,foyer) | held-in(tutorial,foyer) | held-in(panel,foyer))
  Can both speakers end up in the auditorium?: FINAL (speaker-at(chen,auditorium) & speaker-at(dubois,auditorium))
  Could the tutorial take place in either the seminar room or the auditorium?: F held-in(tutorial,seminar-room) | F held-in(tutorial,auditorium)
  What if Dubois can't go to the auditorium without registering first?: "!speaker-at(dubois,auditorium) W registered(dubois)"
  Is there a plan where the auditorium's projector is on whenever Chen is there?: G (speaker-at(chen,auditorium) -> projector-on(auditorium))
  Can Dubois visit the seminar room twice?: F (speaker-at(dubois,seminar-room) & F (!speaker-at(dubois,seminar-room) & F speaker-at(dubois,seminar-room)))
  How do we get lunch served?: F lunch-served
  Can we add a poster session?:
  What if Chen's flight is late?:
  Could the keynote be streamed?:
