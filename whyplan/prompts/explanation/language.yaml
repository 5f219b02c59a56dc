# The language in which a model may write an answer. A sentence is clauses joined by punctuation or a connective.
# Every clause must be true on its own, for each answer that it is listed under: that keeps any reply faithful.
#
#   (a|b) a choice    [a] optional    <name> an entry of `words`    , an optional comma    ? a question
#   {slot} is filled in by code, from the proof. A pattern whose slot the answer lacks is not available.
#
# Patterns are in lower case, with contractions written out. The model is shown their first choices.
words:
  you: (you|we)
  can: (can|could|are able to|will be able to|would be able to)
  cannot: (cannot|could not|can no longer|can never|are unable to|(are not|will not be|would not be) able to) [simply|just|also]
  must: (would have to|have to|need to|must|(will|would) (have|need) to)
  have: (have|get|do|fit in|fit|include|add|keep|manage|achieve|meet|satisfy|reach|complete|schedule|squeeze in)
  has: (has|includes|achieves|meets|satisfies|covers|allows|can <have>)
  having: (having|getting|doing|fitting in|including|adding|keeping|choosing|enforcing|insisting on|going for)
  choose: (enforce|insist on|choose|want|go for|pick|require|add|keep|include)
  drop: (give up|drop|skip|leave out|remove|do without|let go of|give up on|sacrifice|forgo|cancel|miss|lose|set aside)
  dropping: (giving up|dropping|skipping|leaving out|removing|doing without|letting go of|sacrificing|cancelling|canceling|losing|missing|setting aside)
  is: (is|are)
  does not: (does not|do not|will not|would not|cannot)
  asked: ({asked}|it|them)
  have it: (<have> <asked>|(fit|squeeze) <asked> in|make (room|space) [for <asked>]|make <asked> (work|fit|happen|<possible>))
  had: (had|done|achieved|added|included|met|satisfied|reached|fitted in)
  subject: ({asked}|<having> {asked})
  it: (<subject>|it|they)
  plan: (this|the|your|our) [current|present] (plan|schedule)
  a plan: a [working|workable|valid|feasible] (plan|schedule)
  with: (together with|and|and also|and still <have>|as well as|alongside|along with|with|in addition to|on top of|while [also|still] <having>|at the same time as)
  at once: ([all] (at the same time|at once|together)|in one plan|in the same plan)
  no way to: (<you> <cannot>|there is [simply|just] no (way|room) to|it is (impossible|not possible|not feasible) to)
  no plan: (no (plan|schedule)|there is no (plan|schedule) (that|which))
  clashes: (clashes|clash|conflicts|conflict|would (clash|conflict)|collides|collide|<is> (incompatible|not compatible|in conflict|at odds)|<does not> (fit [in]|go|work|coexist|be (combined|<had>)) [together])
  will: (would|will)
  others: (anything [else]|any [other] (goal|goals)|any of (your|the) (current|other|existing|satisfied) goals)
  goals: ((your|the|these|some of (your|the)) [enforced|current|chosen|selected] goals|the goals [that] <you> [have] (enforced|chose|chosen|selected|asked for))
  possible: (possible|feasible|achievable|doable|within reach)
  too: (too|as well)
  for free: (without giving anything up|without <dropping> <others>|without (any|a) (trade-off|trade-offs|conflict|sacrifice)|for free|and [still] keep everything else|while keeping everything else)
  at a price: (without giving something [else] up|without <dropping> (something [else]|another goal|other goals)|without (a trade-off|trade-offs)|for free|as things stand|as it stands|with <plan>|in <plan>|and [still] keep everything else|while keeping everything else|unless something [else] (goes|gives))
  anyhow: (whatever [else] <you> give up|no matter what [[else] <you> (give up|drop|do)]|at all|in any plan|even if <you> <drop> (everything else|other goals|all [the] other goals)|even on (its|their) own)
  to get: (to <have it>|in order to <have it>|to free up (room|space) for <asked>|if <asked> (matters|matter|<is>) (more|most|important|more important|the priority) [to you]|if <you> [really] <choose> <asked>|for <asked> to (fit|work))
  to mend: (to (get|have|find) <a plan>|to (fix|solve|resolve) (this|that|it|the (conflict|conflicts|clash|problem))|to make (it|this|things|the rest|everything else|<plan>) (work|fit))
  advice: ([<you> (<can>|<must>)|just|simply] <drop>|(try|consider|<you> could (try|consider)) <dropping>|(one|a possible) (option|way|fix|solution|possibility) [<to mend>|forward|out] (is|would be) (to <drop>|<dropping>)|it is enough to <drop>)
  works: ((everything else|the rest|all the rest) (fits|works|will (fit|work)|would (fit|work)|is <possible>)|there (is|will be) <a plan>|<you> (get|will get|will have|can get) <a plan>)
  gained: (<you> <can> [then|still] <have it>|(it|that) is <possible>|{asked} (fits|fit|will fit|would fit|(becomes|become|<is>) <possible>)|there (is|will be) room for <asked>)
  every: (all [of] (your|the) enforced goals|all [of] the goals [that] <you> [have] enforced|every enforced goal|everything [that] <you> (enforced|have enforced|asked for|have asked for|chose))
  answer: (the answer|the [short|quick] answer|the result|the reason|why|the situation|the picture|a summary|an overview|what I found|what I have found|what is going on|how things stand|what is (getting|standing) in the way|what is happening|how it looks|what the planner found)
  more: (more detail|more details|to know more|a shorter answer|to go deeper|to see a plan|to (explore|see|hear) [the|your] [other] options|help deciding)

