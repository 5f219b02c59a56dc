# The general English of the embedded goal translator. Words are base forms, and none belongs to a particular task.

# Words that carry no meaning in a goal.
filler: >-
  afford dare dear authorised authorized direct verify target deliverable bother hers theirs mine the a an this that these those its his her their our my your own some any each every all is are was were be been being
  am has have had having do does did doing get gets got gotten getting will would shall should can could may might
  i we you me us one ones it please kindly mate guys folks dude just really actually definitely absolutely certainly simply also too well still
  already yet even so very quite fully completely entirely totally properly successfully safely safe sound correctly
  directly right all sure ok okay oh hey hi hello thanks thank cheers well um uh yes yeah now basically ideally
  preferably hopefully obviously somehow anyway though however either both else other such as like which who where what
  there here plan goal want wish like prefer love need require expect hope ask insist demand ensure guarantee
  see check try let make manage able possible case true situation state thing way matter important essential crucial
  vital necessary critical mandatory straight distinct idea rule requirement constraint condition objective aim
  note remember mind add new instead additionally plus again back up down over around about along ahead forward
  itself yourself themselves himself herself single whole entire total altogether overall separate individual particular specific
  given named called numbered number respective proper currently physically strictly explicitly personally duly
  today tonight time times point moment stage occasion order course fact 's first last next own lot bit kind sort
  going gonna supposed meant intended planned scheduled allowed permitted obliged required expected
  nicely neatly exactly precisely indeed truly surely honestly seriously literally necessarily usually

# Verbs and nouns that need a word beside them to mean something.
light: >-
  go come take put give bring set keep leave stay remain use have do get make find turn run work become end start
  sit stand lie rest wait hang happen occur place position locate situate spend pay receive undergo perform carry
  hold show appear fit squeeze include involve handle send move job task trip coat piece unit item round session
  condition status level amount copy portion form process operation step action period while spot area side top
  wear route belong owner origin observe inside board front person sort result data successful complete finish done ready fresh full actual

# Nouns for whoever acts, in a task that leaves them unnamed.
actors: >-
  robot robby arm agent planner hand gripper crane machine player bartender barman driver worker crew team staff operator
  system vehicle car family man guy builder somebody people

