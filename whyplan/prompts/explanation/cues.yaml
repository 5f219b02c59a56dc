# How the embedded mode tells apart the kinds of follow-up and of direct message. The first pattern that matches wins.
# If none does, the nearest example does, by the sentence encoder.
follow-up:
  count:
    pattern: how many|number of|\bcount\b
    examples: [are there a lot of those, what is the total]
  corrections:
    pattern: \b(the|which|show|list) (corrections|fixes|solutions|remedies)\b(?!.*\b(with|without|involv\w*)\b)
    examples: [what are the ways out]
  conflicts:
    pattern: \b(conflicts|clashes) instead\b|back to the (conflicts|clashes)
    examples: [show the clashes behind that]
  technical:
    pattern: technical|formal|\bprecise|jargon
    examples: [put it as a logician would]
  cheapest:
    pattern: cheap|\brank|\bsort|\border (them|by)|(hurt|cost|lose|los[st]|matter|sacrific|harm|pain|damag|expensive)\w*.*\bleast|least (\w+ )?(hurt|cost|los|harm|pain|damag|expensive|bad|important|valu)|lowest|\bbest\b|recommend|would you (pick|choose)|should i (pick|choose|take)
    examples: [which one hurts the least, which is the better deal, rank them by cost]
  largest:
    pattern: largest|biggest (one|set|conflict|option)|(is|the) biggest\W*$|longest|most goals
    examples: [which has the most in it]
  smallest:
    pattern: smallest|(small|short) ones|\bpairs\b|fewest|easiest|simplest|minimal|(just|only) (give me |show me |show |name )?(the )?(one|top one)\W*$
    examples: [which is the least to give up, one example is enough, just name one]
  proof:
    pattern: \b(that|the|a|which|such a) plan\b.*(look|does|show)|(show|see|give).*\bplan\b|prove
    examples: [what would that look like, show me how it would go]
  shorter:
    pattern: short|brief|tl;? ?dr|too (long|much|many|wordy|verbose)|headline|concise|nutshell|(less|fewer) (word|text|detail)|one (line|sentence)|\bgist|condense|bottom line
    examples: [shorter please, cut it down, keep it snappy, get to the point]
  summary:
    pattern: summ|sum (it |that |them |this )?up|overview|in common|most often|(main|biggest) (culprit|problem|cause|obstacle)|pattern|\bgroup
    examples: [which goal comes up the most, give me the big picture]
  simpler:
    pattern: simpl|plain|(other|different|easier) (word|way|term)|rephras|reword|(not|n.?t) (understand|get|follow)|you mean|that mean|confus|again|eli5|like i.?m|\bhuh\b|clarif|elaborat
    examples: [say that differently, i am lost, explain that, that makes no sense to me]
  all:
    pattern: \ball\b|every|(full|whole|complete|entire) (list|set|lot|thing)|the rest|remaining|as a list|list them|detail|expand
    examples: [show me the lot, leave nothing out, longer please]
  more:
    pattern: \bmore\b|\bother|another|\belse\b|\bnext\b|go on|continue|alternative|keep going
    examples: [are there further options, is that it]
direct:
  cancel:
    pattern: ^\W*(no|nope|nah|neither|none|cancel|never ?mind|forget it)\b[^?]{0,20}$
    examples: [leave it, that is not what i meant]
  thanks:
    pattern: thank|\bthx\b|\bty\b|cheers|^\W*(ok(ay)?|great|cool|nice|perfect|got it|i see|makes sense|(good)?bye)\W*$
    examples: [that was helpful, much appreciated, see you later]
  agreement:
    pattern: ^\W*(yes|yeah|yep|sure|go ahead|do it)\b[^?]{0,12}$
    examples: [yes please]
  greeting:
    pattern: ^\W*(hi|hello|hey|good (morning|afternoon|evening))\b[\w ,!.]{0,12}$
    examples: [hello there, how are you]
  terms:
    pattern: what (is|are|does|do you mean by|.?s) (an? |the word )?\W?(conflict|correction|step|enforc|satisfied|hard|soft|utility)\w*\W?( goals?)?( mean)?\W*$|difference between
    examples: [what does enforced mean, define a conflict]
  utility:
    pattern: \b(score|utility|points)\b
    examples: [how well am i doing]
  no objections:
    pattern: \bprove[nd]\b|how do you know|\btrust\b|\breliable
    examples: [can i rely on this]
  help:
    pattern: \bhelp\b|(can|could|should) (i|we) (ask|say|type)|can you do|how (does this|do you) work|who are you|what are you|(kind|sort|type)s? of question|how (do i|to) use
    examples: [what is this tool for, i do not know where to start, which questions do you understand]
  goals:
    pattern: \bgoals?\b|objective|enforce|satisfied|missing|conflicts\b
    examples: [what have i asked for, what is left out, list my wishes]
  plan:
    pattern: \bplan\b|schedule|\bsteps\b|\bactions\b|budget|\bcost|^\W*(when|where|what time)\b|\bhappens\b
    examples: [what happens in which order, walk me through it]
line: \b(first|second|third|fourth|fifth|sixth|last)(?= one| option| conflict| set| line| correction|\W*$)|(?:^|number |option |line |conflict |#)([1-9][0-9]{0,2})\W*$|\b([1-9])(?:st|nd|rd|th)\b
how many: \b(?:top|first|just|only|best|show|show me|give me|the|list) ([2-9]|[1-9][0-9]|two|three|four|five|six|seven|eight|nine|ten)\b(?![:.]\d)|^([2-9]|two|three|four|five) (?:cheapest|smallest|more|best)
several: \brank|\bsort|\border (them|by)|(small|short|cheap)\w* ones|\bpairs\b
both: \b(both|together)\b
only: \b(only|just|with|involv\w*|about|mention\w*|includ\w*|contain\w*|concern\w*|affect\w*|relat\w*|touch\w*|where|for|drop\w*)\b
without: \b(without|except|exclud\w*|other than|apart from|leave out|leaving out|ignor\w*|hide|skip\w*|keep\w*|spar\w*|not|no|none|\w+n.t|dont|doesnt)\b
# Words that never name a goal in a follow-up.
filler: >-
  a about all an and any anything are at be but by can conflict conflicts correction corrections do does give goal
  goals has have i in involve involved involves involving is it its just let lets list me my now of ok on one ones only
  option options or out please pls set sets show that the them these they this those to up us want way ways we what
  where which with you cheapest smallest shorter many how there rest first top least most few more plan word words
  both together filter by understand get sentence line short long much detail details same
