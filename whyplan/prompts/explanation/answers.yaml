# The answer to each question type and verdict. A key is "TYPE VERDICT", or "S VERDICT" for the four S- types.
# Each has a `plain` wording, and may have `brief`, `gentle` and `technical` ones, which all state the same fact.
#   asked    the goals asked about; `several` if there are two or more
#   sets     the end of the sentence: one set, or a list of them; `each` is the same, to follow "with"
#   never    that no plan has the goals asked about
#   first    the first set alone
# "no sets" is a partial answer that has its verdict only. "by hard": the hard goals alone have no plan.
US-why unsolvable:
  plain: There is no plan, because you cannot have {{ sets }}
  brief: You cannot have {{ sets }}
  gentle: You have asked for more than can be done. However things are arranged, there is no way to have {{ sets }}
  technical: The enforced goals are unsolvable. By minimal conflict, no plan satisfies {{ sets }}
US-how unsolvable:
  plain: To get a plan, give up {{ sets }}
  brief: Give up {{ sets }}
  gentle: Not everything fits, so something has to go. All the rest works out if you do without {{ sets }}
  technical: The enforced goals are unsolvable. For a minimal correction, remove {{ sets }}
US unsolvable, by hard:
  plain: >-
    There is no plan, and giving up an enforced goal will not help. The hard goals, which every plan must meet,
    cannot be met even on their own.
US unsolvable, no sets:
  plain: There is no plan for the enforced goals. I have not yet worked out which of them are to blame.
US-why solvable:
  plain: Nothing clashes. There is a plan that meets every enforced goal.
US-how solvable:
  plain: You do not have to give up anything. There is a plan that meets every enforced goal.

S-why-not conflict:
  plain: "{{ asked }} cannot be added to this plan, because {{ 'they clash' if several else 'it clashes' }} with {{ each }}"
  brief: "{{ asked }} {{ 'clash' if several else 'clashes' }} with {{ each }}"
  gentle: >-
    There is no room for {{ asked }} next to what the plan already does. However things are arranged, you cannot
    have {{ 'them' if several else 'it' }} and also {{ sets }}
  technical: Among the satisfied goals, {{ asked }} {{ 'are' if several else 'is' }} in minimal conflict with {{ each }}
S-what-if conflict:
  plain: If you enforce {{ asked }}, you can no longer have {{ sets }}
  brief: With {{ asked }}, you cannot have {{ sets }}
  gentle: You can insist on {{ asked }}, but it comes at a price. There is then no way to have {{ sets }}
  technical: With {{ asked }} enforced, no plan satisfies {{ sets }}
S-can conflict:
  plain: No, not without giving something up. {{ asked }} {{ 'clash' if several else 'clashes' }} with {{ each }}
  brief: No. {{ asked }} {{ 'clash' if several else 'clashes' }} with {{ each }}
  gentle: >-
    Not if you keep everything that the plan already does. However things are arranged, you cannot have {{ asked }}
    and also {{ sets }}
  technical: No. {{ asked }} {{ 'are' if several else 'is' }} unsolvable with {{ each }}
S-how conflict:
  plain: To get {{ asked }}, give up {{ sets }}
  brief: Give up {{ sets }}
  gentle: To make room for {{ asked }}, something else has to go. You can keep all the rest if you do without {{ sets }}
  technical: For a minimal correction that keeps {{ asked }}, remove {{ sets }}
S conflict, no sets:
  plain: You cannot add {{ asked }} without giving something up. I have not yet worked out what.
S-why-not possible:
  plain: >-
    Nothing stands in the way: this plan just was not asked to include {{ asked }}. You can have
    {{ 'them' if several else 'it' }} without giving anything up.
  brief: Nothing prevents {{ asked }}.
S-what-if possible:
  plain: You need not lose anything. There is a plan with {{ asked }} that keeps every goal satisfied now.
  brief: You need not lose anything for {{ asked }}.
S-can possible:
  plain: Yes. You can have {{ asked }} without giving anything up.
  brief: Yes, you can have {{ asked }}.
S-how possible:
  plain: >-
    You can have {{ asked }} without giving anything up. Just enforce {{ 'them' if several else 'it' }}, along with
    the satisfied goals that you want to keep.
  brief: Just enforce {{ asked }}.
S-why-not impossible:
  plain: "{{ never }}, whatever else you give up."
S-what-if impossible:
  plain: Then there would be no plan. {{ never }}, whatever else you give up.
S-can impossible:
  plain: No. {{ never }}, whatever else you give up.
S-how impossible:
  plain: There is no way. {{ never }}, whatever else you give up.