# Each line's words can stand for each other.
synonyms:
  - truck lorry van vehicle rig wagon
  - car vehicle auto automobile
  - airplane plane aircraft aeroplane jet airliner
  - ship boat vessel ferry barge
  - lift elevator
  - robot robby bot droid
  - rover robot
  - drone uav quadcopter
  - bike bicycle cycle
  - hoist crane winch
  - hand arm gripper claw
  - package parcel packet box cargo shipment crate item load obj object consignment freight
  - container box crate
  - block cube brick box
  - location place site spot position loc waypoint destination node
  - cell tile square position
  - room chamber
  - city town
  - floor storey level
  - depot warehouse
  - shop store market supermarket
  - shop grocery
  - person people passenger traveller traveler rider individual
  - child kid youngster pupil
  - mum mom mother mummy
  - dad father daddy
  - parent mum mom mother
  - parent dad father
  - grandma granny grandmother gran nan
  - grandpa grandad granddad grandfather
  - doctor physician gp medic doc
  - customer client
  - guest visitor
  - worker employee staff technician
  - activity task job errand chore
  - order job
  - machine station
  - home house
  - office work workplace
  - gym workout exercise fitness
  - soccer football
  - practice training lesson class rehearsal
  - dinner supper
  - meal dish food
  - rubbish trash garbage bin waste
  - laundry washing
  - washer washing
  - lounge livingroom
  - hall hallway corridor
  - bathroom washroom restroom toilet
  - garden yard backyard
  - lawn grass
  - sofa couch
  - fridge refrigerator
  - oven stove cooker
  - tv television telly
  - light lamp
  - boiler heating furnace heater
  - pharmacy chemist drugstore
  - medicine medication drug med pill prescription
  - lab laboratory
  - doc document paperwork
  - harbour harbor port
  - dog puppy
  - shot glass cup
  - cup mug
  - cocktail drink beverage
  - image picture photo photograph snapshot shot imagery pic snap shoot capture film
  - data analysis result reading measurement sample finding information info
  - soil dirt earth ground
  - rock stone
  - objective target
  - instrument sensor device
  - colour color
  - grey gray
  - centre center
  - theatre theater
  - fuel petrol gas diesel gasoline tank
  - battery charge energy power juice
  - money cash fund budget dollar euro pound balance coin
  - cost spend expense
  - time clock hour minute
  - capacity space room
  - stock inventory supply
  - weight load
  - table ground tabletop
  - road route link connection street path edge leg way lane
  - move go drive travel navigate head ride walk fly sail proceed journey relocate traverse cross
  - visit see tour
  - done do finish complete accomplish perform achieve fulfil fulfill execute
  - start begin commence launch initiate
  - doing underway ongoing progress running happening
  - todo pending outstanding undone unfinished
  - end finish stop
  - hold carry grasp grip grab lift clutch
  - pick collect fetch grab lift grasp take gather retrieve
  - load board embark
  - load pick
  - unload drop deliver offload deposit discharge
  - debark disembark alight deplane depart leave exit
  - drop release lower
  - stack pile
  - deliver ship dispatch
  - communicate send transmit report relay upload downlink radio beam broadcast
  - sample collect analyse analyze
  - calibrate tune
  - point aim face turn slew orient look target direct
  - serve feed
  - feed eat
  - serve deliver
  - clean wash scrub rinse tidy wipe mop sweep spotless sanitise sanitize disinfect sterilise sterilize launder
  - vacuum hoover
  - dirty soiled filthy messy unclean
  - paint decorate repaint recolour colour color
  - repair fix mend service
  - broken faulty damaged defective fail
  - install fit mount
  - build construct erect assemble make produce manufacture create fabricate
  - cook prepare prep make bake
  - heat warm hot preheat
  - cool chill cold refrigerate
  - thaw defrost
  - alive survive live
  - kill slay defeat
  - fire burn ablaze
  - safe safety
  - replace change renew swap
  - notify inform tell alert warn contact
  - lend loan borrow
  - catalogue catalog index register log
  - vaccinate immunise immunize inoculate
  - patch update upgrade
  - reboot restart
  - migrate move transfer
  - grade mark score
  - submit file hand
  - print reproduce
  - hire recruit employ
  - invite ask
  - iron press
  - dry dehydrate
  - boil simmer
  - fry saute
  - weld solder
  - dig excavate
  - demolish destroy raze
  - discard dispose dump scrap
  - sort separate
  - measure gauge
  - search sweep
  - guard watch protect
  - dress clothe
  - seat sit
  - clean dust
  - show display exhibit screen
  - cut chop slice dice saw
  - mow cut trim
  - prune trim
  - mix stir blend shake combine
  - fill full refill
  - refuel refill tank
  - charge recharge
  - empty vacant drain unoccupied
  - free available idle unoccupied vacant avail
  - clear uncovered free unobstructed
  - busy occupied engaged use
  - buy purchase shop
  - pay settle
  - book reserve schedule
  - inspect check examine review audit survey verify test
  - scan image
  - treat cure heal
  - discharge release
  - operate surgery operation
  - water irrigate
  - plant sow seed
  - harvest reap pick gather
  - plough plow till
  - fertilise fertilize
  - pack wrap box package
  - label tag
  - lock secure bolt
  - close shut seal closure
  - open ajar
  - on active running activate enable power lit operate run operational online working up
  - off inactive deactivate disable offline down
  - switch turn power
  - connect link attach plug join hook couple wire
  - connect road link adjacent edge path route
  - assign allocate give
  - approve accept sign authorise authorize
  - publish release
  - deploy release rollout
  - rescue save evacuate
  - extinguish douse quench
  - remove clear eliminate
  - contain hold
  - teach instruct
  - learn study memorise memorize know
  - rehearse practise practice
  - meet meeting
  - call phone ring
  - sleep asleep nap
  - wake awake
  - polish buff shine
  - sand smooth
  - drill bore
  - varnish lacquer
  - store stow shelve
  - record film tape shoot
  - park dock berth moor
  - wet damp moist
  - happy satisfied content pleased
  - ready prepared
  - use utilise utilize employ
  - process machine work

