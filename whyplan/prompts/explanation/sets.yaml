# How goal sets are listed. With `clash` they cannot be had; otherwise they are options.
lead: "{{ 'any' if clash else 'any one' }} of these{{ ' combinations' if combined else '' }}:"
lead after with: "each of these{{ ' combinations' if combined else '' }}:"
noun: "{{ 'conflict' if clash else 'option' }}{{ '' if count == 1 else 's' }}"
together: "{{ goals }} together"
for example: "{{ goals }} (for example)"
nothing: none of the optional goals
no goal: "{{ 'the hard goals' if has_hard else 'this step' }}"
group: the {{ count }}{{ ' other' if other else '' }} {{ group }} goals
any of: any {{ 'one' if picks == 1 else picks }} of {{ goals }}
joined: "{{ core }}, {{ 'combined with' if clash else 'plus' }} {{ rest }}"
more: There {{ 'is' if count == 1 else 'are' }} {{ count | grouped }} other {{ noun }}.
in all: That makes {{ count | grouped }} {{ noun }}.
involved: Of all {{ total | grouped }}, {{ shares }}.
share: "{{ count | grouped }} {{ 'involves' if count == 1 else 'involve' }} {{ goal }}"
partial: I stopped before the search was complete, so there may be more.
never: >-
  No plan{{ ' within the budget of ' ~ budget if budget else '' }} can meet {{ 'the hard goals and ' if has_hard else ''
  }}{{ asked }}{{ ' together' if several else '' }}
whether: whether {{ clauses }}
another: another {{ kind }}
where: where {{ subject }} {{ verb }}
own: what it takes to meet each of these goals
