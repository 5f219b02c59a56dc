"""The caller's own standing and data."""

from whyplan.service.access.allowance import spent_today
from whyplan.service.api.routing import Caller, router
from whyplan.service.records import Record
from whyplan.service.server_settings import daily_allowance

routes = router("account")


class Account(Record):
    user: str | None
    """Null on a server with no users, which counts no tokens."""
    llm_tokens_today: int | None = None
    llm_tokens_per_day: int | None = None


@routes.get("/me")
def get_account(caller: Caller) -> Account:
    if caller.user is None:
        return Account(user=None)
    spent = spent_today(caller.database, caller.user)
    return Account(user=caller.user, llm_tokens_today=spent, llm_tokens_per_day=daily_allowance())


@routes.delete("/me/data", status_code=204)
def delete_my_data(caller: Caller) -> None:
    """All your projects, dialogues, panels and jobs, and your place in others' projects. Your tokens stay."""
    caller.projects.delete_all()