connectives: (and|but|so|because|since|as|that is because|this is because|which means [that]|this means [that]|that means [that]|the reason is that|however|well|also|in other words|therefore)

# These may stand before a clause. Like `remarks`, they are listed by the answer's stance.
leads:
  any:
    - (in short|in brief|in summary|briefly|put simply|simply put|to put it simply|in plain words|in simple terms|in a nutshell|to sum up|basically|in technical terms|formally|to be precise|to answer your question|according to the planner|actually|in fact|for example|for instance|specifically|in particular|right now|at the moment|as things stand|as it stands)
    - (it turns out|I found|the planner (found|shows)|the analysis shows) [that]
  "yes":
    - (happily|luckily|fortunately|the good news is [that]|I am (happy|glad|pleased) to say [that])
  "no":
    - (unfortunately|sadly|regrettably|I am afraid [that]|I am sorry to say [that]|the (problem|trouble|catch|issue|snag|bad news) is [that])

# Talk about the conversation, which says nothing about the task.
remarks:
  any:
    - (hello|hi) [there]
    - (thanks|thank you) [for (asking|your question|the question|your patience|checking)]
    - "[that is a] (good|great|fair|reasonable) question"
    - (here is|this is) <answer>
    - here are the (details|facts)
    - I (have checked|checked|have looked into it|looked into it|had a look|have had a look) [for you]
    - (let me (explain|walk you through it|break it down)|let us (see|have a look|take a look|go through it))
    - "[I] hope (that|this) (helps [you decide]|is (clear|helpful|useful)|makes sense|clears things up|answers your question)"
    - does (that|this) (help|make sense|answer your question) ?
    - "[please] (let me know|tell me|just ask|ask me|feel free to ask|just say) [if (<you> (want|would like|need) <more>|anything is unclear|<you> have (more|any|other|any other) questions)|what <you> (think|decide|prefer|would like to do)|what matters most [to you]]"
    - (I am happy to|I can) (explain [more|further]|go into more detail|help further)
    - (happy|glad|I am here) to help
    - (what would you like to (know|do) next|what matters (most|more) [to you]|which matters (most|more) [to you]|what do you think) ?
    - (the choice is yours|(it|the choice) is up to you|it is your call|the next step is your decision|take your time)
  "yes":
    - "[I have] (good|great) news"
    - you are in luck
  "no":
    - "[I am] sorry [about that]"
    - "[I have] bad news"
    - I know (that|this|it) is (disappointing|frustrating|not what you hoped for|not ideal)
    - that is a (pity|shame)
    - (here is|that is|this is) the (trade-off|catch|problem|conflict|clash|issue)
    - here are (the|your) [main] (conflicts|clashes|options|choices)

