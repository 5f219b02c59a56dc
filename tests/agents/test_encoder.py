from concurrent.futures import ThreadPoolExecutor

import huggingface_hub
import numpy as np
import pytest

from tests.agents.models import needs_models
from whyplan.agents import encoder


@pytest.fixture
def downloads(monkeypatch):
    """Makes every download fail, and lists the attempts."""
    attempts = []

    def refuse(*args, **kwargs):
        attempts.append(args)
        raise OSError("no route to host")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    monkeypatch.setattr(encoder, "_failed_at", {})
    return attempts


@needs_models
def test_similar_sentences_are_close():
    boiler, heating, zebra = encoder.embed(["The boiler is installed.", "fit the heating", "a zebra"])
    assert boiler @ heating > boiler @ zebra + 0.2
    assert np.linalg.norm(boiler) == pytest.approx(1)


@needs_models
def test_any_text_has_a_vector():
    vectors = encoder.embed(["", "\0", "\ud800", "word " * 5000, "日本語 🙂"])
    assert vectors.shape == (5, encoder.DIMENSIONS)
    assert np.isfinite(vectors).all()
    assert encoder.embed([]).shape == (0, encoder.DIMENSIONS)


@needs_models
def test_a_vector_depends_on_neither_its_batch_nor_its_thread():
    texts = [f"order {number} is " + "very " * number + "late" for number in range(20)]
    together = encoder.embed(texts)
    encoder._embed_one.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        apart = list(pool.map(lambda text: encoder.embed([text])[0], texts))
    assert np.array_equal(together, apart)


@needs_models
def test_a_cached_model_needs_no_network(downloads):
    assert encoder.model_file(encoder.NETWORK).is_file()
    assert downloads == []


def test_a_failed_download_is_explained_and_not_repeated_at_once(downloads, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *args, **kwargs: None)
    for _ in range(2):
        with pytest.raises(encoder.ModelUnavailable, match="buttons"):
            encoder.model_file(encoder.NETWORK)
    assert len(downloads) == 1
    monkeypatch.setattr(encoder, "RETRY_SECONDS", 0)
    with pytest.raises(encoder.ModelUnavailable):
        encoder.model_file(encoder.NETWORK)
    assert len(downloads) == 2