S impossible, by hard:
  plain: >-
    There is no plan with {{ asked }}, or without. The hard goals, which every plan must meet, cannot be met even on
    their own.
S satisfied:
  plain: This plan already satisfies {{ asked }}.
S-can satisfied:
  plain: Yes. This plan already satisfies {{ asked }}.
S-what-if satisfied:
  plain: You would lose nothing, because this plan already satisfies {{ asked }}.
S no-plan:
  plain: >-
    This step has no plan yet. You can have {{ asked }}, but not with all the enforced goals.
    With {{ 'them' if several else 'it' }}, you cannot have {{ sets }}
S-how no-plan:
  plain: This step has no plan yet. To get one with {{ asked }}, give up {{ sets }}
S no-plan, no sets:
  plain: This step has no plan yet, and you cannot have {{ asked }} with all the enforced goals.
# A step whose search gave up has no satisfied goals, so this speaks of the enforced ones.
S possible, no plan:
  plain: There is a plan with {{ asked }} and all the enforced goals.

HARD-why unsolvable:
  plain: The hard goals cannot be met, because you cannot have {{ sets }}
HARD-why unsolvable, no sets:
  plain: The hard goals cannot be met. I have not yet worked out which of them are to blame.
HARD-why solvable:
  plain: "{{ 'The hard goals do not clash: there is a plan that meets them all.' if has_hard else 'This task has no hard goals.' }}"

BUDGET needs-budget:
  plain: >-
    {% if complete %}To have {{ first }}, you need a budget of {{ needed }}, which is {{ extra }} more than the
    {{ budget }} that you have.{% else %}The budget of {{ budget }} is too small for {{ first }}.
    A budget of {{ needed }} is enough, and I have not ruled out a smaller one.{% endif %}
BUDGET solvable:
  plain: >-
    {{ 'You need no more budget.' if budget else 'This task has no budget to run out of.' }}
    {{ 'The cheapest plan' if complete else 'The cheapest plan that I have found' }} for {{ first }} costs
    {{ needed }}{{ ', and you have ' ~ budget if budget else '' }}.
BUDGET impossible:
  plain: No budget is enough. Even with no limit on cost, you cannot have {{ first }}.

WHY-CLASH unsolvable:
  plain: |-
    You cannot have {{ first }}.
    {% if not reason and not by_budget %}
    {{ 'No sequence of events can satisfy all that is asked, whatever the task allows.' if complete
       else 'I have not yet worked out which part of the task causes that.' }}
    {% elif not reason %}
    It comes down to the budget of {{ budget }}.
    {% else %}
    It comes down to {{ 'the budget of ' ~ budget ~ ' and ' if by_budget else '' }}{{
       'this part' if reason | length == 1 else 'these parts' }} of the task:
    {% for part in reason %}
    - {{ part }}
    {% endfor %}
    Even if everything else came for free, there would be no plan.
    {% endif %}
WHY-CLASH solvable:
  plain: >-
    {% if several %}{{ asked }} do not clash: there is a plan that has them together.
    {% elif asked %}{{ asked }} does not clash with this step's goals: there is a plan that adds it.
    {% else %}Nothing clashes. There is a plan that meets every enforced goal.{% endif %}

BEST possible:
  plain: >-
    The best {{ 'that you can get' if complete else 'that I have found so far' }}{{
    ' while keeping ' ~ asked if asked else '' }} has a utility of {{ utility }}. You get it with {{ sets }}
BEST impossible:
  plain: >-
    {% if asked %}{{ never }}, so there is no best one.
    {% else %}There is no plan at all, because the hard goals cannot be met.{% endif %}
FREE possible:
  plain: Without giving anything up, you can add {{ sets }}
FREE impossible:
  plain: >-
    {{ 'Nothing more fits. Each missing goal would cost you one that is satisfied now, or cannot be had at all.'
       if missing else 'There is nothing left to add: this plan satisfies every goal.' }}
FREE no-plan:
  plain: This step has no plan, so there is nothing to add to. Give up some of the enforced goals first.
WHY-ACTION needed:
  plain: >-
    Action {{ action }} is there for {{ first }}. If you just left it out, with whatever depends on it, the plan
    would no longer satisfy {{ 'that goal' if one_goal else 'those goals' }}.
WHY-ACTION unneeded:
  plain: No goal depends on action {{ action }}. The plan satisfies as much without it.
WHY-ACTION no-plan:
  plain: This step has no plan, so there is no action to explain.

unknown:
  plain: I do not know. The search reached its limit before it had proven anything either way.