# `answers`: the keys of answers.yaml for which such a clause is the answer. `also`: those to which it may be added.
claims:
  - answers: [S-why-not conflict, S-what-if conflict, S-can conflict]
    also: [S-how conflict]
    patterns:
      - <it> <clashes> (with|alongside) {conflicts}
      - <no way to> <have> [both] <asked> <with> {conflicts} [<at once>]
      - (if|once) <you> <choose> <asked> , [then] <no way to> <have> {conflicts} [<too>|any more|anymore]
      - <it> (rules out|rule out|would rule out|excludes|exclude|leaves no room for|leave no room for) {conflicts}
      - <it> <is> (blocked|ruled out) by {conflicts}
      - <no plan> <has> [both] <asked> <with> {conflicts} [<at once>]
      - "{conflicts} (gets|get|stands|stand|<is>|<is> getting) in the way [of <asked>]"
      - "{conflicts} (blocks|block|prevents|prevent|rules out|rule out|leaves no room for|leave no room for) <asked>"
      - "{asked} and {conflicts} (<clashes>|cannot both (happen|fit|be <had>)) [<at once>|with each other]"
      - <you> <must> (choose|decide|pick) between {asked} and {conflicts}
      - <subject> (means|would mean|will mean) [that] <no way to> <have> {conflicts}
      - there is a (conflict|clash) between {asked} and {conflicts}
  - answers: [S-how conflict]
    also: [S-why-not conflict, S-what-if conflict, S-can conflict]
    patterns:
      - <to get> , <advice> {corrections} [instead]
      - (if|once) <you> [are willing to] <drop> {corrections} , [then] <gained> [instead]
      - <gained> , (if|once|as long as|provided [that]) <you> [are willing to] <drop> {corrections}
      - <gained> by <dropping> {corrections}
      - <gained> , but <you> <must> <drop> {corrections}
      - <dropping> {corrections} ((makes|frees up|<will> (make|free up)) (room|space) [for <asked>]|(makes|<will> make) <asked> (<possible>|fit|work))
      - <dropping> {corrections} ((lets|<will> let) (you|us)|(allows|<will> allow) (you|us) to) <have it>
      - <advice> {corrections} [instead|, <to get>|, and <gained>]
      - <subject> (means|requires|<will> (mean|require)) <dropping> {corrections}
  - also: [S-why-not conflict, S-what-if conflict, S-can conflict, S-how conflict]
    patterns:
      - <it> <does not> [quite] (fit|be added) [(in|into|to) <plan>] [as it (is|stands)]
      - <it> (<is>|was|were) ((not in|missing from|left out of|not part of|not included in) <plan>|missing|left out|not included)
      - <it> did not make it into <plan>
      - <plan> (leaves out|skips|omits|does not (include|have)) <asked>
      - <no way to> (add <asked> to|fit <asked> into) <plan>
      - there is no room for <asked> (in <plan>|as things stand)
      - <no way to> <have> <asked> <at a price>
      - (something [else] (has|would have) to (give|go)|there is a (trade-off|catch|conflict|clash)|<it> (comes|come) at a price)
  - also: [S-can conflict]
    patterns: ["no", not <at a price>, (unfortunately|sadly|I am afraid) not]

  - answers: [US-why unsolvable, HARD-why unsolvable]
    also: [US-how unsolvable]
    patterns:
      - <no way to> (<have>|combine) [both|all of] {conflicts} [<at once>]
      - <no plan> <has> [both|all of] {conflicts} [<at once>]
      - it is too much to ask for {conflicts} [<at once>]
      - "{conflicts} (<clashes>|cannot (both|all) (happen|fit|be <had>)) [<at once>]"
  - answers: [US-how unsolvable]
    also: [US-why unsolvable]
    patterns:
      - <to mend> , <advice> {corrections}
      - (if|once) <you> [are willing to] <drop> {corrections} , [then] <works>
      - <works> , (if|once|as long as) <you> <drop> {corrections}
      - <dropping> {corrections} (fixes|would fix|will fix|solves|would solve|resolves|would resolve) (it|this|that|the (conflict|conflicts|clash|problem))
      - <dropping> {corrections} ((gives|<will> give|gets|<will> get) (you|us) <a plan>|(lets|makes|<will> (let|make)) (everything else|the rest) (fit|work|<possible>))
      - <you> <can> (get|have) <a plan> by <dropping> {corrections}
      - <advice> {corrections} [, <to mend>|, and <works>]
  - also: [US-why unsolvable, US-how unsolvable]
    patterns:
      - (there is no [working|workable] plan|no plan (exists|works|is possible)) [right now|yet|as things stand|for (these|your|the) [enforced] goals]
      - <goals> (clash|conflict|cannot all be <had>|do not all fit|are in conflict) [with each other|<at once>]
      - <no plan> <has> (<every>|all [of] (your|these) goals) [<at once>]
      - (not everything fits|something has to (give|go)|<you> have asked for (too much|more than can be done))

  - also: [US-why unsolvable, S-why-not conflict, S-what-if conflict, S-can conflict]
    patterns:
      - "{shared} <is> (part of|in|involved in|behind) (every (conflict|clash)|all (of them|[of] the conflicts))"
      - every (conflict|clash) (involves|includes) {shared}
      - "{frequent} (comes up|appears|turns up|is involved) (most often [in the conflicts]|in the most conflicts)"
      - the (main|biggest) (obstacle|sticking point|culprit|troublemaker) is {frequent}
      - "{frequent} is the (main|biggest) (obstacle|sticking point|culprit|troublemaker)"
  - also: [US-how unsolvable, S-how conflict]
    patterns:
      - "{shared} <is> (part of|in) every (option|fix)"
      - (whichever [option] <you> (choose|pick)|either way|in every case) , <you> <must> <drop> {shared}
      - "{frequent} (comes up|appears|turns up) most often [in the options]"

  - answers: [S-why-not possible, S-what-if possible, S-can possible, S-how possible]
    patterns:
      - <you> <can> [also|simply|easily] <have it> [<too>] [(to|in|into) <plan>] [, <for free>]
      - <it> (fits|fit|<is> <possible>|can (fit|be <had>)) [(in|into|to) <plan> [as it (is|stands)]] [<too>] [, <for free>]
      - there is (room for|<a plan> (with|that <has>)) <asked> [<too>]
      - nothing (stands in the way [of <asked>]|prevents <asked>|is stopping you)
      - "[(if|when) <you> <choose> <asked> ,] <you> (lose nothing|would lose nothing|(do not have to|need not|do not need to|will not have to) (give anything up|<drop> <others>)) [for <asked>|to <have it>]"
  - also: [S-why-not possible, S-what-if possible, S-can possible, S-how possible]
    patterns:
      - (just|simply|<you> (just|only) (need|have) to) enforce <asked> [to (include|add|get) <asked> [(in|to) <plan>]] [, along with the goals [that] you want to keep]
      - nothing (has to|needs to) (go|be (given up|dropped))
      - (<plan> [just|simply] was not asked to include <asked>|<it> [just|simply] (was|were|<is>) not enforced)
  - answers: [S satisfied, S-can satisfied, S-what-if satisfied]
    patterns:
      - <plan> already <has> <asked>
      - <it> <is> already ((in|part of|covered by|included in) <plan>|satisfied|covered|taken care of)
      - <you> already (have|get) <asked>
  - also: [S-can possible, S-can satisfied]
    patterns: ["yes [<you> can]", (of course|sure|certainly|absolutely)]
  - answers: [S-why-not impossible, S-what-if impossible, S-can impossible, S-how impossible]
    patterns:
      - <no way to> <have> {asked} , <anyhow>
      - <no plan> <has> {asked} [, <anyhow>]
      - "{asked} <is> (impossible|out of reach|not <possible>) [, <anyhow>]"
      - "{asked} cannot be <had> , <anyhow>"
  - also: [S-why-not impossible, S-what-if impossible, S-can impossible, S-how impossible]
    patterns:
      - <dropping> (other goals|something else) (will|would|does) not help
  - also: [S-can impossible]
    patterns: ["no"]
  - answers: [US-why solvable, US-how solvable]
    patterns:
      - there is <a plan> (that <has>|for|with) <every>
      - (nothing clashes|there is no (conflict|clash)|there are no (conflicts|clashes)) among (your|the) enforced goals
      - <you> <can> <have> <every>
  - answers: [FREE possible]
    patterns:
      - <you> <can> [also|still] (add|<have>) {options} [<too>] [, <for free>]
      - <for free> , <you> <can> [also] (add|<have>) {options}
      - there is [still] room for {options}

# A goal's short name keeps everything in its sentence from the first of these on.
qualifiers: >-
  not no never nobody nothing none neither nor cannot without avoid avoids avoided away except only before after until
  unless if when whenever while once twice by within least most more less fewer either or both always
minor words: a an the is are has have be been to of at in on
