"""Who may come in, and where a server may listen. The API and the UI share these rules."""

import errno
import socket
from collections.abc import Sequence

from whyplan.errors import InputError
from whyplan.service.access.users import Users
from whyplan.service.assistant import Assistant
from whyplan.service.same_origin import is_loopback


class Unauthorized(InputError):
    """No valid token."""


class Door:
    """It asks the database every time, so a new user or a revoked token counts at once, in every process."""

    def __init__(self, assistant: Assistant, host: str):
        self._users, self._host = Users(assistant), host

    def is_open(self) -> bool:
        """On any address but loopback it stays shut, even when the last user is removed."""
        return is_loopback(self._host) and not self._users.exist()

    def admit(self, token: str | None) -> str | None:
        """The token's user, or None if the door is open."""
        if token and (user := self._users.holder(token)):
            return user
        if self.is_open():
            return None
        raise Unauthorized("This token is not valid. It may have been revoked." if token else "This needs a token.")

    def listen(self, ports: Sequence[int]) -> tuple[socket.socket, str]:
        """A socket on the first of these ports that is free, and its URL."""
        host, is_ipv6 = self._host, ":" in self._host
        if not is_loopback(host) and not self._users.exist():
            raise InputError(f"Serving on {host} needs users, and there are none. Add one: whyplan user add NAME")
        for port in ports:
            try:
                listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
                break
            except OSError as fault:
                if port == ports[-1] or fault.errno != errno.EADDRINUSE:
                    raise InputError(f"Cannot listen on {host}, port {port}: {fault.strerror}") from None
        # asyncio sets this only on sockets of its own making. Without it, a reply's body waits 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener, f"http://{f'[{host}]' if is_ipv6 else host}:{listener.getsockname()[1]}"
