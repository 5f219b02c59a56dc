# Formulas in words.
not: "it is not true that {{ clause }}"
if: "if {{ left }}, then {{ right }}"
iff: "{{ left }} exactly if {{ right }}"
does not follow: "{{ left }}, and yet {{ right }}"
even if: "even if {{ left }}, {{ right }}"
you say: "You say:"

# Moves. `premises` is a list of lines.
query: "Why? {{ claim }}"
support: "{{ claim }}\nMy reasons:\n{{ premises }}"
support stated: "{{ claim }}\nThat is given: I have no deeper reason for it."
support evident: "{{ claim }}\nThat is true by logic alone."
refute: "I dispute this: {{ target }}\nMy reasons:\n{{ premises }}"
refute denied: "I hold this: {{ claim }}\nMy reasons:\n{{ premises }}"
refute implied: "That does not follow: {{ claim }}.\nMy reasons:\n{{ premises }}"
refute stated: "I dispute this: {{ target }}{% if holds %}\nWhat I have instead:\n{{ premises }}{% endif %}"
explainer agree-to-disagree: I have no deeper reason to give for what I said. We can agree to disagree.
explainee agree-to-disagree: I have heard enough. We can agree to disagree.
not shortest: Each of these reasons is needed, but a shorter argument may exist.

# Buttons, and how a message was read.
ask: "Why? {{ statement }}"
deny: "I dispute this: {{ statement }}"
object: "But: {{ reasons }}"
stop: That is enough

# Nothing to argue about.
not-entailed: "The explainer's knowledge does not entail {{ query }}, so it has no argument for it."
contradicted: "The explainer's knowledge does not entail {{ query }}. It entails the opposite."
already-entailed: "The explainee's knowledge entails {{ query }} already, so there is nothing to ask."

# What the explainer knows about a step.
solvable: This step has a plan.
not solvable: This step has no plan.
addable: "{{ goals }} can be added without giving anything up."
not addable: "{{ goals }} cannot be added without giving something up."
together: "{% if many %}One plan can satisfy {{ goals }} together.{% else %}A plan can satisfy {{ goals }}.{% endif %}"
not together: "No plan satisfies {{ goals }}{% if many %} together{% endif %}."
hard together: A plan can satisfy the hard goals.
not hard together: No plan satisfies the hard goals.
enforced: "{{ goal }} is enforced."
satisfied: "The plan satisfies {{ goal }}."
hard: "{{ goal }} is a hard goal."
enforced rule: A step has no plan if its enforced goals cannot be satisfied together.
satisfied rule: If goals cannot be satisfied together, adding one means giving up another.
budget: "The budget is {{ budget }}."
at the start: "At the start, {{ clause }}."
fixed: The task's rules and fixed facts are as written.
other facts: The task's actions and its other facts are as written, and nothing unlisted holds.
fixed rule: Together, these make up the task as written.
search rule: >-
  From these, an exhaustive search finds no plan for {{ goals }}{% if parts %}. It is enough to follow {{ parts }}{% endif %}.

# Objections in a step's conversation.
you are right: "You are right: a plan can satisfy {{ goals }}{% if many %} together{% endif %}."
right to add: "You are right: {{ goals }} can be added without giving anything up."
real clash: "What clashes is something else."
nothing to dispute: This step's plan satisfies every goal, so I have claimed no conflict that you could dispute.
unproven: I have not proven a conflict within the limits, so I make no claim that there is one.
ended: We can leave it there. The argument is kept on the Arguments page.
disputed facts: "You dispute what the task says:\n{{ facts }}\nIf you are right, the task needs to change."
nearest facts: "I cannot tie your words to one fact of the task. The nearest that it has are:\n{{ facts }}"
