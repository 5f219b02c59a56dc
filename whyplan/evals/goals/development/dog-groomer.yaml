domain: |
  (define (domain grooming) (:requirements :strips :typing) (:types dog groomer spot)
   (:predicates (dog_in ?d - dog ?s - spot) (washed ?d - dog) (dried ?d - dog) (nails_clipped ?d - dog) (muzzled ?d - dog) (collected ?d - dog) (had_treat ?d - dog))
   (:action lead :parameters (?d - dog ?from ?to - spot) :precondition (dog_in ?d ?from) :effect (and (not (dog_in ?d ?from)) (dog_in ?d ?to)))
   (:action wash :parameters (?g - groomer ?d - dog) :effect (washed ?d)) (:action dry :parameters (?g - groomer ?d - dog) :precondition (washed ?d) :effect (dried ?d))
   (:action clip_nails :parameters (?g - groomer ?d - dog) :effect (nails_clipped ?d))
   (:action put_on_muzzle :parameters (?d - dog) :effect (muzzled ?d)) (:action take_off_muzzle :parameters (?d - dog) :effect (not (muzzled ?d)))
   (:action give_treat :parameters (?d - dog) :effect (had_treat ?d)) (:action collect :parameters (?d - dog) :effect (collected ?d)))
problem: |
  (define (problem g) (:domain grooming) (:objects biscuit thor poppy - dog shaz mick - groomer reception tub yard crate - spot) (:init (dog_in biscuit reception) (dog_in thor crate) (dog_in poppy reception)) (:goal (washed thor)))
cases:
  Biscuit needs a bath, he stinks.: F washed(biscuit)
  Thor's got to be muzzled before anyone clips his nails.: (!(nails_clipped(thor)) U (muzzled(thor))) ;; (!(nails_clipped(thor)) U (muzzled(thor))) & F (nails_clipped(thor)) ;; !(nails_clipped(thor)) U ((muzzled(thor)) & !(nails_clipped(thor))) ;; !nails_clipped(thor) W muzzled(thor) ;; G (@clip_nails(*,thor) -> muzzled(thor))
  No treats for Poppy, she's on a diet: G !had_treat(poppy)
  Any dog we wash gets dried too.: ((G (washed(biscuit) -> F dried(biscuit))) & (G (washed(thor) -> F dried(thor))) & (G (washed(poppy) -> F dried(poppy))))
  Trim Poppy's nails: F nails_clipped(poppy)
  Don't let Thor and Biscuit out in the yard together mate: G !(dog_in(thor,yard) & dog_in(biscuit,yard))
  Shaz washes Poppy and Mick dries her.: F @wash(shaz,poppy) & F @dry(mick,poppy) ;; F (@wash(shaz,poppy) & F @dry(mick,poppy))
  All the dogs have been collected by knock-off.: ((F collected(biscuit)) & (F collected(thor)) & (F collected(poppy)))
  Biscuit can have up to three treats.: '!F (@give_treat(biscuit) & X F (@give_treat(biscuit) & X F (@give_treat(biscuit) & X F @give_treat(biscuit))))'
  Thor isn't wearing a muzzle at the end.: FINAL !muzzled(thor)
  Poppy gets a turn in the yard.: F dog_in(poppy,yard)
  Mick doesn't do any nail clipping.: G !@clip_nails(mick,*)
  Only one dog in the tub at a time.: G !((dog_in(biscuit,tub) & dog_in(thor,tub)) | (dog_in(biscuit,tub) & dog_in(poppy,tub)) | (dog_in(thor,tub) & dog_in(poppy,tub)))
  Poppy can't be collected til she's been washed and dried.: '!collected(poppy) W (washed(poppy) & dried(poppy))'
  Thor is muzzled any time he's in reception.: G (dog_in(thor,reception) -> muzzled(thor))
  Never stick Biscuit in the crate.: G !dog_in(biscuit,crate)
  Do Poppy's wash first, then Thor's.: (!(washed(thor)) U (washed(poppy))) ;; (!(washed(thor)) U (washed(poppy))) & F (washed(thor)) ;; !(washed(thor)) U ((washed(poppy)) & !(washed(thor))) ;; F (washed(poppy) & F washed(thor))
  Give Thor a treat right after his nails are clipped.: G (@clip_nails(*,thor) -> X @give_treat(thor)) ;; F (@clip_nails(*,thor) & X @give_treat(thor))
  Every dog but Thor gets a treat.: F had_treat(biscuit) & F had_treat(poppy) ;; F had_treat(biscuit) & F had_treat(poppy) & G !had_treat(thor)
  Thor's to be kept in the crate till Biscuit is collected.: dog_in(thor,crate) U collected(biscuit) ;; dog_in(thor,crate) W collected(biscuit)
  None of the dogs is ever muzzled.: G ((!muzzled(biscuit)) & (!muzzled(thor)) & (!muzzled(poppy)))
  Wash Biscuit twice over.: (F (@wash(*,biscuit) & X F @wash(*,biscuit)) & !F (@wash(*,biscuit) & X F (@wash(*,biscuit) & X F @wash(*,biscuit)))) ;; F (@wash(*,biscuit) & X F @wash(*,biscuit))
  Check Poppy for fleas.: null
  Thor doesn't bite Mick.: null
  Brush Biscuit's teeth.: null
  Rover gets washed.: null
