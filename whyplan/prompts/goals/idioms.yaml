# Rewrites that turn English into the translator's cues, applied in order as regular expressions over whole words.
# Cues are upper case. `#3` is a noun phrase, `%>=2` an amount, `*>=2` a number of times and `+3` a number of steps.
# `<name>` stands for one of the fragments.

fragments:
  be: '(?:is|are|be|was|were|been|being|gets?|got|''s)'
  modal: '(?:must|should|shall|will|would|can|could|may|might|does|do|did|has to|have to|needs? to|ought to)'
  det: '(?:the|this|that|our|my|its|their|his|her|your|a|an)'
  span: >-
    (?:plan|day|run|mission|trip|tour|route|journey|afternoon|evening|morning|night|shift|process|execution|operation|week|job|schedule|sequence|session|project|time|way|thing|game|round|work|season|service|task|episode|story|play)s?
  whole: '(?:(?:<det> )?(?:(?:whole|entire|full) )?<span>)'
  moment: '(?:point|time|moment|stage|step|instant|state|juncture)s?(?: in time)?'
  of_plan: '(?: (?:of|in|during|along|on|throughout|over) (?:<whole>|it all|things|everything))?'
  ends: '(?:ends?|ended|ending|finish(?:es|ed|ing)?|winds?|wound|concludes?|terminates?)'
  over: '(?:<be> (?:all )?(?:over|done|finished|complete|completed|through|said and done|wrapped up)|ends?|finish(?:es)?|completes?|concludes?|terminates?|stops?|wraps? up|(?:has|have) (?:ended|finished))'
  place: '(?:at|in|on|inside|with|back|near|aboard|holding|pointing|empty|clear|home|there|parked)'
  n: '(\d+)'
  np: '(?:#\d+)'
  go: '(?:go|goes|going|went|gone|get|gets|got|getting|come|comes|coming|came)'
  take: '(?:take|takes|taking|took|taken)'
  keep: '(?:stay|stays|staying|stayed|keep|keeps|keeping|kept|remain|remains|remaining)'

# Before names are looked up.
spelling:
  - ['can not|cannot|cant', 'can not']
  - ['wont|shant', 'will not']
  - ['(do|does|did|is|are|was|were|should|must|could|would|has|have|need)nt', '\1 not']
  - ['pls|plz|lol|tbh|imo|btw|thx|fyi|kinda', '']
  - ['gotta|hafta', 'must']
  - ['wanna', 'want to']
  - ['id(?= (?:like|love|prefer|rather|want))', 'i would']
  - ['lets', 'let us']
  - ['b4', 'before']
  - ['til|untill|till(?! the (?:soil|field))', 'until']
  - ['thru', 'through']
  - ['w o', 'without']
  - ['u', 'you']
  - ['n(?= \w\w)', 'and']
  - ['at(least|most)', 'at \1']
  - ['noone|no one|no body', 'nobody']
  - ['every (one|body)(?! of)', 'everyone']
  - ['(\d+)x', '\1 times']

