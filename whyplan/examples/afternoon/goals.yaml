goals:
  - {id: all-home, text: "Sam, Mia and Leo end the afternoon at home.", hard: true, utility: 0,
     formula: "FINAL (at(sam,home) & at(mia,home) & at(leo,home))"}
  - {id: meeting, text: Sam attends the team meeting., formula: F attended(team-meeting), utility: 3}
  - {id: swimming, text: Mia has her swimming lesson., formula: F had-lesson(mia), utility: 4}
  - {id: playground, text: Leo plays in the park., formula: F played(leo), utility: 2}
  - {id: teacher, text: Sam talks to Mia's teacher., formula: F attended(teacher-talk), utility: 3}
  - {id: groceries, text: The groceries are bought., formula: F bought(groceries), utility: 2}
  - {id: dinner, text: Sam cooks dinner., formula: F dinner-cooked, utility: 3}
  - {id: medicine, text: Grandma gets her medicine., formula: F delivered(medicine), utility: 5}
  - {id: tea, text: Sam has tea with Grandma., formula: F attended(tea-with-grandma), utility: 2}
  - {id: present, text: The birthday present is bought., formula: F bought(present), utility: 2}
  - {id: yoga, text: Sam goes to yoga., formula: F attended(yoga), utility: 3}
  - {id: haircut, text: Sam gets a haircut., formula: F attended(haircut), utility: 1}
  - {id: leo-early, text: Leo is picked up by 16:00., formula: "!clock(t1615) U in-car(leo)", utility: 2}
  - {id: mia-first, text: Mia is picked up before Leo., formula: "!in-car(leo) U in-car(mia)", utility: 1}
  - {id: no-shops, text: Leo never has to come along to the high street., utility: 1,
     formula: "G !(in-car(leo) & at(sam,high-street))"}
  - {id: leo-rests, text: Leo is home by 17:30., formula: "!clock(t1745) U at(leo,home)", utility: 2}
