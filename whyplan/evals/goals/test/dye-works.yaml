# Voice: a quality auditor writing requirements in the passive. Model-written and model-labelled.
domain: |
  (define (domain dye-works)
    (:requirements :strips :negative-preconditions :typing)
    (:types cloth vat)
    (:predicates (SOAKING ?c - cloth ?v - vat) (DYED ?c - cloth ?v - vat) (SCOURED ?c - cloth) (RINSED ?c - cloth) (ON-LINE ?c - cloth) (FOLDED ?c - cloth) (COVERED ?v - vat) (STIRRED ?v - vat))
    (:action SCOUR :parameters (?c - cloth)
      :precondition (and (not (FOLDED ?c)))
      :effect (and (SCOURED ?c)))
    (:action IMMERSE :parameters (?c - cloth ?v - vat)
      :precondition (and (not (COVERED ?v)) (not (SOAKING ?c ?v)))
      :effect (and (SOAKING ?c ?v)))
    (:action WITHDRAW :parameters (?c - cloth ?v - vat)
      :precondition (and (SOAKING ?c ?v))
      :effect (and (not (SOAKING ?c ?v)) (DYED ?c ?v)))
    (:action RINSE :parameters (?c - cloth)
      :precondition (and (not (FOLDED ?c)))
      :effect (and (RINSED ?c)))
    (:action HANG :parameters (?c - cloth)
      :precondition (and (not (ON-LINE ?c)))
      :effect (and (ON-LINE ?c)))
    (:action TAKE-DOWN :parameters (?c - cloth)
      :precondition (and (ON-LINE ?c))
      :effect (and (not (ON-LINE ?c))))
    (:action FOLD :parameters (?c - cloth)
      :precondition (and (not (ON-LINE ?c)))
      :effect (and (FOLDED ?c)))
    (:action COVER :parameters (?v - vat)
      :precondition (and (not (COVERED ?v)))
      :effect (and (COVERED ?v)))
    (:action UNCOVER :parameters (?v - vat)
      :precondition (and (COVERED ?v))
      :effect (and (not (COVERED ?v))))
    (:action STIR :parameters (?v - vat)
      :precondition (and (not (COVERED ?v)))
      :effect (and (STIRRED ?v))))
problem: |
  (define (problem dye-works-1) (:domain dye-works)
    (:objects SILK LINEN WOOL - cloth INDIGO MADDER WELD - vat)
    (:init (COVERED WELD))
    (:goal (DYED SILK INDIGO)))
