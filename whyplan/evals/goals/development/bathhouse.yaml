# Voice: a spa manager who adds a reason to each wish. Model-written and model-labelled.
domain: |
  (define (domain bathhouse)
    (:requirements :strips :negative-preconditions :typing)
    (:types guest area)
    (:predicates (guest-in ?g - guest ?a - area) (showered ?g - guest) (massaged ?g - guest) (has-towel ?g - guest) (paid ?g - guest) (heated ?a - area) (mopped ?a - area))
    (:action go :parameters (?g - guest ?from ?to - area)
      :precondition (and (guest-in ?g ?from))
      :effect (and (not (guest-in ?g ?from)) (guest-in ?g ?to)))
    (:action shower :parameters (?g - guest)
      :precondition (and )
      :effect (and (showered ?g)))
    (:action massage :parameters (?g - guest)
      :precondition (and )
      :effect (and (massaged ?g)))
    (:action take-towel :parameters (?g - guest)
      :precondition (and (not (has-towel ?g)))
      :effect (and (has-towel ?g)))
    (:action return-towel :parameters (?g - guest)
      :precondition (and (has-towel ?g))
      :effect (and (not (has-towel ?g))))
    (:action pay :parameters (?g - guest)
      :precondition (and (not (paid ?g)))
      :effect (and (paid ?g)))
    (:action heat :parameters (?a - area)
      :precondition (and (not (heated ?a)))
      :effect (and (heated ?a)))
    (:action let-cool :parameters (?a - area)
      :precondition (and (heated ?a))
      :effect (and (not (heated ?a))))
    (:action mop :parameters (?a - area)
      :precondition (and )
      :effect (and (mopped ?a))))
problem: |
  (define (problem bathhouse-1) (:domain bathhouse)
    (:objects aino mikko sofia - guest lobby sauna steam-room plunge-pool terrace - area)
    (:init (guest-in aino lobby) (guest-in mikko lobby) (guest-in sofia terrace) (heated sauna))
    (:goal (massaged aino)))
