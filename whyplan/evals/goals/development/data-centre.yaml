# Voice: formal requirements.
domain: |
  (define (domain data-centre) (:types server vm)
    (:predicates (hosted-on ?v - vm ?s - server) (powered ?s - server) (patched ?s - server) (backed-up ?v - vm) (cooling-active))
    (:functions (free-memory ?s - server))
    (:action migrate :parameters (?v - vm ?from ?to - server) :precondition (and (hosted-on ?v ?from) (>= (free-memory ?to) 4) (<= (free-memory ?from) 12))
      :effect (and (not (hosted-on ?v ?from)) (hosted-on ?v ?to) (decrease (free-memory ?to) 4) (increase (free-memory ?from) 4)))
    (:action power-up :parameters (?s - server) :effect (powered ?s)) (:action power-down :parameters (?s - server) :effect (not (powered ?s)))
    (:action patch :parameters (?s - server) :effect (patched ?s)) (:action snapshot :parameters (?v - vm) :effect (backed-up ?v))
    (:action reboot :parameters (?s - server) :precondition (powered ?s) :effect (and))
    (:action enable-cooling :effect (cooling-active)) (:action disable-cooling :effect (not (cooling-active))))
problem: |
  (define (problem p) (:domain data-centre) (:objects srv1 srv2 srv3 - server web database - vm)
    (:init (hosted-on web srv1) (hosted-on database srv2) (powered srv1) (powered srv2) (cooling-active)
      (= (free-memory srv1) 8) (= (free-memory srv2) 8) (= (free-memory srv3) 12)) (:goal (patched srv1)))
cases:
  Server 1 shall be patched.: F patched(srv1)
  Upon completion, the database VM shall be hosted on srv3.: FINAL hosted-on(database,srv3)
  Cooling shall remain active at all times.: G cooling-active
  The web and database VMs shall at no time reside on the same server.: G !((hosted-on(web,srv1) & hosted-on(database,srv1)) | (hosted-on(web,srv2) & hosted-on(database,srv2)) | (hosted-on(web,srv3) & hosted-on(database,srv3)))
  The database shall be backed up prior to being migrated.: "!@migrate(database,*,*) U backed-up(database) ;; !@migrate(database,*,*) W backed-up(database)"
  Srv2 shall not be powered down.: G powered(srv2)
  The free memory of srv3 shall never be less than 8.: G free-memory(srv3) >= 8
  Srv1 shall be rebooted exactly once.: F @reboot(srv1) & !F (@reboot(srv1) & X F @reboot(srv1))
  Whenever srv3 hosts the web VM, srv3 shall be powered.: G (hosted-on(web,srv3) -> powered(srv3))
  At least one server shall be powered at every point in time.: G (powered(srv1) | powered(srv2) | powered(srv3))
  Patching of srv2 is not permitted until srv1 has been patched.: "!patched(srv2) W patched(srv1)"
  Every server shall eventually be patched.: F patched(srv1) & F patched(srv2) & F patched(srv3)
  No VM shall be migrated from srv2 to srv1.: G !@migrate(*,srv2,srv1)
  In the final state, srv3 shall be powered off.: FINAL !powered(srv3)
  If srv1 is powered down, it shall subsequently be powered up again.: G (!powered(srv1) -> F powered(srv1))
  The web VM shall be migrated at most twice.: "!F (@migrate(web,*,*) & X F (@migrate(web,*,*) & X F @migrate(web,*,*)))"
  Srv1 shall have at least 12 units of free memory at the end.: FINAL free-memory(srv1) >= 12
  Latency shall not exceed 20 milliseconds.:
  All traffic shall be encrypted.:
  Srv4 shall be patched.:
