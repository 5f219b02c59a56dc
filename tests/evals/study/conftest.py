from tests.service.conftest import assistant, database, database_url, stored  # noqa: F401
