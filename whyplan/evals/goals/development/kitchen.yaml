domain: |
  (define (domain restaurant) (:types dish cook table ingredient appliance)
    (:predicates (chopped ?i - ingredient) (cooked ?d - dish) (plated ?d - dish) (served ?d - dish ?t - table)
      (in-oven ?d - dish) (switched-on ?a - appliance) (dirty ?t - table) (busy ?c - cook) (bill-paid ?t - table)
      (holding ?c - cook ?d - dish) (fridge-open))
    (:action chop :parameters (?c - cook ?i - ingredient) :effect (chopped ?i))
    (:action turn-on :parameters (?a - appliance) :effect (switched-on ?a))
    (:action turn-off :parameters (?a - appliance) :effect (not (switched-on ?a)))
    (:action put-in-oven :parameters (?d - dish) :effect (in-oven ?d))
    (:action take-out :parameters (?c - cook ?d - dish) :precondition (in-oven ?d)
      :effect (and (not (in-oven ?d)) (cooked ?d) (holding ?c ?d) (busy ?c)))
    (:action plate :parameters (?d - dish) :precondition (cooked ?d) :effect (plated ?d))
    (:action serve :parameters (?c - cook ?d - dish ?t - table) :precondition (and (plated ?d) (holding ?c ?d))
      :effect (and (served ?d ?t) (dirty ?t) (not (holding ?c ?d)) (not (busy ?c))))
    (:action wipe :parameters (?c - cook ?t - table) :effect (not (dirty ?t)))
    (:action pay :parameters (?t - table) :effect (bill-paid ?t))
    (:action open-fridge :effect (fridge-open)) (:action close-fridge :effect (not (fridge-open))))
problem: |
  (define (problem p) (:domain restaurant)
    (:objects soup lasagne apple-pie - dish marco yuki - cook table1 table2 - table onions carrots - ingredient
      grill dishwasher - appliance) (:init) (:goal (served soup table1)))
cases:
  Table 1 gets the soup.: F served(soup,table1)
  I need the lasagne to make it to table 2.: F served(lasagne,table2)
  Somebody has to dice the onions.: F chopped(onions)
  The pie should be baked at some point during the evening.: F cooked(apple-pie)
  Leave the grill switched off for the whole service.: G !switched-on(grill)
  By closing time, both tables have to be clean.: FINAL (!dirty(table1) & !dirty(table2))
  The fridge door mustn't be left open at the end.: FINAL !fridge-open
  Any time the fridge is opened, it needs to get closed again afterwards.: G (fridge-open -> F !fridge-open)
  The grill and the dishwasher can't run simultaneously, or the fuse blows.: G !(switched-on(grill) & switched-on(dishwasher))
  Soup comes before lasagne for table 1.: "!served(lasagne,table1) U served(soup,table1)"
  No dessert until the bill is paid.:
  Table 2 doesn't pay its bill until it has been served the apple pie.: "!bill-paid(table2) W served(apple-pie,table2)"
  Yuki is never the one holding the soup.: G !holding(yuki,soup)
  Marco should be free by the end.: FINAL !busy(marco)
  The carrots need chopping before the soup goes in the oven.: "!in-oven(soup) U chopped(carrots) ;; !in-oven(soup) W chopped(carrots)"
  There should never be two dishes in the oven at once.: G !((in-oven(soup) & in-oven(lasagne)) | (in-oven(soup) & in-oven(apple-pie)) | (in-oven(lasagne) & in-oven(apple-pie)))
  Cook the soup or the lasagne, whichever.: F cooked(soup) | F cooked(lasagne)
  Exactly one of the soup and the lasagne gets cooked.: (F cooked(soup) | F cooked(lasagne)) & !(F cooked(soup) & F cooked(lasagne))
  Every dish that is cooked must also be plated.: (F cooked(soup) -> F plated(soup)) & (F cooked(lasagne) -> F plated(lasagne)) & (F cooked(apple-pie) -> F plated(apple-pie)) ;; G (cooked(soup) -> F plated(soup)) & G (cooked(lasagne) -> F plated(lasagne)) & G (cooked(apple-pie) -> F plated(apple-pie))
  Don't switch the dishwasher on more than once.: "!F (switched-on(dishwasher) & F (!switched-on(dishwasher) & F switched-on(dishwasher)))"
  The oven is empty at the end of the night.: FINAL !(in-oven(soup) | in-oven(lasagne) | in-oven(apple-pie))
  As long as the lasagne is in the oven, the fridge stays closed.: G (in-oven(lasagne) -> !fridge-open)
  Marco and Yuki shouldn't both be busy at any one moment.: G !(busy(marco) & busy(yuki))
  All the ingredients get chopped.: F chopped(onions) & F chopped(carrots)
  Yuki doesn't wipe any tables.: G !@wipe(yuki,*)
  Serving the pie to table 1 requires that the soup was served there first.: "!served(apple-pie,table1) W served(soup,table1)"
  the grill gets turned on and then off again: F (switched-on(grill) & F !switched-on(grill))
  A dirty table 1 must eventually be cleaned.: G (dirty(table1) -> F !dirty(table1))
  It would be great if the soup could be plated up too.: F plated(soup)
  Keep the fridge shut unless Marco is busy.: G (fridge-open -> busy(marco)) ;; !fridge-open W busy(marco)
  The onions are chopped, the soup is cooked, and table 1 is served the soup, in that order.: F (chopped(onions) & F (cooked(soup) & F served(soup,table1)))
  At no point is the soup in the oven along with the pie.: G !(in-oven(soup) & in-oven(apple-pie))
  The soup is seasoned with pepper.:
  Table 3 gets the soup.:
  Marco fries the steak.:
  The soup is served hot.:
  The customers leave a tip.:
