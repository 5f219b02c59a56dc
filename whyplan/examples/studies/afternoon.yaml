# After section 6 of "Conversational Goal-Conflict Explanations in Planning via Multi-Agent LLMs".
# Every aid is off, which is the default. The tasks and the questions are whyplan's own. As in the paper, the main task
# has 15 goals with 35 conflicts, and a best utility of 18.
title: Planning an afternoon
consent: |
  This study is about planning with the help of a computer. It takes about 30 minutes.

  We record what you click and type, and when. What you type may be sent to a language model, so please type nothing
  personal. Results are reported under a pseudonym.

  You can withdraw at any time with the button at the top of the page, and your data is then deleted.
instructions: |
  You will see a list of goals, each worth some points. They cannot all be met.

  Tick the goals that you want and press “Find a plan”. The planner either finds a plan that meets them, or proves that
  there is none. Try as often as you like: your score is that of your best plan.

  The assistant can explain which goals clash and what you could give up. It does not know the points.
arms:
  - name: template
    kind: template
    instructions: To ask the assistant, choose a question from the list under “Ask” and press the button.
  - name: llm
    kind: llm
    instructions: To ask the assistant, type a question in your own words in the box under “Ask”.
tasks:
  - id: intro
    title: A short afternoon
    practice: true
    example: afternoon-intro
    instructions: |
      This one is for practice, and has no time limit. Sam has two and a half hours, a son to collect and six goals.
      Tick them all, look for a plan, and ask the assistant what stands in the way.
    comprehension:
      - id: aim
        kind: choice
        text: What decides your score?
        options: [The number of questions that I ask, The points of my best plan, How fast I finish]
        answer: The points of my best plan
      - id: no-plan
        kind: choice
        text: The planner says that there is no plan. What helps?
        options: [Ticking more goals, Trying the same goals again, Unticking one of the goals that clash]
        answer: Unticking one of the goals that clash
      - id: attention-1
        kind: choice
        text: To show that you are reading, please choose “Tuesday”.
        options: [Monday, Tuesday, Friday]
        answer: Tuesday
        attention: true
  - id: main
    title: A parent's afternoon
    example: afternoon
    minutes: 20
    instructions: |
      Sam leaves work at 15:00, has two children to collect and more wishes than the afternoon can hold.
      Find the plan with the most points. You can finish early if you think that you have it.
    goals:
      - {id: all-home, text: "Sam, Mia and Leo end the afternoon at home.", hard: true, utility: 0,
         formula: "FINAL (at(sam,home) & at(mia,home) & at(leo,home))"}
      - {id: meeting, text: Sam attends the team meeting., formula: F attended(team-meeting), utility: 2}
      - {id: teacher, text: Sam talks to Mia's teacher., formula: F attended(teacher-talk), utility: 2}
      - {id: groceries, text: The groceries are bought., formula: F bought(groceries), utility: 1}
      - {id: dinner, text: Sam cooks dinner., formula: F dinner-cooked, utility: 2}
      - {id: medicine, text: Grandma gets her medicine., formula: F delivered(medicine), utility: 3}
      - {id: visit, text: Sam drops by at Grandma's., formula: "F at(sam,grandmas)", utility: 1}
      - {id: tea, text: Sam has tea with Grandma., formula: F attended(tea-with-grandma), utility: 2}
      - {id: mia-early, text: Mia is picked up by 16:00., formula: "!clock(t1615) U in-car(mia)", utility: 1}
      - {id: leo-early, text: Leo is picked up by 16:00., formula: "!clock(t1615) U in-car(leo)", utility: 1}
      - {id: mia-first, text: Mia is picked up before Leo., formula: "!in-car(leo) U in-car(mia)", utility: 2}
      - {id: together, text: Mia and Leo ride in the car together., formula: F (in-car(mia) & in-car(leo)), utility: 1}
      - {id: mia-no-shops, text: Mia never has to come along to the high street., utility: 1,
         formula: "G !(in-car(mia) & at(sam,high-street))"}
      - {id: leo-no-shops, text: Leo never has to come along to the high street., utility: 1,
         formula: "G !(in-car(leo) & at(sam,high-street))"}
      - {id: mia-rests, text: Mia is home by 18:00., formula: "!clock(t1815) U at(mia,home)", utility: 1}
      - {id: leo-rests, text: Leo is home by 17:30., formula: "!clock(t1745) U at(leo,home)", utility: 1}
questionnaire:
  - {id: helped-no-plan, text: Asking questions helped me when there was no plan., scale: helpfulness}
  - {id: helped-improve, text: Asking questions helped me to improve a plan., scale: helpfulness}
  - {id: clear, text: The answers were easy to understand.}
  - {id: attention-2, text: "To show that you are reading, please choose “Disagree”.", answer: Disagree, attention: true}
  - {id: knew-what-to-ask, text: I knew which questions I could ask.}
  - {id: satisfied, text: I am satisfied with my best plan.}
  - {id: strategy, kind: text, text: "How did you go about the task?", optional: true}
  - {id: remarks, kind: text, text: "What would you change about the assistant?", optional: true}
attention_failures_allowed: 1
sample_size: 70
