import pytest

from whyplan.service.studies import freezing


@pytest.fixture(autouse=True)
def no_encoder_check(monkeypatch):
    """These tests type nothing that the embedded agents must read."""
    monkeypatch.setattr(freezing, "_check_encoder", lambda: None)