cases:
  "Aino and Mikko have fallen out, so they must never be in the sauna at the same time.": "G !(guest-in(aino,sauna) & guest-in(mikko,sauna))"
  "Sofia gets a manicure, since it's in her package.":
  "We can't massage both Sofia and Mikko.": "!(F massaged(sofia) & F massaged(mikko)) ;; !(F @massage(sofia) & F massaged(mikko)) ;; !(F massaged(sofia) & F @massage(mikko)) ;; !(F @massage(sofia) & F @massage(mikko))"
  "Every time Mikko is in the sauna, he goes to the plunge pool later on.": "G (guest-in(mikko,sauna) -> F guest-in(mikko,plunge-pool)) ;; G (guest-in(mikko,sauna) -> X F guest-in(mikko,plunge-pool))"
  "Mikko gets a massage, because it's his birthday.": "F massaged(mikko) ;; F @massage(mikko)"
  "Aino pays after she has had her massage.": "(!paid(aino) U massaged(aino)) & F paid(aino) ;; (!paid(aino) U (massaged(aino) & !paid(aino))) & F paid(aino) ;; !paid(aino) W massaged(aino) ;; !paid(aino) U massaged(aino) ;; !paid(aino) W (massaged(aino) & !paid(aino)) ;; !paid(aino) U (massaged(aino) & !paid(aino)) ;; F (massaged(aino) & F paid(aino)) ;; F (massaged(aino) & X F paid(aino)) ;; (!@pay(aino) U massaged(aino)) & F @pay(aino) ;; (!paid(aino) U @massage(aino)) & F paid(aino) ;; (!@pay(aino) U @massage(aino)) & F @pay(aino) ;; (!@pay(aino) U (massaged(aino) & !@pay(aino))) & F @pay(aino) ;; (!paid(aino) U (@massage(aino) & !paid(aino))) & F paid(aino) ;; (!@pay(aino) U (@massage(aino) & !@pay(aino))) & F @pay(aino) ;; !@pay(aino) W massaged(aino) ;; !paid(aino) W @massage(aino) ;; !@pay(aino) W @massage(aino) ;; !@pay(aino) U massaged(aino) ;; !paid(aino) U @massage(aino) ;; !@pay(aino) U @massage(aino) ;; !@pay(aino) W (massaged(aino) & !@pay(aino)) ;; !paid(aino) W (@massage(aino) & !paid(aino)) ;; !@pay(aino) W (@massage(aino) & !@pay(aino)) ;; !@pay(aino) U (massaged(aino) & !@pay(aino)) ;; !paid(aino) U (@massage(aino) & !paid(aino)) ;; !@pay(aino) U (@massage(aino) & !@pay(aino)) ;; F (@massage(aino) & F paid(aino)) ;; F (@massage(aino) & X F paid(aino))"
  "At some point Aino should try the plunge pool.": "F guest-in(aino,plunge-pool) ;; F @go(aino,*,plunge-pool)"
  "Either the lobby or the terrace needs to get mopped.": "(F mopped(lobby)) | (F mopped(terrace)) ;; ((F mopped(lobby)) | (F mopped(terrace))) & !((F mopped(lobby)) & (F mopped(terrace))) ;; (F @mop(lobby)) | (F mopped(terrace)) ;; (F mopped(lobby)) | (F @mop(terrace)) ;; (F @mop(lobby)) | (F @mop(terrace)) ;; ((F @mop(lobby)) | (F mopped(terrace))) & !((F @mop(lobby)) & (F mopped(terrace))) ;; ((F mopped(lobby)) | (F @mop(terrace))) & !((F mopped(lobby)) & (F @mop(terrace))) ;; ((F @mop(lobby)) | (F @mop(terrace))) & !((F @mop(lobby)) & (F @mop(terrace)))"
  "Aino visits the sauna, then the terrace, and she never goes in the steam room.": "(F (guest-in(aino,sauna) & F guest-in(aino,terrace))) & G !guest-in(aino,steam-room) ;; (F (guest-in(aino,sauna) & X F guest-in(aino,terrace))) & G !guest-in(aino,steam-room) ;; ((!guest-in(aino,terrace) U guest-in(aino,sauna)) & F guest-in(aino,terrace)) & G !guest-in(aino,steam-room) ;; ((!guest-in(aino,terrace) U (guest-in(aino,sauna) & !guest-in(aino,terrace))) & F guest-in(aino,terrace)) & G !guest-in(aino,steam-room) ;; ((!@go(aino,*,terrace) U @go(aino,*,sauna)) & F @go(aino,*,terrace)) & G !@go(aino,*,steam-room) ;; ((!@go(aino,*,terrace) U (@go(aino,*,sauna) & !@go(aino,*,terrace))) & F @go(aino,*,terrace)) & G !@go(aino,*,steam-room)"
  "The sauna has to stay heated the whole time.": "G heated(sauna)"
  "By the end, every guest has to have paid.": "FINAL (paid(aino) & paid(mikko) & paid(sofia))"
  "Nobody goes in the steam room until it has been mopped.": "!(guest-in(aino,steam-room) | guest-in(mikko,steam-room) | guest-in(sofia,steam-room)) W mopped(steam-room) ;; !(guest-in(aino,steam-room) | guest-in(mikko,steam-room) | guest-in(sofia,steam-room)) U mopped(steam-room)"
  "Once Mikko has paid, he stays out of the sauna.": "G (paid(mikko) -> G !guest-in(mikko,sauna)) ;; G (paid(mikko) -> WX G !guest-in(mikko,sauna)) ;; G (@pay(mikko) -> G !guest-in(mikko,sauna)) ;; G (@pay(mikko) -> WX G !guest-in(mikko,sauna))"
  "Mikko should visit the gym.":
  "Sofia should end up in the lobby, since her taxi comes there.": "FINAL guest-in(sofia,lobby)"
  "Mikko must never go into the steam room, doctor's orders.": "G !guest-in(mikko,steam-room) ;; G !@go(mikko,*,steam-room)"
  "Sofia should visit the sauna or the steam room.": "(F guest-in(sofia,sauna)) | (F guest-in(sofia,steam-room)) ;; ((F guest-in(sofia,sauna)) | (F guest-in(sofia,steam-room))) & !((F guest-in(sofia,sauna)) & (F guest-in(sofia,steam-room))) ;; (F @go(sofia,*,sauna)) | (F guest-in(sofia,steam-room)) ;; (F guest-in(sofia,sauna)) | (F @go(sofia,*,steam-room)) ;; (F @go(sofia,*,sauna)) | (F @go(sofia,*,steam-room)) ;; ((F @go(sofia,*,sauna)) | (F guest-in(sofia,steam-room))) & !((F @go(sofia,*,sauna)) & (F guest-in(sofia,steam-room))) ;; ((F guest-in(sofia,sauna)) | (F @go(sofia,*,steam-room))) & !((F guest-in(sofia,sauna)) & (F @go(sofia,*,steam-room))) ;; ((F @go(sofia,*,sauna)) | (F @go(sofia,*,steam-room))) & !((F @go(sofia,*,sauna)) & (F @go(sofia,*,steam-room)))"
  "Aino must have a towel whenever she is in the sauna.": "G (guest-in(aino,sauna) -> has-towel(aino))"
  "Sofia uses the sauna at most twice, as she is new to it.": "!F (guest-in(sofia,sauna) & F (!guest-in(sofia,sauna) & F (guest-in(sofia,sauna) & F (!guest-in(sofia,sauna) & F guest-in(sofia,sauna))))) ;; !F (@go(sofia,*,sauna) & X F (@go(sofia,*,sauna) & X F @go(sofia,*,sauna)))"
  "At least two guests get a massage.": "F ((massaged(aino) & massaged(mikko)) | (massaged(aino) & massaged(sofia)) | (massaged(mikko) & massaged(sofia)))"
  "Mikko waits in the lobby until the steam room is heated.": "guest-in(mikko,lobby) U heated(steam-room) ;; guest-in(mikko,lobby) W heated(steam-room) ;; guest-in(mikko,lobby) U @heat(steam-room) ;; guest-in(mikko,lobby) W @heat(steam-room)"
  "For hygiene, Sofia showers before she gets in the plunge pool.": "!guest-in(sofia,plunge-pool) U showered(sofia) ;; !guest-in(sofia,plunge-pool) W showered(sofia) ;; !guest-in(sofia,plunge-pool) W (showered(sofia) & !guest-in(sofia,plunge-pool)) ;; !guest-in(sofia,plunge-pool) U (showered(sofia) & !guest-in(sofia,plunge-pool)) ;; (!guest-in(sofia,plunge-pool) U showered(sofia)) & F guest-in(sofia,plunge-pool) ;; (!guest-in(sofia,plunge-pool) U (showered(sofia) & !guest-in(sofia,plunge-pool))) & F guest-in(sofia,plunge-pool) ;; !@go(sofia,*,plunge-pool) U showered(sofia) ;; !guest-in(sofia,plunge-pool) U @shower(sofia) ;; !@go(sofia,*,plunge-pool) U @shower(sofia) ;; !@go(sofia,*,plunge-pool) W showered(sofia) ;; !guest-in(sofia,plunge-pool) W @shower(sofia) ;; !@go(sofia,*,plunge-pool) W @shower(sofia) ;; !@go(sofia,*,plunge-pool) W (showered(sofia) & !@go(sofia,*,plunge-pool)) ;; !guest-in(sofia,plunge-pool) W (@shower(sofia) & !guest-in(sofia,plunge-pool)) ;; !@go(sofia,*,plunge-pool) W (@shower(sofia) & !@go(sofia,*,plunge-pool)) ;; !@go(sofia,*,plunge-pool) U (showered(sofia) & !@go(sofia,*,plunge-pool)) ;; !guest-in(sofia,plunge-pool) U (@shower(sofia) & !guest-in(sofia,plunge-pool)) ;; !@go(sofia,*,plunge-pool) U (@shower(sofia) & !@go(sofia,*,plunge-pool)) ;; (!@go(sofia,*,plunge-pool) U showered(sofia)) & F @go(sofia,*,plunge-pool) ;; (!guest-in(sofia,plunge-pool) U @shower(sofia)) & F guest-in(sofia,plunge-pool) ;; (!@go(sofia,*,plunge-pool) U @shower(sofia)) & F @go(sofia,*,plunge-pool) ;; (!@go(sofia,*,plunge-pool) U (showered(sofia) & !@go(sofia,*,plunge-pool))) & F @go(sofia,*,plunge-pool) ;; (!guest-in(sofia,plunge-pool) U (@shower(sofia) & !guest-in(sofia,plunge-pool))) & F guest-in(sofia,plunge-pool) ;; (!@go(sofia,*,plunge-pool) U (@shower(sofia) & !@go(sofia,*,plunge-pool))) & F @go(sofia,*,plunge-pool)"
  "To save money, the terrace is never heated.": "G !heated(terrace) ;; G !@heat(terrace)"
  "Aino spends no more than ten minutes in the sauna.":
