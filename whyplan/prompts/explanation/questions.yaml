# Each message in plain words: how it was understood, and the label of a button that sends it.
US-why: Why is there no plan?
US-how: What must I give up to get a plan?
S-why-not: Why does the plan leave out {{ asked }}?
S-what-if: What if I enforce {{ asked }}?
S-can: Can I also have {{ asked }}?
S-how: How can I get {{ asked }}?
BUDGET: >-
  How much budget would {{ asked or 'the enforced goals' }} need{{ '' if several or not asked else ' with the enforced goals' }}?
WHY-CLASH: >-
  {% if several %}Why do {{ asked }} clash?{% elif asked %}What makes {{ asked }} clash?
  {% else %}What makes the enforced goals clash?{% endif %}
BEST: What is the best I can get{{ ' while keeping ' ~ asked if asked else '' }}?
FREE: What else can I add for free?
WHY-ACTION: Why is action {{ action }} in the plan?
HARD-why: Which hard goals clash?

ENFORCE: "{{ 'Give up ' ~ dropped ~ ' and enforce' if dropped else 'Enforce' }} {{ asked }}."
DROP: Give up {{ asked }}.
UNDO: Go back to the previous step.
WORLD: "{{ 'Suppose that ' ~ changes ~ '.' if changes else 'Change the budget or the starting situation.' }}"
OBJECTION: I disagree.
FOLLOW-UP: Tell me more about the last answer.
DIRECT: What can I ask?

# Buttons about many goals of the answer just given.
first ENFORCE: Make a step with the first option.
first DROP: "{{ 'Keep only ' ~ kept if kept else 'Give up the ' ~ count ~ ' goals of the first option' }}."
first WHY-CLASH: Why do the {{ count }} goals of the first conflict clash?
first BUDGET: How much budget would the {{ count }} goals of the first conflict need?

help: What can I ask?
plan: Show me the plan.
goals: Show me the goals.
all: Show me all of them.
more: Show me some more.
shorter: Make it shorter.
simpler: Explain that more simply.
top: Show me the first {{ count or 3 }}.
technical: Put it technically.
conflicts: Show me the conflicts.
corrections: Show me what I could give up.
largest: Which {{ count ~ ' are' if count else 'is' }} the largest?
cheapest: Which {{ count ~ ' cost' if count else 'costs' }} me the least?
smallest: Which {{ count ~ ' are' if count else 'is' }} the smallest?
count: How many are there?
summary: Sum them up.
proof: Show me a plan that does it.
line: Show me {{ 'the last one' if line == -1 else 'number ' ~ (line + 1) }}.
filter: Narrow the last answer down.
only: Only those with {{ goals }}.
also: They must also have {{ goals }}.
without: Leave out those with {{ goals }}.
