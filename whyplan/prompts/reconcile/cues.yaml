# Regular expressions over a message in lower case.
stop: >-
  ^\W*(?:(?:ok(?:ay)?|yes|yeah|agreed|fine|alright|all right|got it|i see|i (?:get it|understand|agree|give up|accept(?: that| it)?)|(?:that )?makes sense|fair enough|you're right|you are right|thanks?(?: you)?|never mind|stop|quit|done|bye|(?:that's |that is )?enough|(?:let's |we can |we'll )?(?:agree to disagree|leave it(?: there)?)|now|then)\W*)+$
asks: >-
  ^\W*(?:(?:but|and|so|ok(?:ay)?)\W+)?(?:why|how|what|since when|says who|who says|are you sure|really|prove|explain|show me|tell me|convince)\b|\b(?:don't|do not|can't|cannot) (?:believe|see|understand|get|buy|follow)\b|\bi doubt\b|\bnot (?:sure|convinced)\b
negation: \b(?:not|no|never|cannot|nothing|none|nobody|wrong|false|untrue|incorrect|mistaken)\b|n't\b|\b(?:isnt|arent|doesnt|dont|cant|wont)\b
modal: \b(?:can|could|should|would|will|able)\b
protest: ^\W*(?:(?:no|well)\W+)?but\W+(?:surely\W+)?(?:i|we|you|it|that|both|they)\b[^?]+$
because: \b(?:because|since|as you can see)\b
number: ^(?:(?:{filler})\W+)*\(?(\d{1,4})\)?(?:\W+(?:{filler}))*\W*$
# Words that take a stance and name nothing.
filler: >-
  a|about|actually|all|and|are|at|be|believe|both|but|buy|can|can't|cannot|come|could|disagree|dispute|do|doable|don't|done|doubt|everything|explain|false|fit|fits|have|how|i|i'm|incorrect|is|isn't|it|it's|just|know|m|manage|me|mistaken|must|no|nonsense|not|number|of|once|point|possible|premise|prove|really|reason|right|s|should|so|still|sure|surely|t|that|that's|the|them|these|think|this|those|together|true|two|we|well|why|with|work|works|would|wrong|you|you're
opener: ^\s*(?:(?:(?:but|well|actually|surely)\b|no\s*[,.!])\W*)+(?=\w)