# After exact names are looked up.
cues:
  # Reasons, courtesies and the frame of a question
  - ['(?:, )?(?:because|cause|cos|coz|since (?:it|that|there|we|i|they|he|she)|so that|so (?:we|i|it|they|he|she|nobody)|as (?:it|that|we|i) (?:is|''s|are|am)|due to|owing to|in order to|just in case|otherwise (?:we|i|it))(?: [^ ,;]+)*', '']
  - ['for (?:\w+ ){1,2}(?:reasons|purposes|sake)|for (?:safety|sure|me|us|once|a change|a while|a moment|a bit)', '']
  - ['(?:if|where|when) (?:at all )?possible|if (?:you|we) (?:can|could|please)|if that (?:is|''s) (?:ok|okay|alright|all right|fine)|(?:no matter|whatever|regardless of) (?:what |else )*(?:happens|it takes|you do|we do|the cost)|no matter (?:what|when|how)|come what may|at (?:all|any) costs?|one way or (?:another|the other)|by (?:all|any) means|without (?:fail|exception)|no exceptions?|(?:full stop|period|end of story)$|by the way|of course|(?:one|1) more thing|in addition|on top of that|if you do not mind|for good measure|in any (?:case|event)', '']
  - ['(?:, )?(?:in (?:any|no particular|whatever|either|whichever|no specific|any particular|an arbitrary|arbitrary) (?:order|sequence)(?: you (?:like|want|wish))?|(?:the )?order (?:does not matter|is irrelevant|is not important)|(?:i )?(?:do not care|does not matter) (?:which|when|how|who|where)(?: one)?|(?:but )?not necessarily (?:at the same time|together|simultaneously|in that order))', 'APART']
  - ['^(?:(?:and|but|so|ok|okay|well|hmm|then) (?:, )?)*(?:why|how come)(?: <modal>| is| are| was| were| has| have)?((?: we| i| you)?) not', '\1']
  - ['^(?:(?:and|but|so|ok|okay|well|hmm|then) (?:, )?)*(?:(?:what|how) (?:about|if)|what (?:would happen|happens) if|suppose|supposing|say|imagine|how(?= <modal>)|what would it take(?: to| for)?|is there (?:a way|any way|room|time|a plan)(?: to| for| that| where| in which)?|any chance(?: of| that)?)', '']
  - ['^(?:can|could|would|will) (?:we|i|you)|(?:is it|would it be) (?:possible|feasible|ok)(?: to| for| that)?', '']
  - ['(?:do not|never) forget(?: to| about| that)?|(?:do not|must not) fail to|(?:can|must) not (?:skip|miss|omit)|do not (?:skip|miss|omit)', 'must']
  - ['as well as|along with|together with|plus', 'and']
  - ['as well|too|also|likewise', 'ALSO']
  - ['(?:make|makes|making|be) (?:sure|certain)(?: that| to)?|see to it(?: that)?', 'must']
  - ['(?:it is|it ''s) (?:not|never) (?:the case|true|allowed|permitted|acceptable|ok)(?: that| for)?', 'NEVER CASE']
  - ['(?:it (?:must|should|may|can) |there (?:must|should|may|can|is) )(?:not|never)(?: ever)? (?:be the case|happen|be true|(?:be )?an? (?:<moment>|situation))(?: that| when| where| in which| at which)?', 'NEVER CASE']
  - ['there (?:is|must be|should be) no (?:<moment>|situation) (?:when|where|in which|at which)|avoid (?:any|a|the) (?:<moment>|situation) (?:when|where|in which)', 'NEVER CASE']
  - ['there (?:is|''s|must be|should be|has to be|needs to be|comes|exists) (?:a|some|at least one) <moment>(?: when| where| in which| at which)?', 'SOME TOGETHER']

  # Counts of times and steps
  - ['(?:on )?<n> (?:separate |different |distinct )?occasions?', '\1 times']
  - ['twice|a second time', '2 times']
  - ['thrice|a third time', '3 times']
  - ['(?:a single|one) (?:time|occasion)(?! step| instant)', '1 times']
  - ['(?<!at )once and only once|once and once only', 'exactly 1 times']
  - ['not even once|not once', 'never']
  - ['even once', 'ever']
  - ['(?<=least )once|(?<=most )once|(?<=than )once|(?<=exactly )once|(?<=precisely )once|(?<=just )once|once(?= (?:or|at most|at least|only|max|tops|each)\b)|(?<!at )once(?=$| [,;]| and\b| but\b| during| in the)', '1 times']
  - ['(?<=least )one|(?<=most )one|(?<=than )one|(?<=exactly )one|(?<=only )one|(?<=just )one|(?<=up to )one|(?<=maximum of )one|(?<=within )one|(?<=below )one|(?<=above )one|one(?= or (?:more|fewer|less)| \w+ at a time)', '1']
  - ['<n> (?:separate |different |distinct )?times?', '\1 times']
  - ['(?:multiple|several) times|repeatedly', 'at least 2 times']
  - ['<n>(?: times)? or <n> times', 'between \1 and \2 times']
  - ['between <n> and <n> times', '*>=\1 *<=\2']
  - ['(?:no|not) (?:more|greater|higher|later) than|at (?:the )?most|(?:a )?max(?:imum)?(?: of)?|up to(?= \d)|(?:less than|below) or equal to|at or (?:below|under)|(?:<be> )?(?:limited|capped|restricted) (?:to|at)(?= \d)|no higher than', '%<=']
  - ['(?:no|not) (?:less|fewer|lower|earlier) than|at (?:the very )?least|(?:a )?min(?:imum)?(?: of)?(?= \d)|(?:greater than|more than|above) or equal to|at or (?:above|over)', '%>=']
  - ['(?:more|greater|higher|larger|bigger) than|(?:above|over|beyond|past|in excess of|exceeds?|exceeding|surpass(?:es)?)(?= (?:level )?\d)', '%>']
  - ['(?:less|fewer|lower|smaller) than|(?:below|under|beneath)(?= (?:level )?\d)', '%<']
  - ['(?:exactly|precisely|equals?(?: to)?)(?= \d)', '%=']
  - ['between <n> and <n>(?! times)', '%>= \1 %<= \2']
  - ['(?:only|just)(?= \d)', '%<=']
  - ['<n>((?: [a-z]+){0,3}?) (?:or (?:more|higher|above|greater|over|better)|%>=(?=$| [,;])|minimum)', '%>= \1\2']
  - ['<n>((?: [a-z]+){0,3}?) (?:or (?:less|fewer|lower|below|under)|%<=(?=$| [,;])|tops|only$)', '%<= \1\2']
  - ['%([<>=]+) <n> times', '*\1\2']
  - ['<n> times', '*~\1']
  - ['(?:within|in (?:%<=|the next|the first)|within (?:%<=|the next|the first)) <n> (?:more )?(?:time )?(?:steps?|actions?|moves?)(?: of that)?', '+\1']
  - ['(?:runs?|running|ran) (?:out of|dry of)', '%<= 0']
  - ['(?:runs?|running|ran) (?:out|dry|flat)|<be> (?:used up|depleted|exhausted)', '%<= 0']

  # When
  - ['(?:at|in|during) (?:no|not one) <moment><of_plan>|under no circumstances?|on no account|in no case|by no means|no way|never ever|not ever', 'NEVER']
  - ['(?:at|by|in|towards|toward|for|before|come) (?:the )?(?:very )?(?:end|close|finish|conclusion|completion)(?! of #)(?: of (?:<whole>|it all|it|things|everything|the \S+))?', 'END']
  - ['(?:when|once|after|by the time|before|as) (?:<det> <span>|everything|all|it all|we|you|i|things|it) <over>(?=$| [,;]| the| #| must| \w+ (?:must|should|is|are))|when the dust settles|(?:in|at) the (?:final|last|end|goal) (?:state|step|configuration|situation|arrangement|position)|(?:as )?(?:the |an? )?(?:end|final) (?:result|state|configuration)(?: has| is| must have| should have)?|ultimately|at closing time|when all is said and done', 'END']
  - ['until END|(?:until|till|to) the (?:very )?end<of_plan>|for (?:good|ever)|forever|permanently|for the (?:rest|remainder)(?: of <whole>)?|from then on(?:wards?)?|from (?:that|this) <moment> on(?:wards?)?', 'STAY LATER']
  - ['<ends> up|<ends>(?: off| out)? <det> <span>(?= \S)|<ends>(?= <place>\b)|(?:<det> )?(?:final|last|ending) (?:position|location|destination|stop|place|resting place)(?: of| for)?', 'END be']
  - ['(?:at|in) the (?:very )?(?:start|beginning|outset)<of_plan>|initially|in the (?:initial|first) state|to (?:begin|start) with|(?:starts?|begins?)(?: out| off| <det> <span>)?(?= (?:at|in|on) )', 'START']
  - ['at (?:all times|every <moment>|each <moment>)<of_plan>|all (?:the )?(?:time|day|afternoon|along|way through)(?: long)?|(?:for |during |over |through )?the (?:whole|entire|full) (?:time|duration|<span>)<of_plan>|throughout(?: <whole>)?|from (?:start|beginning) to (?:finish|end)|constantly|continuously|continually|invariably|in (?:every|all) states?|always', 'ALWAYS']
  - ['at (?:the )?same <moment>(?! as)|at once|simultaneously|concurrently|together|at (?:any )?(?:one|a single|a) time|in the same (?:state|step)|side by side|jointly|in parallel', 'TOGETHER']
  - ['at (?:the )?same <moment> (?:as|that)', 'WHILE']
  - ['(?:at|in) (?:some|a) (?:later|future|subsequent) <moment>|(?:at )?(?:some ?time|some <moment>) (?:later|after that|afterwards?)|later(?: on)?|afterwards?|after (?:that|this|which)(?= [,;]|$| (?:the|it|he|she|they|we|you|must|should|go|visit|never) | #)|subsequently|thereafter|in the future|down the line|following that', 'LATER']
  - ['(?:at|in) (?:some|one|a certain|a) <moment>(?: or (?:other|another))?<of_plan>|some ?time<of_plan>|sooner or later|along the way|on the way|en route|somewhere along the line|some ?day|at least briefly|temporarily|briefly', 'SOME']
  - ['eventually|in due course|at last', 'SOME EVENTUALLY']
  - ['finally|lastly', 'FINALLY']
  - ['(?:at|in) any (?:given )?<moment><of_plan>|any ?time(?=$| [,;])|ever|at all|whatsoever|under any circumstances?|for any reason', 'EVER']
  - ['(?:during|in|within|over|over the course of|in the course of|as part of) (?:<det> (?:plan|mission|run|execution|process|trip|journey|schedule|tour|route|day|afternoon))|on (?:your|its|the) (?:travels|route|tour|trip|journey)', '']
  - ['(?:immediately|right|straight|directly|just) (?:after|following)(?! that)', 'NEXT AFTER']
  - ['(?:immediately|right|straight|directly|just) (?:before|prior to)', 'NEXT BEFORE']
  - ['(?:(?:in|on|at|with|as) )?(?:the|its) (?:very )?(?:next|following) (?:time )?(?:step|state|move|action|moment|instant|thing)(?: <modal> be(?: to)?| is(?: to)?)?|(?:immediately|right|straight|directly) (?:LATER|after that)|immediately|right away|straight ?away|instantly|(?:one|1) (?:step|action|move) LATER|next(?! to\b)', 'NEXT']
  - ['(?:, )?in (?:exactly |strictly |precisely )?(?:that|this|the following|the given) (?:exact |strict |precise |specific )?(?:order|sequence)|in (?:strict )?(?:order|sequence|succession)|sequentially|one after (?:the other|another)', 'ORDER']
  - ['(?:, )?(?:but|and|though) (?:not|never) both(?: of them)?(?=$| [,;]| TOGETHER$)', 'XOR']
  - ['(?:, )?or both', '']
  - ['one at a time', 'NEVER BOTH TOGETHER']

  # Links between clauses
  - ['if and only if|iff|exactly when|when and only when|precisely when', 'IFF']
  - ['(?:every|each|any) time(?: that)?|whenever|anytime|in every state (?:where|in which)', 'WHENEVER']
  - ['(?:by|%<=)(?: the)? (time|hour|step|day|slot|period) (\d+|<np>)', 'WHILE \1 %<= \2 SOME']
  - ['before(?: the)? (time|hour|day|slot|period) (\d+|<np>)', 'WHILE \1 %< \2 SOME']
  - ['by the time(?: that)?|%<= when', 'BY']
  - ['(?:as|so) long as|for as long as|while|whilst|during(?: the time(?: that)?)?', 'WHILE']
  - ['as soon as|the moment(?: that)?|once|upon(?= \w+ing)', 'ONCE']
  - ['when', 'WHEN']
  - ['if|in case|provided(?: that)?|providing|assuming(?: that)?|on (?:the )?condition that|in the event that|^should(?= (?:the \S+|#\d+) EVER)', 'IF']
  - ['unless|except (?:IF|WHEN|WHILE)', 'UNLESS']
  - ['(?:up )?until(?: after)?(?: such time as)?', 'UNTIL']
  - ['before|prior to|ahead of|earlier than|sooner than|in advance of|precedes?|preceding', 'BEFORE']
  - ['(?:<be> )?preceded by|(?:requires?|needs?|depends? on)(?=(?: \S+)+ (?:first|beforehand)$)', 'ONLY AFTER']
  - ['(?:<be> )?(?:a )?(?:prerequisite|precondition) (?:for|of|to)', 'BEFORE can']
  - ['(?<=must )be((?: [A-Z]+)*) followed by|(?<=should )be((?: [A-Z]+)*) followed by|is((?: [A-Z]+)*) followed(?: [A-Z]+)* by', '\1\2\3 TRIGGERS']
  - ['followed by', 'THEN']
  - ['after|LATER than|following|follows?|subsequent to', 'AFTER']
  - ['(?:waits?|waiting|hold off|holds off)(?: for| on| with)?(?=(?: \S+){0,4} UNTIL)(?! at| in| on)', 'NOT']
  - ['without', 'WITHOUT']
  - ['(?:and )?then', 'THEN']
  - ['implies(?: that)?|means(?: that)?', 'IMPLIES']
  - ['or else|otherwise|failing that|alternatively', 'or']
  - ['rather than|instead of', 'and NOT']
  - ['(?:except|excepting|apart from|aside from|other than|besides|excluding|save)(?: for)?', 'EXCEPT']
  - ['but|yet(?= the| #)|whereas|although', 'BUT']

  # Negation and necessity
  - ['(?:<keep>|steers?|steering)(?: well)? (?:clear of|away from|out of|off)', 'NEVER visit']
  - ['(?:<be> |<keep> )?(?:off limits|out of bounds|a no go(?: area| zone)?)(?: to| for)?', 'NEVER visit']
  - ['<keep>((?: \S+){1,3}?) (?:away from|out of|off(?= the| #)|clear of)', 'NEVER \1 at']
  - ['(?:<be> )?(?:not|never) (?:allowed|permitted|supposed|meant)(?: to)?|(?:<be> )?(?:forbidden|prohibited|banned|barred|disallowed|ruled out)(?: to| from)?|refrains? from|forbid|prohibit|ban|disallow|(?:do|does) not (?:let|allow|permit)', 'NEVER']
  - ['(?:prevent|stop|keep)s?((?: \S+){1,3}?) from(?= \w+ing)', 'NEVER \1']
  - ['<be> (?:avoided|skipped|omitted|cancelled|canceled|left out|bypassed)|avoids?|avoiding|skips?|skipping|omits?|miss(?:es)?|cancel|bypass(?:es)?|shun|forgo|forget(?: about)?|leaves? out|(?:^|(?<=do ))WITHOUT(?!.* ,)', 'NEVER']
  - ['<be> mutually exclusive', 'NEVER BOTH']
  - ['(?:leave|leaves|leaving|<be> left|<keep>)((?: \S+){0,3}?) (?:alone|untouched)', 'NEVER \1 touch']
  - ['(?:<keep>|<be> left) (?:put|still|where (?:it|he|she|they) (?:is|are|starts?|started)|in place)', 'STAY unmoved']
  - ['never', 'NEVER']
  - ['no longer|not any ?more|no more', 'NOT']
  - ['any ?more', '']
  - ['not only', '']
  - ['not|fails? to', 'NOT']
  - ['must|should|shall|(?:has|have|got|ought|needs?|is|are) to(?! the| #)|may|can|could|want|wants|allowed to|let', 'MUST']
  - ['(?:<be> )?left(?= (?:at|in|on|with|behind|open|\w+ed)\b|$| END| [,;])(?<!has left)(?<!have left)(?: behind| over)?|remaining|to spare', 'be']
  - ['leave(?=(?: \S+){1,3}? (?:at|in|on|open|empty|clean|off|\w+ed)\b)(?! (?:the )?\S+ (?:in|on) (?:the )?(?:truck|car|van))', 'END']
  - ['<keep>|maintains?|continues?(?: to)?', 'STAY']
  - ['again|a second time', 'AGAIN']
  - ['(?:re ?visit|re ?enter)(?:s|ed|ing)?', 'AGAIN visit']
  - ['only|solely|exclusively', 'ONLY']
  - ['both(?: of)?', 'BOTH']
  - ['beforehand|previously|earlier(?= [,;]|$)|already', 'FIRST']

  # Verbs of several words
  - ['(?:drop|drops|dropped|dropping)((?: \S+){0,3}?) off', 'drop \1']
  - ['(?:put|puts|putting|set|sets|setting)((?: \S+){0,2}?) down(?! on)', 'putdown \1']
  - ['<go> (?:off|out of|out)(?= (?:the |of )?\S)', 'disembark']
  - ['<go> (?:on board|aboard|onto|on|into|in)(?= (?:the |a )?\S)', 'board in']
  - ['<take>((?: \S+){0,3}?) (?:out of|off of|off|away from)', 'remove \1 from']
  - ['<take> place|<take> part(?: in)?|<go> ahead|<take>n? care of|(?:carry|carries|carried) out|(?:deal|deals|dealt) with|(?:tick|ticked|checked|crossed) off|wrapped up', 'done']
  - ['(?:makes?|made|making) (?:it|its way|their way|his way|her way)|(?:finds?|found) (?:its|their) way|(?:shows?|showed|turns?|turned) up', 'arrive']
  - ['(?:sets?|setting) foot|(?:pays?|paid) a visit|(?:drops?|swings?|stops?|pops?|calls?|comes?) (?:by|in|round|past)', 'visit']
  - ['(?:sets?|setting) (?:off|out)|(?:moves?|moved|drives?|pulls?|<go>) away', 'leave']
  - ['(?:tops?|topped|topping|fills?|filled|filling) up', 'refill']
  - ['on board|on to', 'onto']
  - ['on top of|on the top of', 'on']
  - ['((?:has|have|with)(?: \S+){1,4} (?:on|in|inside)) (?:it|them)', '\1']
  - ['out of (?:order|service|action)', 'broken']
  - ['out of|away from|outside(?: of)?(?= the| #)|off of', 'away']
  - ['in progress|under way|going on', 'underway']
  - ['(?:shuts?|shutting) (?:down|off)|(?<=powered )down|(?<=power )down', 'off']
  - ['(?<=powered )up|(?<=power )up', 'on']
  - ['gluten free', 'gluten']
  - ['empty handed|hands free', 'hand empty']

