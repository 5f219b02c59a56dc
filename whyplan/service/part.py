"""The base of the assistant's parts."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whyplan.service.assistant import Assistant


class Part:
    """One group of the assistant's methods, acting for the assistant's user.

    A method that writes takes an idempotency `key`: called again with it, the method writes nothing more.
    """

    def __init__(self, assistant: "Assistant"):
        self.assistant, self.context = assistant, assistant.context
