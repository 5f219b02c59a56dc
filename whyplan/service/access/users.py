"""Users and their tokens. A token is 256 random bits, so a plain hash is all that is stored of it."""

import re
import secrets
import unicodedata

from sqlalchemy import bindparam, delete, exists, insert, select
from sqlalchemy.exc import IntegrityError

from whyplan.errors import InputError
from whyplan.service.errors import NotFound
from whyplan.service.limits import MAX_NAME, check_text
from whyplan.service.part import Part
from whyplan.service.records import Stored
from whyplan.service.store.access_tables import llm_usage, tokens, users
from whyplan.service.store.receipts import digest

_ANY_USER = select(exists().select_from(users))
_HOLDER = select(tokens.c.holder).where(tokens.c.token_hash == bindparam("hash"))


class TokenRecord(Stored):
    label: str = ""


class Users(Part):
    def add(self, name: str) -> str:
        """Returns the user's first token."""
        try:
            with self.context.database.write() as connection:
                connection.execute(insert(users), {"name": normal_name(name)})
        except IntegrityError:
            raise InputError(f"There is a user '{normal_name(name)}' already.") from None
        return self.issue(name)

    def remove(self, name: str) -> None:
        """With their tokens and all their data. The name goes last, so that nobody inherits what a crash leaves."""
        name = self.named(name)
        with self.context.database.write() as connection:
            connection.execute(delete(tokens).where(tokens.c.holder == name))
        self.assistant.acting_as(name).projects.delete_all()
        with self.context.database.write() as connection:
            connection.execute(delete(llm_usage).where(llm_usage.c.spender == name))
            connection.execute(delete(users).where(users.c.name == name))

    def names(self) -> list[str]:
        with self.context.database.read() as connection:
            return sorted(connection.scalars(select(users.c.name)))

    def exist(self) -> bool:
        with self.context.database.read() as connection:
            return bool(connection.scalar(_ANY_USER))

    def named(self, name: str) -> str:
        """The stored spelling. The refusal suggests no other name, since users must not learn who else there is."""
        with self.context.database.read() as connection:
            if found := connection.scalar(select(users.c.name).where(users.c.name == normal_name(name))):
                return str(found)
        raise NotFound.of("user", name)

    def share(self, project_id: str, name: str) -> None:
        """Only with a user who exists: a mistyped name must not wait for whoever takes it later."""
        self.context.own_project(project_id)
        self.assistant.projects.share(project_id, self.named(name))

    def issue(self, name: str, label: str = "") -> str:
        """A new token, which cannot be shown again."""
        check_text(label, "token's label", MAX_NAME)
        record = TokenRecord(label=label)
        token = f"wp_{record.id}_{secrets.token_urlsafe(32)}"
        row = {"token_hash": digest(token), "holder": self.named(name), "body": record.model_dump_json()}
        with self.context.database.write() as connection:
            connection.execute(insert(tokens), row)
        return token

    def tokens(self, name: str) -> list[TokenRecord]:
        return sorted(self._tokens(name).values(), key=lambda record: record.created)

    def revoke(self, name: str, token_id: str | None = None) -> None:
        """With no id, all of the user's tokens."""
        hashes = [hashed for hashed, record in self._tokens(name).items() if token_id in (None, record.id)]
        if token_id is not None and not hashes:
            raise NotFound(f"'{name}' has no token with the id {token_id[:23]!r}.")
        with self.context.database.write() as connection:
            connection.execute(delete(tokens).where(tokens.c.token_hash.in_(hashes)))

    def holder(self, token: str) -> str | None:
        if not token.isascii():
            return None
        with self.context.database.read() as connection:
            return connection.scalar(_HOLDER, {"hash": digest(token.strip())})

    def _tokens(self, name: str) -> dict[str, TokenRecord]:
        query = select(tokens.c.token_hash, tokens.c.body).where(tokens.c.holder == self.named(name))
        with self.context.database.read() as connection:
            return {hashed: TokenRecord.model_validate_json(body) for hashed, body in connection.execute(query)}


def normal_name(name: str) -> str:
    normal = unicodedata.normalize("NFKC", name.strip()).lower()
    if not re.fullmatch(r"\w[\w.@+-]{0,99}", normal):
        raise InputError(f"{name[:100]!r} cannot be a user's name. Use up to 100 letters, digits and . @ + - _")
    return normal
