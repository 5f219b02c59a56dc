# A move's lead-in. Its statements follow, one a line.
observation: "I observe:"
verdict: "My verdict:"
advise: "I advise:"
concern: "I am concerned:"
assert: "I put this forward:"
objection: "I object:"
wh-explain: Can you explain this?
wh-justify: Can you justify this?
wh-clarify: Can you clarify this?
explain: "To explain:"
justify: "My reasons:"
clarify: "To clarify:"
agree: "I agree:"
partly: "I agree with this part:"
retract: "I take this back:"
prompt: I am waiting for a reply to move {{ move.to }}.
end: I am ready to end the discussion.
pass: That is all for this turn.
skip: "{{ move.whose }}'s turn is over."
close: The discussion is closed. Only what was explicitly agreed counts.
nothing: I have no {{ kind }} to begin with.

status:
  agreed: is agreed
  retracted: is not agreed, because it was taken back
  overturned: is not agreed, because an objection to its reasons was accepted
  disputed: is not agreed, because a question about it has no accepted answer
  open: is not agreed yet
  unconfirmed: is not agreed, because the moderator closed the discussion before anyone agreed to it
  contradicted: is not agreed, because its opposite was stated too
  superseded: is not agreed, because the panel kept a goal that it gives up

ending:
  open: The discussion is still going on, so this is not final.
  ended: Everyone consented to end the discussion.
  closed: The moderator closed the discussion, so only what was explicitly agreed counts.

unproposed: Nobody proposed “{{ sentence }}”, so the panel has not discussed it.
which: Which of these do you mean? Ask why something was recommended, or why it was not.
no-topics: Nothing has been proposed yet.
why: Why “{{ sentence }}”?
why-not: Why not “{{ sentence }}”?
