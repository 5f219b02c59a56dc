# All that a language model may write around a proven answer, in any order and with any punctuation.
# Each entry speaks of the conversation. None may name a goal, say what is possible, deny, doubt or instruct a change,
# alone or strung together with others: that is what keeps every reply faithful.
any:
  - [hello, hi, well, so, and, now, first, then, please, thanks, thank you, for asking, for your question]
  - [for your patience, good question, a fair question, that is a good question, that is a fair question]
  - [in short, in brief, in summary, briefly, put simply, to put it simply, in plain words, in simple terms]
  - [in technical terms, formally, to sum up, to be precise, in a nutshell, step by step, in more detail]
  - [to answer your question, as you asked, you asked about this, for reference, for your information]
  - [here is the answer, here is the short answer, here is the result, here is what I found, here is the reason]
  - [here is the situation, here is how things stand, here is a summary, here are the details, here are the facts]
  - [this is what I found, this is how things stand, the answer is as follows, the result is as follows]
  - [I have checked, I checked, I have looked into it, I looked into it, I had a look, according to the planner]
  - [the planner found the following, the analysis shows the following, let me explain, let us have a look]
  - [let us see, let us go through it, let me walk you through it, I hope this helps, I hope that helps]
  - [I hope that is clear, does that help, does that make sense, does that answer your question, take your time]
  - [let me know, tell me, just ask, ask me, feel free to ask, I am happy to explain, I am here to help]
  - [if you want more detail, if you would like more detail, if you want a shorter answer, if anything is unclear]
  - [if you have more questions, if you have another question, what you would like to know next, what you think]
  - [what matters most to you, would you like more detail, would you like a shorter answer, would you like to know more]
  - [what would you like to know next, what would you like to do next, what do you think, do you have another question]
  - [what to do next is up to you, the next step is your decision]
"yes":
  - [good news, great news, I have good news, happily, luckily, fortunately, you are in luck]
"no":
  - [sorry, I am sorry, I am afraid, unfortunately, sadly, regrettably, bad news, I have bad news, there is a catch]
  - [I know that is disappointing, I know this is frustrating, that is a pity]
