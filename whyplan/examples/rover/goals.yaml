budget: 55
goals:
  - {id: crater-rock, text: Rock from the crater is analysed., formula: F analysed(crater), utility: 3}
  - {id: riverbed-rock, text: Rock from the riverbed is analysed., formula: F analysed(riverbed), utility: 4}
  - {id: cave-rock, text: Rock from the cave is analysed., formula: F analysed(cave), utility: 5}
  - {id: crater-photo, text: A photo of the crater is sent to Earth., formula: F sent(crater), utility: 2}
  - {id: dunes-photo, text: A photo of the dunes is sent to Earth., formula: F sent(dunes), utility: 1}
  - {id: cave-photo, text: A photo of the cave is sent to Earth., formula: F sent(cave), utility: 3}
  - {id: ridge, text: The rover climbs the ridge., formula: F at(ridge), utility: 2}
  - {id: no-dunes, text: The rover never drives into the dunes., formula: G !at(dunes), utility: 2}
  - {id: parked, text: The rover ends the day at the lander., formula: FINAL at(lander), utility: 3}
  - {id: light-climb, text: The rover never carries a sample on the ridge., utility: 1,
     formula: G (at(ridge) -> drill-empty)}