# A name in the PDDL, and the words that imply it.
implied:
  at: >-
    to in on into by near visit go move drive travel navigate head ride walk fly sail proceed journey relocate reach
    arrive come enter return stop pass cross deliver bring take send ship transport carry haul drop unload park locate
    situate position place put sit stand wait stay remain rest lie land dock call attend present get transfer dispatch
    stick chuck shove dump shift unmoved reside live climb ferry convey forward run roll swing pop store leave gather meet base station hit touch approach access step
    route occupy venture wander tour explore use through via show deposit push pull drag tow escort accompany fetch spend see
  in: >-
    into inside within on onto aboard onboard at to load board embark carry hold contain put place pick ride enter store
    stick chuck shove pop stow pack transport haul sit travel fly sail take have collect pour cargo passenger
  "on": onto atop top reside above unmoved touch land stack put place sit rest lie stand set pile load carry
  hold: use move gripper arm pick take have hand raise with handle touch
  carry: pick take have in with load transport move handle use touch
  lift: pick take have raise handle
  have: with get take obtain acquire collect gather own possess hold carry capture receive buy pick fetch keep grab
  aboard: in into on onto load board carry ride
  contain: in into inside have fill pour with serve full
  board: in into inside on onto aboard onboard enter ride carry pick take
  load: in into inside on onto aboard onboard carry put
  drive: in into wheel board use operate
  visit: to reach go enter pass stop arrive explore cover at
  deliver: to bring arrive reach receive get send take transport hand
  serve: reach arrive get receive give sandwich destination
  done: arrive happen attend go take make get have run handle sort fit hold occur to visit through over complete work
  perform: happen over hold
  complete: happen attend go take make get have run handle sort fit hold occur through over
  finish: happen attend go take make get have run handle sort fit hold occur through over
  point: at towards toward
  move: use take road visit enter leave
  assign: work handle cover do take on
  use: in with
  run: use
  online: up
  deploy: live run ship push roll install go
  table: unmoved
  full: top
  held: done happen
  clear: empty vacant
  free: empty vacant
  temperature: degree celsius warm

# Each pair is true exactly when the other is false.
opposites:
  - open close
  - on off
  - up down
  - clean dirty
  - free busy
  - wet dry
  - hot cold
  - awake asleep
  - alive dead
  - working broken
  - lit dark
  - lit out
  - full empty
  - occupy empty
  - done todo
  - raw cook
  - hungry feed
  - present absent
  - alive kill
  - alive die
  - fire extinguish
  - clear cover

# Words that deny that something is in a place.
departures: leave exit depart vacate quit abandon away remove unload unstack disembark debark off
leaving: leave exit depart vacate quit
# Words that deny that a thing holds anything.
emptiness: empty vacant unladen bare

# Verbs of passing events. With no word of time, "visits" means at some point, and "is at" means at the end.
passing: >-
  visit pass cross stop call reach go come enter drive travel navigate head ride walk fly sail arrive load board pick
  hold carry grab grasp lift use point aim turn touch hit swing pop tour explore through via attend meet start step
  check land climb venture wander approach access see show spend take run handle gather
# Verbs that open a new order where no punctuation shows it.
orders: visit go move reach head navigate travel proceed drive walk fly arrive return enter stop pass
# Verbs that are over once they have happened, even "by the end".
fleeting: visit pass cross touch tour explore
carrying: take bring drive put drop deliver carry move fetch collect pick transport place
resting: sit stand lie rest wait contain belong face live
# Verbs that leave a thing where it should end up.
settling: deliver bring return put place stack ship send transport store park transfer drop unload

