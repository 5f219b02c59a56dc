domain: |
  (define (domain holiday) (:requirements :strips :typing) (:types city sight item)
   (:predicates (we-are-in ?c - city) (seen ?s - sight) (located ?s - sight ?c - city) (have ?i - item) (slept-in ?c - city))
   (:action fly :parameters (?from ?to - city) :precondition (we-are-in ?from) :effect (and (not (we-are-in ?from)) (we-are-in ?to)))
   (:action take-train :parameters (?from ?to - city) :precondition (we-are-in ?from) :effect (and (not (we-are-in ?from)) (we-are-in ?to)))
   (:action see :parameters (?s - sight ?c - city) :precondition (and (we-are-in ?c) (located ?s ?c)) :effect (seen ?s))
   (:action buy :parameters (?i - item) :effect (have ?i))
   (:action sleep :parameters (?c - city) :precondition (we-are-in ?c) :effect (slept-in ?c)))
problem: |
  (define (problem h) (:domain holiday) (:objects london paris rome venice milan - city louvre colosseum eiffel-tower grand-canal - sight rail-pass guidebook souvenir - item)
   (:init (we-are-in london) (located louvre paris) (located eiffel-tower paris) (located colosseum rome) (located grand-canal venice)) (:goal (seen louvre)))
cases:
  I've always dreamed of seeing the Colosseum, so that has to be in there.: F seen(colosseum)
  We'd rather not fly at all.: G !@fly
  We need to wind up back in London.: FINAL we-are-in(london)
  Let's do Paris before Rome.: (!(we-are-in(rome)) U (we-are-in(paris))) ;; (!(we-are-in(rome)) U (we-are-in(paris))) & F (we-are-in(rome)) ;; !(we-are-in(rome)) U ((we-are-in(paris)) & !(we-are-in(rome)))
  Skip Milan.: G !we-are-in(milan)
  We shouldn't get on a train until we've bought the rail pass.: '!@take-train W have(rail-pass)'
  I'd love to spend a night in Venice.: F slept-in(venice)
  One flight is okay but no more than that.: '!F (@fly & X F @fly)'
  It's the Louvre or the Eiffel Tower, we don't need both, but at least one.: F seen(louvre) | F seen(eiffel-tower) ;; (F seen(louvre) | F seen(eiffel-tower)) & !(F seen(louvre) & F seen(eiffel-tower))
  If we go to Venice we've got to see the Grand Canal.: F we-are-in(venice) -> F seen(grand-canal) ;; G (we-are-in(venice) -> F seen(grand-canal))
  Pick up a souvenir somewhere along the way.: F have(souvenir)
  We take the train from Rome to Venice.: F @take-train(rome,venice)
  I want to see all the sights!: ((F seen(louvre)) & (F seen(colosseum)) & (F seen(eiffel-tower)) & (F seen(grand-canal)))
  Let's not go through Paris twice.: '!F (we-are-in(paris) & F (!we-are-in(paris) & F we-are-in(paris)))'
  We don't do both Rome and Milan.: '!(F we-are-in(rome) & F we-are-in(milan))'
  Get the guidebook before we see any sights.: ((!seen(louvre)) & (!seen(colosseum)) & (!seen(eiffel-tower)) & (!seen(grand-canal))) U have(guidebook) ;; ((!seen(louvre)) & (!seen(colosseum)) & (!seen(eiffel-tower)) & (!seen(grand-canal))) W have(guidebook)
  No flying into Venice.: G !@fly(*,venice)
  We can pass through Milan, we just never sleep there.: G !slept-in(milan)
  Three or more of the sights get seen.: ((F seen(louvre) & F seen(colosseum) & F seen(eiffel-tower)) | (F seen(louvre) & F seen(colosseum) & F seen(grand-canal)) | (F seen(louvre) & F seen(eiffel-tower) & F seen(grand-canal)) | (F seen(colosseum) & F seen(eiffel-tower) & F seen(grand-canal)))
  After Rome we never go back to Paris.: G (we-are-in(rome) -> G !we-are-in(paris))
  The trip ends in either Rome or Milan.: FINAL (we-are-in(rome) | we-are-in(milan))
  We visit Paris, Venice and Rome in any order.: ((F we-are-in(paris)) & (F we-are-in(venice)) & (F we-are-in(rome)))
  We eat really good pizza in Rome.: null
  Let's stop in Barcelona.: null
  We rent a car in Milan.: null
  Keep the hotels cheap.: null
