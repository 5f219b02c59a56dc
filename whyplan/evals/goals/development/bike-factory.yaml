# Voice: a planner whose first language is not English.
domain: |
  (define (domain assembly-line) (:types frame station colour)
    (:predicates (at-station ?f - frame ?s - station) (welded ?f - frame) (painted ?f - frame ?c - colour) (wheels-fitted ?f - frame)
      (tested ?f - frame) (packed ?f - frame) (station-busy ?s - station))
    (:functions (bolts))
    (:action convey :parameters (?f - frame ?a ?b - station) :precondition (at-station ?f ?a)
      :effect (and (not (at-station ?f ?a)) (at-station ?f ?b) (station-busy ?b) (not (station-busy ?a))))
    (:action weld :parameters (?f - frame) :effect (welded ?f)) (:action paint :parameters (?f - frame ?c - colour) :effect (painted ?f ?c))
    (:action fit-wheels :parameters (?f - frame) :precondition (>= (bolts) 4) :effect (and (wheels-fitted ?f) (decrease (bolts) 4)))
    (:action test :parameters (?f - frame) :effect (tested ?f)) (:action pack :parameters (?f - frame) :effect (packed ?f)))
problem: |
  (define (problem p) (:domain assembly-line) (:objects frame1 frame2 frame3 - frame intake paint-booth test-rig dispatch - station red black - colour)
    (:init (at-station frame1 intake) (at-station frame2 intake) (at-station frame3 intake) (= (bolts) 12)) (:goal (packed frame1)))
cases:
  Frame 1 must be packed in the end.: FINAL packed(frame1)
  Frame 2 is to be painted in red colour.: F painted(frame2,red)
  It is necessary that frame 3 is welded before it is painted black.: "!painted(frame3,black) U welded(frame3) ;; !painted(frame3,black) W welded(frame3)"
  Never the frame 1 is painted black.: G !painted(frame1,black)
  We must have always minimum 4 bolts.: G bolts >= 4
  The wheels are mounted on frame 2.: F wheels-fitted(frame2)
  Frame 1 and frame 2 cannot be in the paint booth in the same time.: G !(at-station(frame1,paint-booth) & at-station(frame2,paint-booth))
  All the frames are arriving to dispatch at the end.: FINAL (at-station(frame1,dispatch) & at-station(frame2,dispatch) & at-station(frame3,dispatch))
  It is forbidden to pack frame 3 until it is tested.: "!packed(frame3) W tested(frame3)"
  Each time when frame 1 is at the test rig, after it must go to dispatch.: G (at-station(frame1,test-rig) -> F at-station(frame1,dispatch))
  The test rig is not busy at the end.: FINAL !station-busy(test-rig)
  Frame 3 is staying at intake all the time.: G at-station(frame3,intake)
  At least one frame gets tested.: F tested(frame1) | F tested(frame2) | F tested(frame3)
  Frame 2 passes by the paint booth only one time.: "!F (at-station(frame2,paint-booth) & F (!at-station(frame2,paint-booth) & F at-station(frame2,paint-booth))) ;; F at-station(frame2,paint-booth) & !F (at-station(frame2,paint-booth) & F (!at-station(frame2,paint-booth) & F at-station(frame2,paint-booth)))"
  Frame 1 is not painted both red and black.: "!(F painted(frame1,red) & F painted(frame1,black))"
  If frame 2 is packed then also frame 3 is packed.: F packed(frame2) -> F packed(frame3)
  First we weld frame 1 and then we test it.: F (welded(frame1) & F tested(frame1)) ;; (!tested(frame1) U welded(frame1)) & F tested(frame1)
  Frame 1 is painted green.:
  The saddle is fitted on frame 2.:
  Production costs are low.:
