"""The refusals that a caller may want to tell apart. Each is bad input, and changes nothing."""

from whyplan.errors import InputError


class NotFound(InputError):
    """There is no such thing, or it is someone else's: the two look the same."""

    @classmethod
    def of(cls, kind: str, name: str) -> "NotFound":
        return cls(f"There is no {kind} {name[:80]!r}.")


class Forbidden(InputError):
    """Only the owner may do this."""


class KeyReused(InputError):
    """The idempotency key belongs to another request."""


class TooLarge(InputError):
    """Past a limit of size."""


class TooBusy(InputError):
    """Past a limit on work at once; the same request may succeed later."""


class Cancelled(Exception):
    """The caller cancelled the work, and nothing was stored."""
