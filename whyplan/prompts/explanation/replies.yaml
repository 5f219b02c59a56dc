# Replies that need no search: direct messages, follow-ups and requests.
help: |-
  I explain which goals fit together and which clash. A solver proves every answer.
  {% if switches.free_text %}Ask in your own words, or use a short form with the goals' ids:{% else %}You can ask:{% endif %}

  - Why is there no plan? /US-why
  - What must I give up to get a plan? /US-how
  - Why does the plan leave out a goal? /S-why-not {{ goal }}
  - What if I enforce it? /S-what-if {{ goal }}
  - Can I also have it? /S-can {{ goal }}
  - How can I get it? /S-how {{ goal }}
  {% if switches.extra_questions %}
  - How much budget would some goals need? /BUDGET
  - Why do they clash? /WHY-CLASH
  - What is the best I can get? /BEST
  - What else can I add for free? /FREE
  - Why is an action in the plan? /WHY-ACTION 1
  - Which hard goals clash? /HARD-why
  {% endif %}
  After an answer, try /shorter, /all, /cheapest or /only {{ goal }}. To look at this step, use /plan and /goals.
  {% if switches.requests %}To make a new step, use /enforce, /drop or /undo.{% endif %}
plan: |-
  {% if status == 'unsolvable' %}
  This step has no plan: its goals cannot all be met{{ ' within the budget of ' ~ budget if budget else '' }}.
  {% elif status == 'unknown' %}
  This step has no plan yet. The search reached its limit before it found one or ruled one out.
  {% elif not plan %}
  The plan is to do nothing, since all that it must achieve holds from the start.
  {% else %}
  The plan costs {{ cost }}{{ ' of the budget of ' ~ budget if budget else '' }}:
  {% for action in plan %}
  {{ loop.index }}. {{ action }}
  {% endfor %}
  {% endif %}
goals: |-
  {% for title, goals in groups if goals %}
  {{ title }}:
  {% for id, text in goals %}
  - {{ text }} [{{ id }}]
  {% endfor %}
  {% else %}
  This step has no goals.
  {% endfor %}
hard goals: Hard goals, which every plan must meet
enforced goals: Enforced
satisfied goals: Satisfied anyway
missing goals: Missing from the plan
other goals: Not enforced
terms: |-
  - A goal is something that you would like the plan to do. A hard goal is one that every plan must meet.
  - An enforced goal is one that you insist on. A satisfied goal is one that the plan meets, enforced or not.
  - A step is one choice of enforced goals, with its plan if there is one.
  - A conflict is a set of goals that cannot all be had, although they can as soon as any one is left out.
  - A goal's utility is how much it is worth to you. A plan's is the sum over the goals that it satisfies.
  - A correction is a set of goals to give up so that the rest can be had, with none given up needlessly.
utility: "{{ 'The goals that this plan satisfies have a utility of ' ~ utility ~ '.' if utility else 'This step has no plan, and so no utility.' }}"
greeting: Hello. Ask me why a goal is missing, what it would take to get it, or why there is no plan.
thanks: You are welcome.
agreement: Nothing is waiting for a yes. Tell me what to do, or pick one of the suggestions.
cancel: All right, I have changed nothing.
off-topic: I cannot help with that. I can explain this task's goals and its plan, and what clashes with what.
no classifier: I cannot read typed questions at the moment. The question buttons and short forms such as /help still work.
switched off: That is not available here. Choose one of the offered questions.
which goal: Which goal do you mean?
which action: Which action of the plan do you mean?
which reading: I am not sure that I understood. Did you mean one of these?
confirm goal: |-
  {% for reading, remark in goals %}
  I read that as a new goal: {{ reading }}.{{ ' ' ~ remark if remark else '' }}
  {% endfor %}
  Shall I enforce {{ 'it' if goals | length == 1 else 'them' }}?
same goal: That is the same as the goal {{ goal }}, which you already have.
confirm world: That would change the task itself. Shall I make a new step which supposes that {{ changes }}?
no world: >-
  I could not tell what should be different. Name a budget, an amount or a fact of the starting situation,
  or use the short form, as in /world budget = 20.
no objections: >-
  A solver has proven each answer from the task as it is written. If one looks wrong, the task may not match the real
  world. Ask why the goals clash to see which part of the task is behind it.
not a goal: I could not turn {{ words }} into a goal of this task. {{ why }}
nothing to drop: That is not one of this step's goals, so there is nothing to give up.

no answer yet: There is no earlier answer on this step to go back to. Ask a question first.
only one: That is the whole answer. There is no list to choose from.
no line: The last list has only {{ count | grouped }} {{ 'line' if count == 1 else 'lines' }}.
no filter: >-
  I could not match that to a goal. I can show the last answer shorter, in full or cheapest first, or narrow it down to
  someone or something that the goals mention.
focus: >-
  {% set ending = ('' if count > 1 or (total == 1 and not count) else 's') %}
  {{ 'The only' if total == 1 else (count | grouped if count else 'None') ~ ' of the ' ~ total | grouped }}
  {{ noun }}{{ ' found so far' if partial else '' }}{{ ' does not' if total == 1 and not count else '' }}
  {% if only %}involve{{ ending }} {{ only }}{{ ' and leave' ~ ending ~ ' out ' ~ without if without else '' }}.
  {% else %}leave{{ ending }} out {{ without }}.{% endif %}
still narrowed: This is about the {{ count | grouped }} of {{ total | grouped }} that you narrowed it down to.
count: "{{ 'So far I have found' if partial else 'There is' if count == 1 else 'There are' }} {{ count | grouped }} {{ noun }}."
sizes: "{{ 'Each has ' ~ least if least == most else 'They have ' ~ least ~ ' to ' ~ most }} goal{{ '' if most == 1 else 's' }}."
common: Every one involves {{ goals }}.
cheapest: >-
  {{ 'Of the options found so far, this' if partial else 'This' }} one
  {{ 'loses the least utility' if by_utility else 'gives up the fewest goals' }}{{ ', tied with ' ~ ties | grouped ~ (' other' if ties == 1 else ' others') if ties else '' }}.
cheapest first: "{{ 'Of the options found so far, those' if partial else 'Those' }} that {{ 'lose the least utility' if by_utility else 'give up the fewest goals' }} come first."
one option: There is only one such option.
no price: I can rank only ways of giving something up, and this answer lists none. Here is its first set.
no more: I have already shown you all {{ 'that I have found' if partial else 'of them' }}.
proof: |-
  {% if plan is none %}
  That answer comes with no plan. Ask how to get what you want, and I will show you one.
  {% elif not plan %}
  Doing nothing at all achieves that.
  {% else %}
  This plan does it{{ ', giving up ' ~ dropped if dropped else '' }}, at a cost of {{ cost }}:
  {% for action in plan %}
  {{ loop.index }}. {{ action }}
  {% endfor %}
  {% endif %}

ENFORCE: I have made a new step that {{ 'gives up ' ~ dropped ~ ' and ' if dropped else '' }}enforces {{ asked }}.
DROP: I have made a new step that no longer enforces {{ dropped }}.
UNDO: We are back at the previous step.
WORLD: I have made a new step which supposes that {{ changes }}.
already enforced: Every plan of this step must already meet {{ goals }}.
not enforced: You have not enforced {{ goals }}, so there is nothing to give up.
cannot drop: Every plan must meet {{ goals }}. To give up a hard goal, edit it and make it optional first.
