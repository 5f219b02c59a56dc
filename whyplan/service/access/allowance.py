"""Each user's daily allowance of language-model tokens, counted in the database for all processes."""

from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import select
from sqlalchemy.dialects import postgresql, sqlite

from whyplan.agents.llm import Agent, Call, Llm, Reply
from whyplan.service.server_settings import daily_allowance
from whyplan.service.store.access_tables import llm_usage
from whyplan.service.store.database import Database
from whyplan.service.store.tables import now


def spent_today(database: Database, user: str) -> int:
    query = select(llm_usage.c.tokens).where(llm_usage.c.spender == user, llm_usage.c.day == _today())
    with database.read() as connection:
        return connection.scalar(query) or 0


def metered(llm: Llm | None, database: Database, user: str | None) -> Llm | None:
    """The same endpoint, charged to the user. Whoever runs whyplan with no users has no limit."""
    if llm is None or (user is None and not isinstance(llm, _MeteredLlm)):
        return llm
    endpoint = {field.name: getattr(llm, field.name) for field in fields(Llm) if field.init}
    return Llm(**endpoint) if user is None else _MeteredLlm(**endpoint, database=database, user=user)


@dataclass(frozen=True, kw_only=True)
class _MeteredLlm(Llm):
    database: Database
    user: str

    def ask(self, agent: Agent, *arguments: Any, **options: Any) -> Reply[Any]:
        """Past the allowance the call is refused, and the agents answer as after any other fault."""
        if spent_today(self.database, self.user) >= daily_allowance():
            return Reply(None, Call(agent=agent, mode="llm", model=self.model(agent), fault="allowance"))
        reply = super().ask(agent, *arguments, **options)
        if spent := reply.call.input_tokens + reply.call.output_tokens:
            insert = sqlite.insert if self.database.is_sqlite else postgresql.insert
            row = insert(llm_usage).values(spender=self.user, day=_today(), tokens=spent)
            total = {"tokens": llm_usage.c.tokens + spent}
            with self.database.write() as connection:
                connection.execute(row.on_conflict_do_update(index_elements=["spender", "day"], set_=total))
        return reply


def _today() -> str:
    return now().date().isoformat()
