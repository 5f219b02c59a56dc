budget: 11
goals:
  - {id: home, text: The ship ends the day in the harbour., formula: FINAL at(harbour), hard: true}
  - {id: plankton, text: Plankton is sampled in the bay., formula: F done(plankton-tow), utility: 2}
  - {id: reef, text: Divers survey the reef., formula: F done(reef-dive), utility: 3}
  - {id: core, text: A sediment core is taken from the trench., formula: F done(sediment-core), utility: 4}
  - {id: map, text: The trench is mapped by sonar., formula: F done(seabed-map), utility: 1}
  - {id: buoy, text: The weather buoy is repaired., formula: F done(buoy-repair), utility: 3}
