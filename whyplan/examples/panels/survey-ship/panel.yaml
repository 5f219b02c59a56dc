title: The survey ship's last day
task: {domain: domain.pddl, problem: problem.pddl, goals: goals.yaml}
participants:
  - {name: Biologist, wants: [plankton, reef], knows: [bloom, bleaching, bloom-rule, bleaching-rule]}
  - {name: Geologist, wants: [core, map], knows: [grant, grant-rule]}
  - {name: Captain, wants: [buoy], knows: [storms, storm-rule]}
statements:
  bloom: {kind: observation, formula: bloom, text: A plankton bloom began in the bay this week.}
  bleaching: {kind: concern, formula: bleaching, text: The reef may be bleaching.}
  grant: {kind: concern, formula: grant, text: The grant report needs a core by next month.}
  storms: {kind: concern, formula: storms, text: The storm season starts soon.}
  bloom-rule: {kind: rule, formula: bloom -> goal(plankton), text: A bloom must be sampled while it lasts.}
  bleaching-rule: {kind: rule, formula: bleaching -> goal(reef), text: Only divers can confirm bleaching.}
  grant-rule: {kind: rule, formula: grant -> goal(core), text: This is the last chance to take that core.}
  storm-rule: {kind: rule, formula: storms -> goal(buoy), text: The fishing fleet needs the buoy's storm warnings.}
