# Everyday ways to say a word that a task may have. A line applies only to a task with one of the words on its left,
# and never to a word that the task itself uses. Any form of a word matches, and `_` is an object that may stand there.

admit: check _ in, take _ in, hospitalise, hospitalize
approve authorise authorize accept: sign _ off, sign off on, green light, greenlight, go ahead, ratify, rubber stamp, endorse
arm: set, activate, switch _ on, turn _ on
assemble: put _ together, piece _ together
attach hitch couple connect: hook _ up, plug _ in, fasten, clip _ on
bill invoice: charge
book reserve: hire, engage, line _ up, arrange, secure, lock _ in, reservation
break: breather, rest, pause, time off, lunch
bribe: pay _ off, buy _ off
build construct erect: put _ up, throw _ up, raise, compile
buy purchase: pick _ up, grab, acquire, procure, splash out on, snap _ up
calibrate: zero, adjust, set _ up
call phone: ring _ up, give _ a call, give _ a ring, dial
cancel: call _ off, scrap, axe
charge recharge: plug _ in, top _ up, top _ off, juice _ up, power _ up
clean wash sweep mop wipe: hose _ down, wipe _ down, scrub _ down, spruce _ up, freshen _ up, cleanse, bath, bathe, scour, sparkling, immaculate
clear: free _ up
close: shut _ down, shut up shop, lock _ up, slam
collect: haul _ away, take _ away, cart _ away, pick _ up, pickup
communicate transmit send upload: phone _ home, beam _ back, beam _ down, send _ back, convey, share, forward, email, post
cook bake: whip _ up, rustle _ up, knock _ up, roast, grill, fry, steam
cool chill: put _ on ice
cut chop: mince, shred, carve, snip
decorate: deck _ out, do _ up, adorn, dress _ up
defeat kill slay: take _ down, take _ out, finish _ off, beat, vanquish, eliminate, destroy
delete erase wipe: wipe, erase, delete, purge, get rid of
deliver: drop _ off, hand _ over, dropoff, drop off
demolish destroy: knock _ down, tear _ down, pull _ down, flatten, wreck, bulldoze
deploy: roll _ out, go live, promote, launch
disable deactivate disarm: kill, knock _ out, take _ out, shut _ down, shut _ off, turn _ off, switch _ off, neutralise, neutralize, take _ offline
discharge: send _ home, go home, let _ go, release
dispose discard scrap: throw _ away, throw _ out, get rid of, bin, chuck, toss, junk, write _ off
dock moor berth: tie _ up
drain: bleed, pump _ out
dress: put clothes on
eat: devour, consume, munch, tuck into, polish _ off
enable activate: switch _ on, turn _ on, bring _ online, fire _ up
energise energize: live, power _ up, restore
evacuate: clear _ out, empty
examine inspect check review: take a look at, have a look at, look at, look _ over, go over, check _ over, check _ out, see to, assess, vet, checkup, once over
extinguish douse: put _ out, snuff _ out
feed: give _ food, nourish, fodder
fill refill: top _ up, top _ off, replenish
finish complete done: wrap _ up, knock _ off, see _ through, round _ off, accomplished, conclude
fly: flight
fold: crease
freeze: put _ on ice
grade mark: assess, correct
harvest: bring _ in, get _ in, crop
heat warm: reheat, warm _ up, heat _ up
hire recruit: take _ on, bring _ on, sign _ up
hold carry have: nab, snatch, swipe, seize, pocket, snag, bag, walk away with, make off with, get hold of, lay hands on, scoop _ up, tote, lug
inflate: pump _ up, blow _ up
install fit: put _ in, set _ up, plumb _ in
interview: question, quiz
label tag: mark, sticker
land: touch down, touchdown
launch: lift off, blast off, liftoff
light ignite: kindle, spark _ up, set _ alight
lock: padlock, latch
make prepare brew: whip _ up, rustle _ up, knock _ up, put _ together, fix, brew, turn _ out, churn _ out
mow: cut the grass
mute silence: silence, mute, hush, snooze, suppress, quieten
notify inform: let _ know, fill _ in, message, text, email, brief, page
'on': fire _ up, start _ up, boot _ up, boot, power _ up, spin _ up, bring _ up, crank _ up, light _ up
open: prise _ open, prop _ open, crack _ open, unseal
pack: box _ up, bag _ up, crate _ up, bundle _ up
paint: lick of paint, coat of paint, spray, whitewash
pay: settle up with, settle up, cough up, square up with, reimburse, foot
photograph image photo picture: snap, shoot, observe, observation
plant sow: bed _ in, put _ in the ground
print: run _ off
publish release: put _ out, bring _ out, come out, go out, drop, issue, go public, launch
record: lay _ down, track, cut
refuel: fill _ up, top _ up, top _ off, tank _ up, gas _ up, fuel _ up, take on fuel
register enrol enroll: sign _ up, check _ in
reject: turn _ down, decline, deny, refuse, throw _ out, knock _ back
remove: get rid of, take _ down, strip, pull _ out
repair fix: patch _ up, sort _ out, restore, overhaul, put _ right, see to
replace: swap _ out, change _ out, substitute
rescue save: pull _ out, get _ out, bring _ to safety, free
restock stock: resupply, replenish, refill, top _ up, stock up, reload
return: give _ back, hand _ back, take _ back, send _ back
ring: go off, sound, blare, trigger, set _ off, trip
rollback: revert, roll _ back
sample: scoop, dig _ up
scan: x ray, barcode
sedate drug anaesthetise anesthetize asleep: put _ under, knock _ out, put _ to sleep, tranquilise, tranquilize
see visit: check _ out, take _ in, sightsee, look round, look around
serve: wait on, dish _ up, attend to, look after, cater to
ship dispatch: go out, send _ out, send _ off, out the door, out of the door, fulfil, fulfill, mail
shower bathe: wash
sign: autograph, signature, ink
sleep: spend a night, spend the night, stay the night, stay overnight, overnight, crash, doze
solve: crack, figure _ out, work _ out
start: kick _ off, get _ going, get under way, set _ going, fire _ up
steal: nab, nick, pinch, swipe, lift, snatch, rob, make off with
stop: halt, cease, shut _ down
store: put _ away, stash, tuck _ away
submit: hand _ in, turn _ in, send _ in, lodge
takeoff depart: take off, lift off, set sail, push back, pull out, cast off
test: try _ out, trial, validate
tidy: straighten _ up, clear _ up, sort _ out, neat, declutter
tighten: do _ up, fasten, screw _ in, torque, tight
train: coach, drill
treat: patch _ up, see to, attend to, care for, tend to
unlock: crack, break into, pick the lock of, unbolt
vaccinate: jab, shot, injection, booster, vaccine
wake awake: get _ up, rouse, out of bed
walk: take _ out, walkies
water irrigate: give _ a drink, sprinkle, soak, hose
weigh: put _ on the scales, put _ on the scale, on the scales, weight
write: draft, pen, write _ up, compose
