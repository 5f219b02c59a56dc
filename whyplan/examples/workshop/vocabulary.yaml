version: 1
objects:
  m1: {name: the laser cutter, synonyms: [machine 1, the laser]}
  m2: {name: the press brake, synonyms: [machine 2, the press]}
  m3: {name: the CNC mill, synonyms: [machine 3, the new mill]}
  m4: {name: the lathe, synonyms: [machine 4]}
  m5: {name: the old mill, synonyms: [machine 5, the manual mill]}
  m6: {name: the welding bay, synonyms: [machine 6, the welder]}
  m7: {name: the paint booth, synonyms: [machine 7, the paint shop]}
  s1: {name: the first stage, synonyms: [stage 1]}
  s2: {name: the second stage, synonyms: [stage 2]}
  j1: {name: order 1, synonyms: [the wall brackets, job 1]}
  j2: {name: order 2, synonyms: [the cable trays, job 2]}
  j3: {name: order 3, synonyms: [the door hinges, job 3]}
  j4: {name: order 4, synonyms: [the switch cabinets, job 4]}
  j5: {name: order 5, synonyms: [the oven panels, job 5]}
  j6: {name: order 6, synonyms: [the air ducts, job 6]}
  j7: {name: order 7, synonyms: [the letter boxes, job 7]}
  j8: {name: order 8, synonyms: [the shelf rails, job 8]}
  j9: {name: order 9, synonyms: [the name plates, job 9]}
  j10: {name: order 10, synonyms: [the tool chests, job 10]}
  j11: {name: order 11, synonyms: [the pump shafts, job 11]}
  j12: {name: order 12, synonyms: [the gear blanks, job 12]}
  j13: {name: order 13, synonyms: [the valve bodies, job 13]}
  j14: {name: order 14, synonyms: [the bike hubs, job 14]}
  j15: {name: order 15, synonyms: [the pipe flanges, job 15]}
  j16: {name: order 16, synonyms: [the brake discs, job 16]}
  j17: {name: order 17, synonyms: [the motor housings, job 17]}
  j18: {name: order 18, synonyms: [the belt pulleys, job 18]}
  j19: {name: order 19, synonyms: [the boat propellers, job 19]}
  j20: {name: order 20, synonyms: [the winch drums, job 20]}
  j21: {name: order 21, synonyms: [the garden gates, job 21]}
  j22: {name: order 22, synonyms: [the stair railings, job 22]}
  j23: {name: order 23, synonyms: [the park benches, job 23]}
  j24: {name: order 24, synonyms: [the trailer frames, job 24]}
  j25: {name: order 25, synonyms: [the bike racks, job 25]}
  j26: {name: order 26, synonyms: [the fire escapes, job 26]}
  j27: {name: order 27, synonyms: [the table legs, job 27]}
  j28: {name: order 28, synonyms: [the lamp posts, job 28]}
  j29: {name: order 29, synonyms: [the barbecue grills, job 29]}
  j30: {name: order 30, synonyms: [the playground swings, job 30]}
types:
  mach: machine
  job: {name: order, synonyms: [job]}
  stg: stage
predicates:
  up: {sentence: "{m} is running", negative: "{m} is down", synonyms: ["{m} is up", "{m} is available"]}
  cap: "{m} can do {s} of {j}"
  rdy: "{j} is ready for {s}"
  fin: {sentence: "{j} is finished", synonyms: ["{j} is done", "{j} is completed", "{j} ships"]}
functions:
  hrs: {name: "the time left on {m}", unit: hours, synonyms: ["the capacity of {m}", "the hours of {m}"]}
  dur: {name: "the time that {m} needs for {j}", unit: hours}
actions:
  proc: {sentence: "{m} works on {j} in {s}", synonyms: ["{m} is used", "{j} is processed on {m}"]}
