import pytest

from whyplan.agents import encoder


def _available():
    try:
        encoder.model_file(encoder.TOKENIZER)
        encoder.model_file(encoder.NETWORK)
    except encoder.ModelUnavailable:
        return False
    return True


needs_models = pytest.mark.skipif(not _available(), reason="the sentence model cannot be fetched")
