domain: |
  (define (domain crossing) (:requirements :strips :typing) (:types cargo bank)
   (:predicates (on ?c - cargo ?b - bank) (in-boat ?c - cargo) (boat-at ?b - bank) (boat-empty) (fed ?c - cargo))
   (:action row :parameters (?from ?to - bank) :precondition (boat-at ?from) :effect (and (not (boat-at ?from)) (boat-at ?to)))
   (:action embark :parameters (?c - cargo ?b - bank) :precondition (and (on ?c ?b) (boat-at ?b) (boat-empty)) :effect (and (in-boat ?c) (not (on ?c ?b)) (not (boat-empty))))
   (:action land :parameters (?c - cargo ?b - bank) :precondition (and (in-boat ?c) (boat-at ?b)) :effect (and (on ?c ?b) (boat-empty) (not (in-boat ?c))))
   (:action feed :parameters (?c - cargo) :effect (fed ?c)))
problem: |
  (define (problem c) (:domain crossing) (:objects wolf goat cabbage - cargo near-bank far-bank island - bank) (:init (on wolf near-bank) (on goat near-bank) (on cabbage near-bank) (boat-at near-bank) (boat-empty)) (:goal (on goat far-bank)))
cases:
  I want the goat to get to the far bank.: F on(goat,far-bank) ;; FINAL on(goat,far-bank)
  The wolf and the goat must never be on the island together.: G !(on(wolf,island) & on(goat,island))
  Everything has to be on the far bank when the game is over.: FINAL ((on(wolf,far-bank)) & (on(goat,far-bank)) & (on(cabbage,far-bank)))
  The goat goes in the boat first, before the wolf does.: (!(in-boat(wolf)) U (in-boat(goat))) ;; (!(in-boat(wolf)) U (in-boat(goat))) & F (in-boat(wolf)) ;; !(in-boat(wolf)) U ((in-boat(goat)) & !(in-boat(wolf))) ;; !(in-boat(wolf) | in-boat(cabbage)) U in-boat(goat)
  You can only row seven times.: '!F (@row & X F (@row & X F (@row & X F (@row & X F (@row & X F (@row & X F (@row & X F @row)))))))'
  The boat isn't allowed to go to the island.: G !boat-at(island)
  The wolf can't get in the boat until he's been fed.: '!in-boat(wolf) W fed(wolf)'
  Give the goat some food.: F fed(goat)
  If the goat and the cabbage are both on the far bank, the boat has to be there too.: G ((on(goat,far-bank) & on(cabbage,far-bank)) -> boat-at(far-bank))
  The boat comes back to the near bank at the very end, empty.: FINAL (boat-at(near-bank) & boat-empty)
  The cabbage just stays on the near bank forever.: G on(cabbage,near-bank)
  The goat gets two rides in the boat.: (F (in-boat(goat) & F (!in-boat(goat) & F in-boat(goat))) & !F (in-boat(goat) & F (!in-boat(goat) & F (in-boat(goat) & F (!in-boat(goat) & F in-boat(goat)))))) ;; F (in-boat(goat) & F (!in-boat(goat) & F in-boat(goat))) ;; (F (@embark(goat,*) & X F @embark(goat,*)) & !F (@embark(goat,*) & X F (@embark(goat,*) & X F @embark(goat,*))))
  Please don't feed the wolf!: G !fed(wolf)
  When the wolf gets to the far bank he never leaves.: G (on(wolf,far-bank) -> G on(wolf,far-bank))
  Something has to land on the island.: F ((on(wolf,island)) | (on(goat,island)) | (on(cabbage,island))) ;; F @land(*,island)
  The cabbage is the last to reach the far bank.: (!on(cabbage,far-bank) U on(wolf,far-bank)) & (!on(cabbage,far-bank) U on(goat,far-bank)) & F on(cabbage,far-bank) ;; (!on(cabbage,far-bank) U on(wolf,far-bank)) & (!on(cabbage,far-bank) U on(goat,far-bank)) ;; (!on(cabbage,far-bank) U (on(wolf,far-bank) & on(goat,far-bank))) & F on(cabbage,far-bank) ;; !on(cabbage,far-bank) U (on(wolf,far-bank) & on(goat,far-bank))
  The wolf shouldn't finish on the near bank.: FINAL !on(wolf,near-bank)
  No rowing straight from the near bank to the far bank.: G !@row(near-bank,far-bank)
  The goat is never in the boat while it's at the island.: G !(in-boat(goat) & boat-at(island))
  The goat swims across.: null
  The boat doesn't sink.: null
  The chicken gets to the far bank.: null
