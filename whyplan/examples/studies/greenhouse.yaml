# After section 7 of "DR-HAI: Argumentation-based Dialectical Reconciliation in Human-AI Interactions".
# The story and the questions are whyplan's own.
title: Why has the robot stopped?
consent: |
  This study is about how a robot explains itself. It takes about 10 minutes.

  We record what you click and type, and when. Results are reported under a pseudonym.

  You can withdraw at any time with the button at the top of the page, and your data is then deleted.
instructions: |
  You will read about a robot that has not done its job, and then hear its explanation.
  Afterwards we ask what you have understood, so take your time.
arms:
  - name: single-shot
    kind: single-shot
  - name: dialogue
    kind: dialogue
    instructions: You can question or object to what the robot says, for as long as you like.
    engaged_from: 2
tasks:
  - id: fern
    title: The greenhouse robot
    example: greenhouse
    minutes: 15
    instructions: |
      Your robot Fern should water the tomatoes every morning, and today it has not. You can see water in the barrel,
      the soil looks dry, Fern stands on its dock, and a blue lamp blinks on its lid.

      You ask: “Why have you not watered the tomatoes?”
    comprehension:
      - id: lamp
        kind: choice
        text: What does the blinking blue lamp mean?
        options: [All is well, The filter is clogged, The battery is charging, I cannot tell]
        answer: The filter is clogged
      - id: water
        kind: choice
        text: Does water reach the pump?
        options: ["Yes", "No, the barrel is empty", "No, something is in its way", I cannot tell]
        answer: No, something is in its way
      - id: attention-1
        kind: choice
        text: To show that you are reading, please choose “Cucumbers”.
        options: [Tomatoes, Cucumbers, Beans]
        answer: Cucumbers
        attention: true
      - id: battery
        kind: choice
        text: What is the state of Fern's battery?
        options: [It is charged, It is low because leaves cover the solar panel, It is worn out, I cannot tell]
        answer: It is low because leaves cover the solar panel
      - id: soil
        kind: choice
        text: Do the tomatoes need water?
        options: ["Yes, the soil is dry", "No, their roots are moist", "No, it will rain", I cannot tell]
        answer: No, their roots are moist
questionnaire:
  - {id: understood, text: I understand why Fern has not watered the tomatoes., scale: satisfaction}
  - {id: complete, text: Fern told me all that I wanted to know., scale: satisfaction}
  - {id: attention-2, text: "To show that you are reading, please choose “Disagree”.", answer: Disagree, attention: true}
  - {id: pleased, text: I am satisfied with how Fern explained itself., scale: satisfaction}
attention_failures_allowed: 1
sample_size: 100
bonus: {correct_answer: 0.5}