cases:
  "The linen must never be immersed in the indigo vat.": "G !SOAKING(LINEN,INDIGO) ;; G !@IMMERSE(LINEN,INDIGO)"
  "The linen may be folded only after it has been rinsed.": "!FOLDED(LINEN) W RINSED(LINEN) ;; !FOLDED(LINEN) U RINSED(LINEN) ;; !FOLDED(LINEN) W (RINSED(LINEN) & !FOLDED(LINEN)) ;; !FOLDED(LINEN) U (RINSED(LINEN) & !FOLDED(LINEN)) ;; !@FOLD(LINEN) W RINSED(LINEN) ;; !FOLDED(LINEN) W @RINSE(LINEN) ;; !@FOLD(LINEN) W @RINSE(LINEN) ;; !@FOLD(LINEN) U RINSED(LINEN) ;; !FOLDED(LINEN) U @RINSE(LINEN) ;; !@FOLD(LINEN) U @RINSE(LINEN) ;; !@FOLD(LINEN) W (RINSED(LINEN) & !@FOLD(LINEN)) ;; !FOLDED(LINEN) W (@RINSE(LINEN) & !FOLDED(LINEN)) ;; !@FOLD(LINEN) W (@RINSE(LINEN) & !@FOLD(LINEN)) ;; !@FOLD(LINEN) U (RINSED(LINEN) & !@FOLD(LINEN)) ;; !FOLDED(LINEN) U (@RINSE(LINEN) & !FOLDED(LINEN)) ;; !@FOLD(LINEN) U (@RINSE(LINEN) & !@FOLD(LINEN))"
  "The wool must be scoured before it is immersed in madder.": "!SOAKING(WOOL,MADDER) U SCOURED(WOOL) ;; !SOAKING(WOOL,MADDER) W SCOURED(WOOL) ;; !SOAKING(WOOL,MADDER) W (SCOURED(WOOL) & !SOAKING(WOOL,MADDER)) ;; !SOAKING(WOOL,MADDER) U (SCOURED(WOOL) & !SOAKING(WOOL,MADDER)) ;; (!SOAKING(WOOL,MADDER) U SCOURED(WOOL)) & F SOAKING(WOOL,MADDER) ;; (!SOAKING(WOOL,MADDER) U (SCOURED(WOOL) & !SOAKING(WOOL,MADDER))) & F SOAKING(WOOL,MADDER) ;; !@IMMERSE(WOOL,MADDER) U SCOURED(WOOL) ;; !SOAKING(WOOL,MADDER) U @SCOUR(WOOL) ;; !@IMMERSE(WOOL,MADDER) U @SCOUR(WOOL) ;; !@IMMERSE(WOOL,MADDER) W SCOURED(WOOL) ;; !SOAKING(WOOL,MADDER) W @SCOUR(WOOL) ;; !@IMMERSE(WOOL,MADDER) W @SCOUR(WOOL) ;; !@IMMERSE(WOOL,MADDER) W (SCOURED(WOOL) & !@IMMERSE(WOOL,MADDER)) ;; !SOAKING(WOOL,MADDER) W (@SCOUR(WOOL) & !SOAKING(WOOL,MADDER)) ;; !@IMMERSE(WOOL,MADDER) W (@SCOUR(WOOL) & !@IMMERSE(WOOL,MADDER)) ;; !@IMMERSE(WOOL,MADDER) U (SCOURED(WOOL) & !@IMMERSE(WOOL,MADDER)) ;; !SOAKING(WOOL,MADDER) U (@SCOUR(WOOL) & !SOAKING(WOOL,MADDER)) ;; !@IMMERSE(WOOL,MADDER) U (@SCOUR(WOOL) & !@IMMERSE(WOOL,MADDER)) ;; (!@IMMERSE(WOOL,MADDER) U SCOURED(WOOL)) & F @IMMERSE(WOOL,MADDER) ;; (!SOAKING(WOOL,MADDER) U @SCOUR(WOOL)) & F SOAKING(WOOL,MADDER) ;; (!@IMMERSE(WOOL,MADDER) U @SCOUR(WOOL)) & F @IMMERSE(WOOL,MADDER) ;; (!@IMMERSE(WOOL,MADDER) U (SCOURED(WOOL) & !@IMMERSE(WOOL,MADDER))) & F @IMMERSE(WOOL,MADDER) ;; (!SOAKING(WOOL,MADDER) U (@SCOUR(WOOL) & !SOAKING(WOOL,MADDER))) & F SOAKING(WOOL,MADDER) ;; (!@IMMERSE(WOOL,MADDER) U (@SCOUR(WOOL) & !@IMMERSE(WOOL,MADDER))) & F @IMMERSE(WOOL,MADDER)"
  "The linen is to be left on the line at the end.": "FINAL ON-LINE(LINEN)"
  "The indigo vat must be stirred a minimum of four times.": "F (@STIR(INDIGO) & X F (@STIR(INDIGO) & X F (@STIR(INDIGO) & X F @STIR(INDIGO))))"
  "The wool must be dyed with madder.": "F DYED(WOOL,MADDER) ;; F @WITHDRAW(WOOL,MADDER)"
  "Any immersion of the silk in madder must be followed by rinsing of the silk.": "G (SOAKING(SILK,MADDER) -> F RINSED(SILK)) ;; G (SOAKING(SILK,MADDER) -> X F RINSED(SILK)) ;; G (SOAKING(SILK,MADDER) -> F @RINSE(SILK)) ;; G (SOAKING(SILK,MADDER) -> X F @RINSE(SILK)) ;; G (@IMMERSE(SILK,MADDER) -> F @RINSE(SILK)) ;; G (@IMMERSE(SILK,MADDER) -> X F @RINSE(SILK))"
  "The wool is to be immersed in indigo exactly twice.": "F (SOAKING(WOOL,INDIGO) & F (!SOAKING(WOOL,INDIGO) & F SOAKING(WOOL,INDIGO))) & !F (SOAKING(WOOL,INDIGO) & F (!SOAKING(WOOL,INDIGO) & F (SOAKING(WOOL,INDIGO) & F (!SOAKING(WOOL,INDIGO) & F SOAKING(WOOL,INDIGO))))) ;; F (@IMMERSE(WOOL,INDIGO) & X F @IMMERSE(WOOL,INDIGO)) & !F (@IMMERSE(WOOL,INDIGO) & X F (@IMMERSE(WOOL,INDIGO) & X F @IMMERSE(WOOL,INDIGO)))"
  "Silk and wool must not be soaking in indigo simultaneously.": "G !(SOAKING(SILK,INDIGO) & SOAKING(WOOL,INDIGO))"
  "The silk must be dyed with either indigo or weld.": "(F DYED(SILK,INDIGO)) | (F DYED(SILK,WELD)) ;; ((F DYED(SILK,INDIGO)) | (F DYED(SILK,WELD))) & !((F DYED(SILK,INDIGO)) & (F DYED(SILK,WELD))) ;; (F @WITHDRAW(SILK,INDIGO)) | (F DYED(SILK,WELD)) ;; (F DYED(SILK,INDIGO)) | (F @WITHDRAW(SILK,WELD)) ;; (F @WITHDRAW(SILK,INDIGO)) | (F @WITHDRAW(SILK,WELD)) ;; ((F @WITHDRAW(SILK,INDIGO)) | (F DYED(SILK,WELD))) & !((F @WITHDRAW(SILK,INDIGO)) & (F DYED(SILK,WELD))) ;; ((F DYED(SILK,INDIGO)) | (F @WITHDRAW(SILK,WELD))) & !((F DYED(SILK,INDIGO)) & (F @WITHDRAW(SILK,WELD))) ;; ((F @WITHDRAW(SILK,INDIGO)) | (F @WITHDRAW(SILK,WELD))) & !((F @WITHDRAW(SILK,INDIGO)) & (F @WITHDRAW(SILK,WELD)))"
  "Gloves must be worn by all staff.":
  "The linen must not be dyed with both madder and weld.": "!(F DYED(LINEN,MADDER) & F DYED(LINEN,WELD)) ;; !(F @WITHDRAW(LINEN,MADDER) & F DYED(LINEN,WELD)) ;; !(F DYED(LINEN,MADDER) & F @WITHDRAW(LINEN,WELD)) ;; !(F @WITHDRAW(LINEN,MADDER) & F @WITHDRAW(LINEN,WELD))"
  "The weld vat must be kept covered at all times.": "G COVERED(WELD)"
  "The cotton must be dyed with indigo.":
  "Whenever the wool is hung, it must later be taken down.": "G (ON-LINE(WOOL) -> F !ON-LINE(WOOL)) ;; G (ON-LINE(WOOL) -> X F !ON-LINE(WOOL)) ;; G (@HANG(WOOL) -> F @TAKE-DOWN(WOOL)) ;; G (@HANG(WOOL) -> X F @TAKE-DOWN(WOOL)) ;; G (ON-LINE(WOOL) -> F @TAKE-DOWN(WOOL))"
  "No more than two cloths may be on the line at once.": "G !(ON-LINE(SILK) & ON-LINE(LINEN) & ON-LINE(WOOL))"
  "All vats must be covered on completion.": "FINAL (COVERED(INDIGO) & COVERED(MADDER) & COVERED(WELD))"
  "The weld vat is to remain covered until the wool is scoured.": "COVERED(WELD) U SCOURED(WOOL) ;; COVERED(WELD) W SCOURED(WOOL) ;; COVERED(WELD) U @SCOUR(WOOL) ;; COVERED(WELD) W @SCOUR(WOOL)"
  "Every cloth must be folded, and the madder vat must never be stirred.": "F FOLDED(SILK) & F FOLDED(LINEN) & F FOLDED(WOOL) & G !STIRRED(MADDER)"
  "It is required that the silk be rinsed at some stage.": "F RINSED(SILK) ;; F @RINSE(SILK)"
  "The linen must be ironed.":
  "The silk must not be hung until it has been rinsed.": "!ON-LINE(SILK) W RINSED(SILK) ;; !ON-LINE(SILK) U RINSED(SILK) ;; !@HANG(SILK) W RINSED(SILK) ;; !ON-LINE(SILK) W @RINSE(SILK) ;; !@HANG(SILK) W @RINSE(SILK) ;; !@HANG(SILK) U RINSED(SILK) ;; !ON-LINE(SILK) U @RINSE(SILK) ;; !@HANG(SILK) U @RINSE(SILK)"
  "Scouring of the silk is prohibited.": "G !SCOURED(SILK) ;; G !@SCOUR(SILK)"
  "Water consumption is to be minimised.":
