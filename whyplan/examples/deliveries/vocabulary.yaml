version: 1
objects:
  depot: {name: the depot, synonyms: [the base]}
  bakery: the bakery
  market: the market
  bridge: the bridge
  school: the school
  hospital: {name: the hospital, synonyms: [the clinic]}
  library: the library
  farm: the farm
  bread: the bread
  flowers: the flowers
  medicine: {name: the medicine, synonyms: [the drugs]}
  books: the books
  paint: the paint
  eggs: the eggs
  cake: the cake
  none: no parcels
  one: one parcel
  two: two parcels
  three: three parcels
predicates:
  van-at: {sentence: "the van is at {place}", synonyms: ["the van visits {place}"]}
  waiting: "{parcel} is waiting at {place}"
  in-van: {sentence: "{parcel} is in the van", synonyms: ["the van carries {parcel}"]}
  delivered: {sentence: "{parcel} is delivered", synonyms: ["{parcel} arrives"]}
  free-space: "the van has room for {amount}"
  road: "the road from {from} to {to} is open"
  addressed: "{parcel} is addressed to {place}"
  one-more: "one more than {less} is {more}"
functions:
  distance: {name: "the distance from {from} to {to}", unit: km}
actions:
  drive: "the van drives from {from} to {to}"
  load: {sentence: "the driver loads {parcel} at {place}", synonyms: ["the van picks up {parcel}"]}
  deliver: "the driver delivers {parcel} to {place}"
