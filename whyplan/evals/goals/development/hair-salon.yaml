# Model-written and model-labelled.
domain: |
  (define (domain hair-salon) (:requirements :strips :typing :negative-preconditions)
    (:types client chair stylist)
    (:predicates (vacant ?x - chair) (sitting ?x - client ?y - chair) (shampooed ?x - client) (haircut-done ?x - client) (dyed ?x - client) (rinsed ?x - client) (floor-swept) (checked-out ?x - client))
    (:action sit :parameters (?c1 - client ?c2 - chair)
      :precondition (and (vacant ?c2)) :effect (and (sitting ?c1 ?c2) (not (vacant ?c2))))
    (:action get-up :parameters (?c1 - client ?c2 - chair)
      :precondition (and (sitting ?c1 ?c2)) :effect (and (not (sitting ?c1 ?c2)) (vacant ?c2)))
    (:action shampoo :parameters (?s1 - stylist ?c2 - client)
      :precondition (and ) :effect (and (shampooed ?c2)))
    (:action cut :parameters (?s1 - stylist ?c2 - client)
      :precondition (and ) :effect (and (haircut-done ?c2)))
    (:action dye :parameters (?s1 - stylist ?c2 - client)
      :precondition (and ) :effect (and (dyed ?c2)))
    (:action rinse :parameters (?c1 - client)
      :precondition (and ) :effect (and (rinsed ?c1)))
    (:action sweep :parameters (?s1 - stylist)
      :precondition (and ) :effect (and (floor-swept)))
    (:action check-out :parameters (?c1 - client)
      :precondition (and ) :effect (and (checked-out ?c1))))
problem: |
  (define (problem one) (:domain hair-salon)
    (:objects dana felix gloria - client window-chair back-chair - chair kim raj - stylist)
    (:init (vacant window-chair) (vacant back-chair))
    (:goal (and (haircut-done dana))))
cases:
  "Okay so by closing I want everybody checked out.": "FINAL (((checked-out(dana)) & (checked-out(felix)) & (checked-out(gloria)))) ;; F (((checked-out(dana)) & (checked-out(felix)) & (checked-out(gloria))))"
  "Oh, and both chairs vacant at the end.": "FINAL ((vacant(window-chair)) & (vacant(back-chair)))"
  "Felix really needs his haircut done.": "FINAL (haircut-done(felix)) ;; F (haircut-done(felix))"
  "Gloria loves the window chair so let her sit there at some point.": "F sitting(gloria,window-chair)"
  "Can Raj be the one who dyes Dana?": "F @dye(raj,dana)"
  "Gloria's allergic, so absolutely no dye for her.": "G !dyed(gloria)"
  "Honestly, never let Kim cut Felix.": "G !@cut(kim,felix)"
  "Let's keep the back chair vacant the whole day.": "G vacant(back-chair)"
  "Raj does all the sweeping, Kim never sweeps.": "G !@sweep(kim) ;; G !@sweep(kim) & F @sweep(raj)"
  "So Dana gets shampooed, and then she gets cut.": "F ((shampooed(dana)) & F (haircut-done(dana))) ;; F ((shampooed(dana)) & X F (haircut-done(dana))) ;; (!(haircut-done(dana)) U (shampooed(dana))) & F (haircut-done(dana)) ;; !(haircut-done(dana)) U (shampooed(dana)) ;; !(haircut-done(dana)) W (shampooed(dana)) ;; !(haircut-done(dana)) U ((shampooed(dana)) & !(haircut-done(dana))) ;; !(haircut-done(dana)) W ((shampooed(dana)) & !(haircut-done(dana)))"
  "Make sure Felix is checked out before Gloria is.": "!(checked-out(gloria)) U (checked-out(felix)) ;; !(checked-out(gloria)) W (checked-out(felix)) ;; !(checked-out(gloria)) U ((checked-out(felix)) & !(checked-out(gloria))) ;; !(checked-out(gloria)) W ((checked-out(felix)) & !(checked-out(gloria))) ;; (!(checked-out(gloria)) U (checked-out(felix))) & F (checked-out(gloria))"
  "Dana can't check out until she's been rinsed.": "!(checked-out(dana)) W (rinsed(dana)) ;; !(checked-out(dana)) U (rinsed(dana))"
  "Keep the window chair vacant until the floor's been swept.": "(vacant(window-chair)) U (floor-swept) ;; (vacant(window-chair)) W (floor-swept)"
  "I don't want Dana getting both a dye and a cut.": "!(F dyed(dana) & F haircut-done(dana))"
  "Felix isn't in the back chair while Gloria's in the window chair.": "G !(sitting(felix,back-chair) & sitting(gloria,window-chair))"
  "Kim or Raj, whoever, shampoos Gloria.": "FINAL (shampooed(gloria)) ;; F (shampooed(gloria)) ;; F @shampoo(*,gloria)"
  "After any cut somebody sweeps.": "G ((@cut) -> F (@sweep)) ;; G ((@cut) -> X F (@sweep)) ;; G ((@cut) -> F (floor-swept)) ;; G ((@cut) -> X F (floor-swept))"
  "Whoever gets dyed has to be rinsed afterwards.": "((G (dyed(dana) -> F rinsed(dana))) & (G (dyed(felix) -> F rinsed(felix))) & (G (dyed(gloria) -> F rinsed(gloria)))) ;; ((G (@dye(*,dana) -> F @rinse(dana))) & (G (@dye(*,felix) -> F @rinse(felix))) & (G (@dye(*,gloria) -> F @rinse(gloria))))"
  "Kim does two cuts at the most.": "!F ((@cut(kim,*)) & X F ((@cut(kim,*)) & X F (@cut(kim,*))))"
  "Rinse Dana twice.": "F ((@rinse(dana)) & X F (@rinse(dana))) & !F ((@rinse(dana)) & X F ((@rinse(dana)) & X F (@rinse(dana)))) ;; F ((@rinse(dana)) & X F (@rinse(dana)))"
  "Dye Felix, plus get the floor swept.": "(FINAL (dyed(felix))) & (FINAL (floor-swept)) ;; (FINAL (dyed(felix))) & (F (floor-swept)) ;; (F (dyed(felix))) & (FINAL (floor-swept)) ;; (F (dyed(felix))) & (F (floor-swept))"
  "Gloria gets her haircut but Raj doesn't do it.": "(FINAL (haircut-done(gloria))) & G !@cut(raj,gloria) ;; (F (haircut-done(gloria))) & G !@cut(raj,gloria)"
  "Nobody checks out without being shampooed first.": "((!checked-out(dana) W shampooed(dana)) & (!checked-out(felix) W shampooed(felix)) & (!checked-out(gloria) W shampooed(gloria)))"
  "Give Gloria a perm.":
  "Offer everyone a coffee.":
  "Dana should love the result.":
  "Hmm, let me think about it.":
