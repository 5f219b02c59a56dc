version: 1
objects:
  lander: {name: the lander, synonyms: [the base]}
  plain: the plain
  dunes: {name: the dunes, synonyms: [the sand]}
  ridge: {name: the ridge, synonyms: [the hill]}
  crater: the crater
  riverbed: {name: the riverbed, synonyms: [the river]}
  cave: the cave
predicates:
  at: {sentence: "the rover is at {site}", synonyms: ["the rover visits {site}"]}
  drill-empty: the drill is empty
  carrying: "the rover is carrying rock from {sample}"
  analysed: {sentence: "rock from {sample} is analysed", synonyms: ["the sample from {sample} is analysed"]}
  photographed: {sentence: "{subject} is photographed", synonyms: ["a photo of {subject} is taken"]}
  sent: {sentence: "a photo of {subject} is sent to Earth", synonyms: ["a picture of {subject} is transmitted"]}
  track: "the track from {from} to {to} is passable"
  has-rock: "{site} has rock worth drilling"
  has-lab: "{site} has a working laboratory"
  has-signal: "{site} has radio contact with Earth"
  visible: "{subject} is visible from {from}"
functions:
  effort: {name: "the charge needed to drive from {from} to {to}", unit: units}
actions:
  drive: "the rover drives from {from} to {to}"
  drill: "the rover drills a sample at {site}"
  analyse: "the laboratory analyses the rock from {sample}"
  photograph: "the rover photographs {subject} from {from}"
  send: "the rover sends the photo of {subject} from {from}"
