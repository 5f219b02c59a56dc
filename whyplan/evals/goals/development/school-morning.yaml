domain: |
  (define (domain morning) (:requirements :strips :typing) (:types person place chore - object parent child - person)
   (:predicates (at ?p - person ?l - place) (dressed ?c - child) (had_breakfast ?p - person) (teeth_brushed ?c - child) (lunch_packed ?c - child) (done ?t - chore) (tv_on))
   (:action walk :parameters (?p - person ?from ?to - place) :precondition (at ?p ?from) :effect (and (not (at ?p ?from)) (at ?p ?to)))
   (:action get_dressed :parameters (?c - child) :effect (dressed ?c))
   (:action eat_breakfast :parameters (?p - person) :effect (had_breakfast ?p))
   (:action brush_teeth :parameters (?c - child) :effect (teeth_brushed ?c))
   (:action pack_lunch :parameters (?p - parent ?c - child) :effect (lunch_packed ?c))
   (:action do_chore :parameters (?p - parent ?t - chore) :effect (done ?t))
   (:action switch_on_tv :parameters () :effect (tv_on))
   (:action switch_off_tv :parameters () :precondition (tv_on) :effect (not (tv_on))))
problem: |
  (define (problem tue) (:domain morning) (:objects mum dad - parent isla theo - child home school nursery office corner_shop - place dishes laundry bins - chore)
   (:init (at mum home) (at dad home) (at isla home) (at theo home)) (:goal (at isla school)))
cases:
  Isla's got to end up at school and Theo at nursery: FINAL (at(isla,school) & at(theo,nursery))
  no TV. at all.: G !tv_on ;; G !@switch_on_tv
  theo brushes his teeth after he's had breakfast, not before: (!(teeth_brushed(theo)) U (had_breakfast(theo))) ;; (!(teeth_brushed(theo)) U (had_breakfast(theo))) & F (teeth_brushed(theo)) ;; !(teeth_brushed(theo)) U ((had_breakfast(theo)) & !(teeth_brushed(theo))) ;; !teeth_brushed(theo) W had_breakfast(theo)
  Both kids need to be dressed.: F dressed(isla) & F dressed(theo)
  The telly stays off until Isla is dressed.: '!tv_on W dressed(isla) ;; !tv_on U dressed(isla)'
  Dad does the dishes for once: F @do_chore(dad,dishes)
  somebody has to sort the laundry out: F done(laundry)
  Theo must never be at home without a parent there.: G (at(theo,home) -> (at(mum,home) | at(dad,home)))
  Mum pops into the corner shop at some point: F at(mum,corner_shop)
  I'd like everyone to have eaten breakfast: ((F had_breakfast(mum)) & (F had_breakfast(dad)) & (F had_breakfast(isla)) & (F had_breakfast(theo)))
  Isla doesn't leave home till her lunch is packed: at(isla,home) W lunch_packed(isla) ;; at(isla,home) U lunch_packed(isla)
  Mum shouldn't have to do any chores: G !@do_chore(mum,*)
  get at least two of the chores done: ((F done(dishes) & F done(laundry)) | (F done(dishes) & F done(bins)) | (F done(laundry) & F done(bins)))
  If the TV goes on it has to get switched off again.: G (tv_on -> F !tv_on) ;; G (tv_on -> F @switch_off_tv) ;; G (@switch_on_tv -> F @switch_off_tv)
  Keep the children out of the corner shop!!: G (!at(isla,corner_shop) & !at(theo,corner_shop))
  Dad goes to nursery first and then on to the office.: F (at(dad,nursery) & F at(dad,office)) ;; (!(at(dad,office)) U (at(dad,nursery))) ;; (!(at(dad,office)) U (at(dad,nursery))) & F (at(dad,office)) ;; !(at(dad,office)) U ((at(dad,nursery)) & !(at(dad,office)))
  Either Mum or Dad is home at the end: FINAL (at(mum,home) | at(dad,home))
  Mum packs Theo's lunch: F @pack_lunch(mum,theo)
  Isla puts her clothes on before breakfast: (!(had_breakfast(isla)) U (dressed(isla))) ;; (!(had_breakfast(isla)) U (dressed(isla))) & F (had_breakfast(isla)) ;; !(had_breakfast(isla)) U ((dressed(isla)) & !(had_breakfast(isla)))
  dad shouldnt go to the school more than once: '!F (at(dad,school) & F (!at(dad,school) & F at(dad,school))) ;; !F (@walk(dad,*,school) & X F @walk(dad,*,school))'
  The bins can be skipped but the dishes have to be done.: F done(dishes) ;; F done(dishes) & G !done(bins)
  Once Mum's at the office she stays there.: G (at(mum,office) -> G at(mum,office))
  Isla remembers her PE kit: null
  No tantrums from Theo: null
  We're all out of the door by 8.15: null
  Grandad walks Isla to school: null
