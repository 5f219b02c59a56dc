# Model-written and model-labelled.
domain: |
  (define (domain allotment) (:requirements :strips :typing :negative-preconditions)
    (:types crop bed tool)
    (:predicates (dug ?x - bed) (weeded ?x - bed) (planted ?x - crop ?y - bed) (watered ?x - crop) (harvested ?x - crop) (in-shed ?x - tool) (shed-locked))
    (:action dig :parameters (?b1 - bed)
      :precondition (and ) :effect (and (dug ?b1)))
    (:action weed :parameters (?b1 - bed)
      :precondition (and ) :effect (and (weeded ?b1)))
    (:action plant :parameters (?c1 - crop ?b2 - bed)
      :precondition (and (dug ?b2)) :effect (and (planted ?c1 ?b2)))
    (:action water :parameters (?c1 - crop)
      :precondition (and ) :effect (and (watered ?c1)))
    (:action harvest :parameters (?c1 - crop)
      :precondition (and (watered ?c1)) :effect (and (harvested ?c1)))
    (:action fetch :parameters (?t1 - tool)
      :precondition (and (in-shed ?t1)) :effect (and (not (in-shed ?t1))))
    (:action put-away :parameters (?t1 - tool)
      :precondition (and ) :effect (and (in-shed ?t1)))
    (:action unlock-shed :parameters ()
      :precondition (and ) :effect (and (not (shed-locked))))
    (:action lock-shed :parameters ()
      :precondition (and ) :effect (and (shed-locked))))
problem: |
  (define (problem one) (:domain allotment)
    (:objects beans leeks tomatoes - crop top-bed bottom-bed - bed spade hoe - tool)
    (:init (in-shed spade) (in-shed hoe) (shed-locked))
    (:goal (and (harvested beans))))
cases:
  "When I go home I should like the shed to be locked.": "FINAL shed-locked"
  "All my tools must be back in the shed at the end, dear.": "FINAL ((in-shed(spade)) & (in-shed(hoe)))"
  "I was hoping to get the leeks planted in the top bed.": "FINAL (planted(leeks,top-bed)) ;; F (planted(leeks,top-bed))"
  "I mustn't forget to water the tomatoes.": "FINAL (watered(tomatoes)) ;; F (watered(tomatoes))"
  "The bottom bed wants weeding at some point.": "FINAL (weeded(bottom-bed)) ;; F (weeded(bottom-bed))"
  "I'd rather not dig the bottom bed at all.": "G !dug(bottom-bed)"
  "Whatever happens, the tomatoes don't go in the top bed.": "G !planted(tomatoes,top-bed)"
  "The spade can just stay in the shed all day.": "G in-shed(spade)"
  "The shed's never to be locked while the hoe is out of it.": "G !(shed-locked & !in-shed(hoe))"
  "I like to weed the top bed before I dig it.": "!(dug(top-bed)) U (weeded(top-bed)) ;; !(dug(top-bed)) W (weeded(top-bed)) ;; !(dug(top-bed)) U ((weeded(top-bed)) & !(dug(top-bed))) ;; !(dug(top-bed)) W ((weeded(top-bed)) & !(dug(top-bed))) ;; (!(dug(top-bed)) U (weeded(top-bed))) & F (dug(top-bed))"
  "When the beans have been harvested, and not before, I'll water the leeks.": "!(watered(leeks)) U (harvested(beans)) ;; !(watered(leeks)) W (harvested(beans)) ;; !(watered(leeks)) U ((harvested(beans)) & !(watered(leeks))) ;; !(watered(leeks)) W ((harvested(beans)) & !(watered(leeks))) ;; (!(watered(leeks)) U (harvested(beans))) & F (watered(leeks))"
  "I shan't harvest anything until both beds are weeded.": "!(((harvested(beans)) | (harvested(leeks)) | (harvested(tomatoes)))) W (((weeded(top-bed)) & (weeded(bottom-bed)))) ;; !(((harvested(beans)) | (harvested(leeks)) | (harvested(tomatoes)))) U (((weeded(top-bed)) & (weeded(bottom-bed))))"
  "Let the hoe stay in the shed until the top bed's been dug.": "(in-shed(hoe)) U (dug(top-bed)) ;; (in-shed(hoe)) W (dug(top-bed))"
  "I can't manage digging both beds.": "!(F dug(top-bed) & F dug(bottom-bed))"
  "The spade and the hoe shouldn't both be out of the shed at once.": "G (in-shed(spade) | in-shed(hoe))"
  "The beans can go in either bed so long as they get planted.": "FINAL (((planted(beans,top-bed)) | (planted(beans,bottom-bed)))) ;; F (((planted(beans,top-bed)) | (planted(beans,bottom-bed))))"
  "If I fetch the spade I must remember to put it away.": "G ((!in-shed(spade)) -> F (in-shed(spade))) ;; G ((!in-shed(spade)) -> X F (in-shed(spade))) ;; G ((@fetch(spade)) -> F (@put-away(spade))) ;; G ((@fetch(spade)) -> X F (@put-away(spade)))"
  "Whenever I plant the leeks, they'll need watering after.": "G ((@plant(leeks,*)) -> F (@water(leeks))) ;; G ((@plant(leeks,*)) -> X F (@water(leeks))) ;; G ((((planted(leeks,top-bed)) | (planted(leeks,bottom-bed)))) -> F (watered(leeks))) ;; G ((((planted(leeks,top-bed)) | (planted(leeks,bottom-bed)))) -> X F (watered(leeks)))"
  "The tomatoes like to be watered twice.": "F ((@water(tomatoes)) & X F (@water(tomatoes))) & !F ((@water(tomatoes)) & X F ((@water(tomatoes)) & X F (@water(tomatoes)))) ;; F ((@water(tomatoes)) & X F (@water(tomatoes)))"
  "I don't want to be unlocking the shed more than once.": "!F ((@unlock-shed) & X F (@unlock-shed)) ;; !F ((!shed-locked) & F (!(!shed-locked) & F (!shed-locked)))"
  "I'll harvest the beans, and I want the shed locked at the end as well.": "(FINAL (harvested(beans))) & FINAL shed-locked ;; (F (harvested(beans))) & FINAL shed-locked"
  "Water everything, but no digging.": "(FINAL (((watered(beans)) & (watered(leeks)) & (watered(tomatoes))))) & G ((!dug(top-bed)) & (!dug(bottom-bed))) ;; (F (((watered(beans)) & (watered(leeks)) & (watered(tomatoes))))) & G ((!dug(top-bed)) & (!dug(bottom-bed)))"
  "Harvest two crops at the very least.": "FINAL ((harvested(beans) & harvested(leeks)) | (harvested(beans) & harvested(tomatoes)) | (harvested(leeks) & harvested(tomatoes))) ;; F ((harvested(beans) & harvested(leeks)) | (harvested(beans) & harvested(tomatoes)) | (harvested(leeks) & harvested(tomatoes)))"
  "Keep the slugs off the beans.":
  "I should like to plant some rhubarb.":
  "The shed needs a coat of paint.":
  "My knees aren't what they were.":