# After noun phrases are grouped. These reorder a sentence into a shape that the grammar knows.
shapes:
  - ['^((?:[A-Z]+ )*)(<np>) (?:that|which|who) ((?:[^ ,]+ )+?)(?:, )?((?:MUST|is LATER|is SOME|LATER|SOME|ALSO|NEVER)(?: \S+)+)', 'IF \2 \3 , \1 \2 \4']
  - ['(<np>) (?:MUST )?(?:is|be) the (first|last) (?:<np> |one |thing )?(?:to be|to|that is|that)?', '\1 \2']
  - ['^the (first|last) (?:<np> |one |thing )?((?:\S+ )+?)(?:MUST )?(?:is|be) (<np>)$', '\3 \2 \1']
  - ['(<np>)((?: [a-zA-Z]+)*) (?:has|have|with|gets?) (<np>)((?: [a-z]+)?) (on|in|inside|atop)(?: top| it)*(?=$| [A-Z,;]| and)', '\3\2\4 \5 \1']
  - ['(<np>)((?: [a-zA-Z]+)*) (?:under|underneath|beneath|below) (<np>)', '\3\2 on \1']
  - ['(?:, )?and so (?:MUST|is|are|does|do) (<np>)|(?:, )?(?:and )?(?:the )?same (?:goes )?for (<np>)', 'and \1\2']
  - ['(?:, )?(?:and )?(?:nor|neither) (?:MUST|is|are|does|do) (<np>)', 'and NEVER \1']
  - ['(?:, )?(?:and |BUT )?NOT (?:the other way a?round|vice versa)', '']
  - ['; (?:and )?(THEN|LATER|NEXT|ONLY THEN|FINALLY|BUT|and)', ', \1']
  - ['(?:, |and |, and )(?:LATER|AFTER that)(?! MUST)|(?:, |and |, and )NEXT(?= ,)', 'THEN']
  - ['(?:, |and |, and )FINALLY', 'THEN']
  - ['(?:, )?BUT (ONLY (?:AFTER|ONCE)|NOT (?:BEFORE|UNTIL))', 'AFTER']
  - ['(?:, )?BUT ONLY', 'ONLY']
  - ['^((?:\S+ )+?)(?:, )?BUT (?:first|FIRST|BEFORE that)(?: ,)? (.+)', '\1 AFTER \2']
  - ['^(?:(?:to|in order to|for) )((?:[^ ,]+ )+), (.* (?:first|FIRST)(?: .*)?)', 'BEFORE MUST \1 , \2']
  - ['^(?:(?:NOT|NEVER) UNTIL|ONLY (?:AFTER|ONCE)) ((?:[^ ,]+ )+?)(?:, )?((?:MUST|is|does|do|will) (?!be )(?:<np>|you|we)(?: \S+)*)', '\2 ONLY AFTER \1']