# What a goal cannot be about unless the task has a word for it.
outside: >-
  red green blue yellow orange purple pink black white brown grey gray gold silver
  almost nearly partly fairly respectively meanwhile wherever whichever whether doubt empty
  quick quickly fast faster fastest slow slowly slower speed speedy rapid rapidly soon sooner early earlier earliest late
  latest asap punctual promptly deadline hurry long longer longest short shorter shortest duration
  cheap cheaply cheaper cheapest expensive cost price money dollar euro pound profit budget pay fee toll tax salary wage
  minimise minimize maximise maximize optimal optimise optimize efficient efficiently best better worst most least
  fewest fewer less more many much half percent average often usually rarely mostly probably probability chance likely
  noon midnight morning afternoon evening night tomorrow yesterday weekend week month year day hour minute second clock
  monday tuesday wednesday thursday friday saturday sunday pm dawn dusk sunset sunrise lunchtime dark
  rain snow weather sunny wind storm temperature degree traffic fuel battery weight weigh heavy kg kilogram mile km
  happy sad angry tired bored enjoy fun comfortable quiet quietly noise loud gently carefully careful beautiful pretty
  damage break crash insure sell steal rent hire postpone delay reschedule upside backwards reverse drop limit restrict refuse cease hot cold warm

# Nouns that may stand before a name such as p0 in a task that does not say what p0 is.
classes: >-
  landmark disk disc ring block cube brick box crate package parcel item object truck lorry van vehicle car plane robot person passenger child
  kid location site spot position cell tile square node room city town floor activity task job errand machine ball

# Verbs of actions that take something from place to place.
journeys: left right move go drive travel navigate ride walk fly sail zoom cycle run up down tow cruise jump
roads: road route link connection street path edge leg lane highway corridor passage stretch segment trip

# Words that go with any amount.
amounts: >-
  drop fall dip sink rise climb grow reach hit exceed value count quantity reserve spare leftover available worth level
  read reading equal low high full empty zero positive negative flat drain deplete consume burn contain store carry
  stock supply percent litre liter gallon
clocks: time clock now current hour day
entering: visit reach enter
finishing: done finish complete
peaking: reach hit rise climb drop fall dip exceed
consuming: use spend consume burn expend

# With no place named, these speak of where a thing starts, of its leaving that place, and of where a goal wants it.
origins: origin back return
stirring: move unmoved touch budge shift disturb relocate stir
destinations: deliver destination arrive

# Verbs that name a way of getting somewhere, and verbs of taking out, where the action says more than the state.
conveying: use deliver carry transport handle ship
events: purchase ride trip visit journey stop move run session round go flight leg delivery pass lap attempt use
vehicular: drive fly sail ride bus train taxi bike boat ferry plane
manners: walk cycle swim jump tow hike
unloading: unload unstack disembark debark

# Where a task has an object `a`, it is still the article before these.
after_article: tower stack pile single different second third time point certain later few couple moment total maximum minimum

# Cues that a task may use as words of its own.
borrowed: skip cancel miss omit bypass ban follow maintain forget prevent block period park

# Verbs that only stand in for the verb of another clause.
stand_ins: happens happen comes come follows done

# For sentences that change how things stand at the start.
supposing: suppose assume imagine pretend happen change instead
budgets: budget cost limit allowance spend bound cap afford
raising: more extra additional another increase raise add gain higher bigger larger boost further up
lowering: less fewer minus reduce decrease lower cut lose remove smaller shorter drop down
outages: >-
  down broken break close closed block blocked unavailable offline off out fail faulty sick ill absent missing gone
  flooded impassable shut dead maintenance disable

# Words of predicates that say where something is or what holds it, and words of place that none of those can stand for.
locatives: at in on aboard hold carry contain lift board load drive have
beside: lefthand outside next beside behind below above under between adjacent

# Where a task has an object `i`, it is still the speaker before these.
after_i: want need would like do are am really just wish prefer think also never
