goals:
  - {id: leo-home, text: Leo ends the afternoon at home., formula: "FINAL at(leo,home)", utility: 5}
  - {id: meeting, text: Sam attends the team meeting., formula: F attended(team-meeting), utility: 3}
  - {id: haircut, text: Sam gets a haircut., formula: F attended(haircut), utility: 1}
  - {id: playground, text: Leo plays in the park., formula: F played(leo), utility: 2}
  - {id: dinner, text: Sam cooks dinner., formula: F dinner-cooked, utility: 3}
  - {id: leo-early, text: Leo is picked up by 16:30., formula: "!clock(t1645) U in-car(leo)", utility: 2}
