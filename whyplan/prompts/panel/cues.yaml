# For each locution: a regular expression that signals it, and sentences whose meaning is near it.
locutions:
  observation:
    cue: \bi (?:have |also |just )*(?:observe|see|saw|notic|measur|found|check)|for the record|note that
    examples: [I noticed something else., The tank is half full., It has been cold since Tuesday., The measurement came back high., Here is another fact of the case.]
  verdict:
    cue: my (?:verdict|diagnosis|conclusion|guess|bet)|i (?:think|believe|suspect|conclude|reckon) (?!we\b|you)|looks like|the (?:cause|problem|culprit)|it must be
    examples: [I think this is the cause., It looks like a case of something else., My conclusion is this.]
  advise:
    cue: \b(?:advi[sc]e|recommend|suggest|propose|let'?s(?! finish| stop| end| close)|can we|could we|why don'?t we|should|ought|had better|how about|i want|i'd like|we (?:\w+ )?(?:need|must|could|have to)\b)
    examples: [We should do this., I recommend another test., I want this to be in the plan.]
  concern:
    cue: \b(?:concern|worr|scare|afraid|risk|danger|nervous|fear|careful|keep in mind|bear in mind)
    examples: [I am worried about this., There is a risk here., Do not forget the deadline.]
  assert:
    cue: \b(?:i object|i disagree|i don'?t (?:agree|buy)|that'?s (?:not|wrong)|doesn'?t (?:follow|hold|prove)|however|on the contrary|as a rule|in general|whenever)|^(?:but|no|if)\b
    examples: [That does not follow., I object to that reasoning., In general that points the other way.]
  wh-justify:
    cue: ^why\b(?! don'?t we)|really (?:need|necessary)|\b(?:justify|prove|evidence|what makes you|how do you know|are you sure|on what (?:basis|grounds)|back (?:that|it) up|not convinced|i doubt|i disagree|i don'?t (?:agree|buy|think))
    examples: ["Why do you think so?", "What is your evidence?", I am not convinced of that.]
  wh-explain:
    cue: \b(?:explain|how (?:come|does|would|did)|tell (?:me|us) more|walk (?:me|us) through|elaborate|what for)
    examples: ["Can you explain that?", "How does that work?", Tell me more about it.]
  wh-clarify:
    cue: \b(?:clarify|what (?:do|did) you mean|what does .* mean|what exactly|^what(?:'s| is| are) (?!your|the evidence)|^which |more (?:precise|specific)|meaning of)
    examples: ["What do you mean by that?", "Which one exactly?", I do not understand that term.]
  explain:
    cue: \b(?:because|since|the reason|to explain)
    examples: [It works like this.]
  justify:
    cue: \b(?:because|since|the reason|my reason)
    examples: [Because the evidence shows it.]
  clarify:
    cue: \b(?:i mean|to clarify|in other words)
    examples: [What I mean is this.]
  agree:
    cue: (?<!n't )(?<!not )\b(?:agreed?|convinced|accept|makes sense|fine (?:by|with)|sounds (?:good|right)|good (?:idea|point)|you(?:'re| are) right|fair enough|i second|i support|(?:happy|ok|okay|on board) with|persuaded|in favou?r|works for me|no objection|go (?:along )?with|i'm for|same here)\b|^(?:yes|yeah|yep|ok|okay|alright|all right|sure|right|true|\+1)\b
    examples: [I agree., That makes sense to me., I am happy with that., You have convinced me., I like that proposal., "Yes, go ahead with that."]
  retract:
    cue: \b(?:retract|take (?:it|that|this) back|withdraw|i was wrong|never mind|forget (?:it|that|about)|drop (?:it|that)|can'?t justify|my mistake|give (?:it |that )?up|skip |leave (?:it|that) out|let it go|do without|scrap |no (?:good |real )?reason)
    examples: [I take that back., I was wrong about it., I have no good reason for it.]
  prompt:
    cue: \b(?:still waiting|(?:nobody|no one) (?:has )?(?:answered|replied|responded)|what about my|any (?:thoughts|reply|response) (?:on|to) my|remind)
    examples: [Nobody has replied to my point., I am still waiting for an answer.]
  end:
    cue: \b(?:wrap (?:it |this )?up|close the|end the|we(?:'re| are) (?:done|finished)|call it a day|ready to (?:end|finish|close)|adjourn|nothing (?:left|more|else) to (?:discuss|add)|let'?s (?:finish|stop|end|close)|that settles it|can (?:end|finish|stop|close))
    examples: [I think we can close the discussion., We are done here.]
  pass:
    cue: \b(?:i pass|that'?s (?:all|it)|over to you|your turn|nothing (?:more|else) (?:for now|this turn|from me))|^pass\b
    examples: [That is all from me for now., Over to you.]

# What follows one of these is the part that the speaker does not agree to.
exception: (?:, not|\b(?:but not|except|apart from|other than|though not|just not|but))\b
refusal: (?:n't|\bnot|cannot|\bnever) (?:\w+ )?(?:agree|want|accept|support|like|convinced|happy|sure|think|believe|buy|need)|\b(?:against|oppose|bad idea|no way|disagree)
why not: \b(?:not|never|reject\w*|drop\w*|missing|left out)\b|n't\b
