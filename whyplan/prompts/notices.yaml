# Why a language model's reply was not used. The keys are agents.llm.Fault.
timeout: The language model took too long, so I answered without it.
unreachable: The language model could not be reached, so I answered without it.
rate-limit: The language model is over its rate limit, so I answered without it.
server: The language model's server failed, so I answered without it.
denied: The language model's server refused the API key, so I answered without it.
no-model: The server does not know the model {{ model }}, or the address is wrong, so I answered without it.
unsupported: The language model's server refused a request for structured output, so I answered without it.
overflow: The request was too long for the language model, so I answered without it.
refusal: The language model declined to reply, so I answered without it.
empty: The language model's reply was empty, so I answered without it.
cut-off: The language model's reply was cut off, so I answered without it.
malformed: The language model's reply was not in the expected form, so I answered without it.
unfaithful: The language model's wording did not pass the check against the proof, so this is the standard wording.
allowance: You have used today's allowance of language-model tokens, so I answered without the model.
