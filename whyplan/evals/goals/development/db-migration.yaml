# Model-written and model-labelled.
domain: |
  (define (domain db-migration) (:requirements :strips :typing :negative-preconditions)
    (:types server table)
    (:predicates (online ?x - server) (patched ?x - server) (backed-up ?x - table) (locked ?x - table) (migrated ?x - table) (dropped ?x - table))
    (:action stop :parameters (?s1 - server)
      :precondition (and (online ?s1)) :effect (and (not (online ?s1))))
    (:action start :parameters (?s1 - server)
      :precondition (and ) :effect (and (online ?s1)))
    (:action patch :parameters (?s1 - server)
      :precondition (and (not (online ?s1))) :effect (and (patched ?s1)))
    (:action back-up :parameters (?t1 - table)
      :precondition (and ) :effect (and (backed-up ?t1)))
    (:action lock :parameters (?t1 - table)
      :precondition (and ) :effect (and (locked ?t1)))
    (:action unlock :parameters (?t1 - table)
      :precondition (and ) :effect (and (not (locked ?t1))))
    (:action migrate :parameters (?t1 - table)
      :precondition (and (locked ?t1)) :effect (and (migrated ?t1)))
    (:action drop :parameters (?t1 - table)
      :precondition (and ) :effect (and (dropped ?t1)))
    (:action page-oncall :parameters ()
      :precondition (and ) :effect (and )))
problem: |
  (define (problem one) (:domain db-migration)
    (:objects primary replica standby - server users orders - table)
    (:init (online primary) (online replica))
    (:goal (and (migrated users))))
cases:
  "End state: every server online, nothing locked.": "FINAL (((online(primary)) & (online(replica)) & (online(standby))) & ((!locked(users)) & (!locked(orders))))"
  "Need users + orders migrated.": "FINAL (((migrated(users)) & (migrated(orders)))) ;; F (((migrated(users)) & (migrated(orders))))"
  "Replica should come out of this patched.": "FINAL (patched(replica)) ;; F (patched(replica))"
  "Bring standby online at some point.": "F online(standby) ;; F @start(standby)"
  "Take a backup of orders.": "FINAL (backed-up(orders)) ;; F (backed-up(orders))"
  "Do NOT drop users.": "G !dropped(users)"
  "Zero pages to oncall.": "G !@page-oncall"
  "Primary can't go offline, period.": "G online(primary)"
  "We always need at least two servers online.": "G ((online(primary) & online(replica)) | (online(primary) & online(standby)) | (online(replica) & online(standby)))"
  "If primary's not online, standby has to be.": "G (!online(primary) -> online(standby))"
  "Backing up users is a prerequisite for migrating it.": "!(migrated(users)) U (backed-up(users)) ;; !(migrated(users)) W (backed-up(users)) ;; !(migrated(users)) U ((backed-up(users)) & !(migrated(users))) ;; !(migrated(users)) W ((backed-up(users)) & !(migrated(users))) ;; (!(migrated(users)) U (backed-up(users))) & F (migrated(users))"
  "Patch order: standby, then replica.": "!(patched(replica)) U (patched(standby)) ;; !(patched(replica)) W (patched(standby)) ;; !(patched(replica)) U ((patched(standby)) & !(patched(replica))) ;; !(patched(replica)) W ((patched(standby)) & !(patched(replica))) ;; (!(patched(replica)) U (patched(standby))) & F (patched(replica)) ;; F ((patched(standby)) & F (patched(replica))) ;; F ((patched(standby)) & X F (patched(replica)))"
  "Patch primary last.": "!(patched(primary)) U (patched(replica) & patched(standby)) ;; !(patched(primary)) W (patched(replica) & patched(standby)) ;; !(patched(primary)) U ((patched(replica) & patched(standby)) & !(patched(primary))) ;; !(patched(primary)) W ((patched(replica) & patched(standby)) & !(patched(primary))) ;; (!(patched(primary)) U (patched(replica) & patched(standby))) & F (patched(primary))"
  "Don't lock orders until it's backed up.": "!(locked(orders)) W (backed-up(orders)) ;; !(locked(orders)) U (backed-up(orders))"
  "Keep replica online until users is migrated.": "(online(replica)) U (migrated(users)) ;; (online(replica)) W (migrated(users))"
  "Never have both tables locked at the same time.": "G !((locked(users)) & (locked(orders)))"
  "Orders gets either migrated or dropped.": "FINAL (migrated(orders) | dropped(orders)) ;; F (migrated(orders) | dropped(orders)) ;; F migrated(orders) <-> !F dropped(orders)"
  "Any table we lock gets unlocked eventually.": "((G (locked(users) -> F !locked(users))) & (G (locked(orders) -> F !locked(orders))))"
  "Page oncall immediately after stopping primary.": "G (@stop(primary) -> X @page-oncall) ;; F (@stop(primary) & X @page-oncall)"
  "Stop replica no more than once.": "!F ((@stop(replica)) & X F (@stop(replica))) ;; !F ((!online(replica)) & F (!(!online(replica)) & F (!online(replica))))"
  "Fewer than 3 locks on users.": "!F ((@lock(users)) & X F ((@lock(users)) & X F (@lock(users)))) ;; !F ((locked(users)) & F (!(locked(users)) & F ((locked(users)) & F (!(locked(users)) & F (locked(users))))))"
  "Migrate orders w/o stopping primary.": "F migrated(orders) & G online(primary) ;; online(primary) U migrated(orders) ;; F migrated(orders) & G !@stop(primary)"
  "Patch everything and don't drop any tables.": "(FINAL (((patched(primary)) & (patched(replica)) & (patched(standby))))) & G ((!dropped(users)) & (!dropped(orders))) ;; (F (((patched(primary)) & (patched(replica)) & (patched(standby))))) & G ((!dropped(users)) & (!dropped(orders)))"
  "Once users is migrated it's never locked again.": "G ((migrated(users)) -> G !(@lock(users))) ;; G ((migrated(users)) -> WX G !(@lock(users))) ;; G ((migrated(users)) -> G !(locked(users))) ;; G ((migrated(users)) -> WX G !(locked(users)))"
  "p99 latency stays under 200ms.":
  "Migrate the invoices table.":
  "Encrypt users.":
  "LGTM":
