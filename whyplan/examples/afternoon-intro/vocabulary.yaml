version: 1
objects:
  sam: {name: Sam, synonyms: [the parent]}
  leo: {name: Leo, synonyms: [the son, the boy]}
  home: {name: home, synonyms: [the house]}
  office: {name: the office, synonyms: [work]}
  nursery: {name: the nursery, synonyms: [kindergarten, daycare]}
  high-street: {name: the high street, synonyms: [the shops, town, the supermarket]}
  park: {name: the park, synonyms: [the playground]}
  groceries: {name: the groceries, synonyms: [food, the shopping]}
  team-meeting: {name: the team meeting, synonyms: [the meeting]}
  haircut: {name: the haircut, synonyms: [the hairdresser, the barber]}
  t1600: "16:00"
  t1615: "16:15"
  t1630: "16:30"
  t1645: "16:45"
  t1700: "17:00"
  t1715: "17:15"
  t1730: "17:30"
  t1745: "17:45"
  t1800: "18:00"
  t1815: "18:15"
  t1830: "18:30"
predicates:
  clock: {sentence: "the time is {time}", synonyms: ["it is {time}"]}
  at: "{person} is at {place}"
  in-car: {sentence: "{child} is in the car", synonyms: ["{child} is picked up", "{child} is collected"]}
  bought: "{item} is bought"
  delivered: {sentence: "{item} is delivered"}
  attended:
    sentence: "Sam has been to {appointment}"
    negative: "Sam has not been to {appointment}"
    synonyms: ["Sam attends {appointment}", "Sam goes to {appointment}", "Sam has {appointment}"]
  had-lesson:
    sentence: "{child} is taken to the swimming lesson"
    synonyms: ["{child} goes swimming", "{child} swims"]
  played:
    sentence: "{child} has played"
    negative: "{child} has not played"
    synonyms: ["{child} plays", "{child} plays in the park"]
  dinner-cooked: {sentence: dinner is cooked, synonyms: [Sam cooks dinner, dinner is ready]}
  next: "{later} is a quarter of an hour after {time}"
  road: "the road from {from} to {to} is open"
  sold: "{item} can be bought at {place} at {time}"
  wanted: "{item} is needed at {place}"
  scheduled: "{appointment} is available at {place} from {start} to {end}"
  lesson-starts: "{child} can join the lesson at {place} at {time}"
  ready: "{child} can be picked up from {place} at {time}"
  playtime: "{child} can play at {place} from {start} to {end}"
  cooking-time: "dinner can be cooked from {start} to {end}"
actions:
  drive: "Sam drives from {from} to {to} at {start}"
  wait: "Sam waits from {start} to {end}"
  pick-up: {sentence: "Sam picks up {child} from {place} at {time}", synonyms: ["Sam collects {child}"]}
  bring-home: "Sam brings {child} into the house"
  drop-at-lesson: "Sam drops {child} at {place} at {time}"
  play: "Sam plays with {child} in {place} from {start} to {end}"
  attend: "Sam goes to {appointment} from {start} to {end}"
  buy: "Sam buys {item} at {start}"
  deliver: "Sam hands over {item} at {place}"
  cook: "Sam cooks dinner from {start} to {end}"
