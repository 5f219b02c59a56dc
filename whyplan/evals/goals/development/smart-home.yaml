domain: |
  (define (domain SmartHome) (:types Room Device Door Item Mode)
    (:predicates (RobotIn ?r - Room) (IsOn ?d - Device) (IsLocked ?d - Door) (IsOpen ?d - Door) (Vacuumed ?r - Room)
      (ItemIn ?i - Item ?r - Room) (Holding ?i - Item) (HeatingMode ?m - Mode) (AlarmArmed) (PlantsWatered))
    (:functions (Battery) (Temperature))
    (:action Goto :parameters (?a ?b - Room) :precondition (and (RobotIn ?a) (>= (Battery) 10))
      :effect (and (not (RobotIn ?a)) (RobotIn ?b) (decrease (Battery) 10)))
    (:action Dock :precondition (<= (Battery) 50) :effect (assign (Battery) 100))
    (:action TurnOn :parameters (?d - Device) :effect (IsOn ?d)) (:action TurnOff :parameters (?d - Device) :effect (not (IsOn ?d)))
    (:action Lock :parameters (?d - Door) :effect (IsLocked ?d)) (:action Unlock :parameters (?d - Door) :effect (not (IsLocked ?d)))
    (:action Open :parameters (?d - Door) :effect (IsOpen ?d)) (:action Close :parameters (?d - Door) :effect (not (IsOpen ?d)))
    (:action Vacuum :parameters (?r - Room) :precondition (RobotIn ?r) :effect (Vacuumed ?r))
    (:action Grab :parameters (?i - Item ?r - Room) :precondition (and (RobotIn ?r) (ItemIn ?i ?r)) :effect (and (not (ItemIn ?i ?r)) (Holding ?i)))
    (:action Release :parameters (?i - Item ?r - Room) :precondition (and (RobotIn ?r) (Holding ?i)) :effect (and (ItemIn ?i ?r) (not (Holding ?i))))
    (:action SetMode :parameters (?a ?b - Mode) :precondition (HeatingMode ?a) :effect (and (not (HeatingMode ?a)) (HeatingMode ?b)))
    (:action Heat :precondition (<= (Temperature) 23) :effect (increase (Temperature) 1))
    (:action Arm :effect (AlarmArmed)) (:action Disarm :effect (not (AlarmArmed))) (:action Water :effect (PlantsWatered)))
problem: |
  (define (problem p) (:domain SmartHome)
    (:objects LivingRoom Kitchen Bedroom Nursery - Room TV WashingMachine CoffeeMaker - Device FrontDoor BackDoor - Door Keys Mug - Item Eco Comfort - Mode)
    (:init (RobotIn Kitchen) (ItemIn Keys Bedroom) (ItemIn Mug LivingRoom) (HeatingMode Eco) (IsLocked BackDoor) (= (Battery) 100) (= (Temperature) 18))
    (:goal (Vacuumed Kitchen)))
cases:
  hoover the living room: F vacuumed(livingroom)
  The robot is not to enter the nursery, the baby's asleep.: G !robotin(nursery)
  Front door locked at the end pls: FINAL islocked(frontdoor)
  the back door must stay locked the entire time: G islocked(backdoor)
  Television is off in the end.: FINAL !ison(tv)
  Run the washing machine at some point.: F ison(washingmachine)
  The washer and the coffee maker shall not operate concurrently.: G !(ison(washingmachine) & ison(coffeemaker))
  I want my keys in the kitchen when it's finished.: FINAL itemin(keys,kitchen)
  The mug never ends up in the bedroom.: G !itemin(mug,bedroom) ;; FINAL !itemin(mug,bedroom)
  The battery level never goes below 30%.: G battery >= 30
  Battery should be over 50 percent at the end: FINAL battery > 50
  The temperature reaches 21 degrees at some point.: F temperature >= 21 ;; F temperature = 21
  Keep the temperature between 18 and 22.: G (temperature >= 18 & temperature <= 22)
  Heating is set to comfort at the end.: FINAL heatingmode(comfort)
  The heating is always in eco mode.: G heatingmode(eco)
  The alarm is never armed while a door is open.: G !(alarmarmed & (isopen(frontdoor) | isopen(backdoor)))
  Don't arm the alarm until both doors are locked.: "!alarmarmed W (islocked(frontdoor) & islocked(backdoor))"
  Water the plants, then vacuum the kitchen.: F (plantswatered & F vacuumed(kitchen)) ;; (!vacuumed(kitchen) U plantswatered) & F vacuumed(kitchen)
  All devices are turned off at the end.: FINAL (!ison(tv) & !ison(washingmachine) & !ison(coffeemaker))
  Robot picks up the mug sometime.: F holding(mug)
  The robot docks at least once.: F @dock
  It never goes from the kitchen to the bedroom.: G !@goto(kitchen,bedroom)
  Every room apart from the nursery is vacuumed.: F vacuumed(livingroom) & F vacuumed(kitchen) & F vacuumed(bedroom)
  If the front door is opened, then it must be closed in the next step.: G (isopen(frontdoor) -> X !isopen(frontdoor))
  The alarm is disarmed at the end.: FINAL !alarmarmed
  The robot must not be holding the keys when it's in the nursery.: G !(holding(keys) & robotin(nursery))
  bedroom vacumed befor the kitchn: "!vacuumed(kitchen) U vacuumed(bedroom)"
  The dishwasher is on.:
  The robot folds the laundry.:
  The garage door is closed.:
  The TV volume is low.:
  Humidity stays below 60.:
