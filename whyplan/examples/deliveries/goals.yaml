budget: 30
goals:
  - {id: medicine, text: The medicine reaches the hospital., formula: F delivered(medicine), utility: 5}
  - {id: bread, text: The bread reaches the school., formula: F delivered(bread), utility: 3}
  - {id: cake, text: The cake reaches the library., formula: F delivered(cake), utility: 2}
  - {id: flowers, text: The flowers reach the hospital., formula: F delivered(flowers), utility: 1}
  - {id: books, text: The books reach the school., formula: F delivered(books), utility: 2}
  - {id: eggs, text: The eggs reach the bakery., formula: F delivered(eggs), utility: 3}
  - {id: paint, text: The paint reaches the farm., formula: F delivered(paint), utility: 2}
  - {id: back, text: The van ends the round at the depot., formula: FINAL van-at(depot), utility: 3}
  - {id: no-bridge, text: The van never drives to the bridge., formula: "G !@drive(*,bridge)", utility: 1}
  - {id: medicine-first, text: Nothing is delivered before the medicine., utility: 2,
     formula: "!@deliver W delivered(medicine)"}
  - {id: no-fumes, text: The paint and the bread are never in the van together., utility: 1,
     formula: "G !(in-van(paint) & in-van(bread))"}
