# Voice: short commands.
domain: |
  (define (domain housekeeping) (:types room maid guest)
    (:predicates (clean ?r - room) (bed-made ?r - room) (minibar-stocked ?r - room) (occupied-by ?r - room ?g - guest)
      (maid-in ?m - maid ?r - room) (checked-out ?g - guest) (laundry-running))
    (:action go :parameters (?m - maid ?a ?b - room) :precondition (maid-in ?m ?a) :effect (and (not (maid-in ?m ?a)) (maid-in ?m ?b)))
    (:action clean-room :parameters (?m - maid ?r - room) :precondition (maid-in ?m ?r) :effect (clean ?r))
    (:action make-bed :parameters (?r - room) :effect (bed-made ?r)) (:action stock :parameters (?r - room) :effect (minibar-stocked ?r))
    (:action check-in :parameters (?g - guest ?r - room) :effect (and (occupied-by ?r ?g) (not (clean ?r))))
    (:action check-out :parameters (?g - guest ?r - room) :precondition (occupied-by ?r ?g) :effect (and (not (occupied-by ?r ?g)) (checked-out ?g)))
    (:action start-laundry :effect (laundry-running)) (:action stop-laundry :effect (not (laundry-running))))
problem: |
  (define (problem p) (:domain housekeeping) (:objects room101 room102 suite - room rita jo - maid okafor lindqvist - guest)
    (:init (maid-in rita room101) (maid-in jo room101) (occupied-by suite okafor)) (:goal (clean suite)))
cases:
  Have the suite clean at the end.: FINAL clean(suite)
  Make the bed in room 101.: F bed-made(room101)
  Restock every minibar.: F minibar-stocked(room101) & F minibar-stocked(room102) & F minibar-stocked(suite)
  Keep Jo out of the suite.: G !maid-in(jo,suite)
  Check Okafor out.: F checked-out(okafor)
  Don't let Lindqvist occupy room 102 until it is clean.: "!occupied-by(room102,lindqvist) W clean(room102)"
  Clean room 101 before room 102.: "!clean(room102) U clean(room101)"
  Never have both maids in the suite at once.: G !(maid-in(rita,suite) & maid-in(jo,suite))
  Run the laundry at least once.: F laundry-running
  Finish with the laundry stopped.: FINAL !laundry-running
  Never send Rita into the suite while Okafor occupies it.: G !(maid-in(rita,suite) & occupied-by(suite,okafor))
  Send Rita to room 102, then to the suite.: F (maid-in(rita,room102) & F maid-in(rita,suite))
  Start the laundry no more than twice.: "!F (@start-laundry & X F (@start-laundry & X F @start-laundry)) ;; !F (laundry-running & F (!laundry-running & F (laundry-running & F (!laundry-running & F laundry-running))))"
  After Okafor checks out, clean the suite.: G (checked-out(okafor) -> F clean(suite)) ;; F (checked-out(okafor) & F clean(suite))
  Leave room 101 unoccupied at all times.: G !(occupied-by(room101,okafor) | occupied-by(room101,lindqvist))
  Stock the minibar in the suite or in room 102.: F minibar-stocked(suite) | F minibar-stocked(room102)
  Do not let Jo clean the suite.: G !@clean-room(jo,suite)
  Clean room 205.:
  Fix the shower in the suite.:
  Bring Okafor breakfast.:
