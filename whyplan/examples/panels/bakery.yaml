title: Why is the bread so dense?
participants:
  - name: Baker
    knows: [dense, slow-rise, new-flour, weak-flour, cold-dough, dead-starter, change-flour, wedding,
            flour-rule, flour-remedy]
  - name: Miller
    knows: [protein-fine, weak-flour, cold-dough, protein-rule]
  - name: Technician
    knows: [cabinet-cold, starter-bubbles, cold-dough, dead-starter, fix-thermostat, proof-longer, feed-starter,
            cold-rule, thermostat-remedy, wedding-remedy, starter-rule, starter-remedy]
statements:
  dense: {kind: observation, formula: crumb(dense), text: The loaves have been dense since Monday.}
  slow-rise: {kind: observation, formula: rise(slow), text: The dough rises slowly.}
  new-flour: {kind: observation, formula: delivery(new), text: A new batch of flour arrived on Monday.}
  protein-fine: {kind: observation, formula: protein(normal), text: The new batch tested at the usual protein level.}
  cabinet-cold: {kind: observation, formula: cabinet(cold), text: The proofing cabinet is 8 degrees below its setting.}
  starter-bubbles: {kind: observation, formula: starter(bubbling), text: The starter bubbles as usual.}

  wedding: {kind: concern, formula: order(wedding), text: A wedding order of 200 loaves is due tomorrow.}

  weak-flour: {kind: verdict, formula: cause(weak_flour), text: The flour is too weak.}
  cold-dough: {kind: verdict, formula: cause(cold_dough), text: The dough is proofing too cold.}
  dead-starter: {kind: verdict, formula: cause(dead_starter), text: The starter has died.}

  change-flour: {kind: advice, formula: do(change_flour), text: Send the flour back.}
  fix-thermostat: {kind: advice, formula: do(fix_thermostat), text: Replace the cabinet's thermostat.}
  proof-longer: {kind: advice, formula: do(proof_longer), text: Proof tonight's dough two hours longer.}
  feed-starter: {kind: advice, formula: do(new_starter), text: Begin a new starter.}

  flour-rule:
    kind: rule
    formula: crumb(dense) & delivery(new) -> cause(weak_flour)
    text: Dense loaves right after a new delivery point to weak flour.
  protein-rule:
    kind: rule
    formula: protein(normal) -> !cause(weak_flour)
    text: Flour with the usual protein level is not weak.
  cold-rule:
    kind: rule
    formula: rise(slow) & cabinet(cold) -> cause(cold_dough)
    text: A slow rise in a cold cabinet means that the dough is too cold.
  starter-rule:
    kind: rule
    formula: rise(slow) & !starter(bubbling) -> cause(dead_starter)
    text: A slow rise with a flat starter means that the starter has died.
  flour-remedy:
    kind: rule
    formula: confirm(cause(weak_flour)) -> do(change_flour)
    text: Weak flour has to go back to the mill.
  thermostat-remedy:
    kind: rule
    formula: confirm(cause(cold_dough)) & cabinet(cold) -> do(fix_thermostat)
    text: A cabinet that chills the dough needs a new thermostat.
  wedding-remedy:
    kind: rule
    formula: confirm(cause(cold_dough)) & order(wedding) -> do(proof_longer)
    text: When an order cannot wait for the repair, more time makes up for the cold.
  starter-remedy:
    kind: rule
    formula: confirm(cause(dead_starter)) -> do(new_starter)
    text: A dead starter has to be replaced.
