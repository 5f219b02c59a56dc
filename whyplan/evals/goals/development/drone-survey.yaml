# Voice: questions, as asked of the assistant.
domain: |
  (define (domain survey) (:types drone site)
    (:predicates (at ?d - drone ?s - site) (airborne ?d - drone) (photographed ?s - site) (mapped ?s - site) (data-uploaded ?d - drone))
    (:functions (charge ?d - drone))
    (:action take-off :parameters (?d - drone) :effect (airborne ?d)) (:action land :parameters (?d - drone) :effect (not (airborne ?d)))
    (:action fly :parameters (?d - drone ?a ?b - site) :precondition (and (airborne ?d) (at ?d ?a) (>= (charge ?d) 2))
      :effect (and (not (at ?d ?a)) (at ?d ?b) (decrease (charge ?d) 2)))
    (:action swap-battery :parameters (?d - drone) :effect (assign (charge ?d) 10))
    (:action shoot :parameters (?d - drone ?s - site) :precondition (at ?d ?s) :effect (photographed ?s))
    (:action map :parameters (?d - drone ?s - site) :precondition (at ?d ?s) :effect (mapped ?s))
    (:action upload :parameters (?d - drone) :effect (data-uploaded ?d)))
problem: |
  (define (problem p) (:domain survey) (:objects falcon wren - drone base dam quarry substation - site)
    (:init (at falcon base) (at wren base) (= (charge falcon) 10) (= (charge wren) 6)) (:goal (mapped dam)))
cases:
  Can we get a photo of the quarry too?: F photographed(quarry)
  What if Wren never flies to the substation?: G !at(wren,substation)
  Could both drones be back at base at the end?: FINAL (at(falcon,base) & at(wren,base))
  Is it possible to map the dam before the quarry?: "!mapped(quarry) U mapped(dam)"
  Why isn't the substation mapped?: F mapped(substation)
  How about keeping Falcon's charge above 3 the whole time?: G charge(falcon) > 3
  Would it be possible for the two drones never to be airborne at once?: G !(airborne(falcon) & airborne(wren))
  What would it take to have Falcon upload its data?: F data-uploaded(falcon)
  Can Wren stay at base until the dam is photographed?: at(wren,base) U photographed(dam)
  What if we never swap Wren's battery?: G !@swap-battery(wren)
  Could Falcon visit the dam and then the quarry?: F (at(falcon,dam) & F at(falcon,quarry))
  Can Falcon be landed at the end?: FINAL !airborne(falcon)
  How could every site except the base get photographed?: F photographed(dam) & F photographed(quarry) & F photographed(substation)
  What if Wren takes off at most once?: "!F (airborne(wren) & F (!airborne(wren) & F airborne(wren))) ;; !F (@take-off(wren) & X F @take-off(wren))"
  Can we make sure that whenever Wren is at the quarry it later returns to base?: G (at(wren,quarry) -> F at(wren,base))
  Could we map either the quarry or the substation?: F mapped(quarry) | F mapped(substation)
  Can Wren finish with 4 or more charge?: FINAL charge(wren) >= 4
  Can we photograph the bridge?:
  What if it's too windy?:
  Could Falcon fly higher?:
