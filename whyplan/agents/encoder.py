"""The sentence model of the embedded agents: MiniLM in 8 bits, fetched from Hugging Face on first use."""

import threading
import time
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # trained weights fit this revision only
NETWORK, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
DIMENSIONS = 384
MAX_TOKENS = 256
RETRY_SECONDS = 60

_loading = threading.RLock()
_failed_at: dict[str, float] = {}


class ModelUnavailable(Exception):
    """The sentence model is not on this machine and cannot be fetched."""

    def __init__(self) -> None:
        super().__init__(
            f"The sentence model ({REPOSITORY}, 23 MB) could not be fetched from huggingface.co, so typed sentences "
            "cannot be read yet. Question buttons and formal questions such as /US-why still work."
        )


class Network:
    """The model, or a fine-tuned copy of it."""

    def __init__(self, onnx_model: Path | bytes):
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # on one sentence, more threads only spin
        self._session = onnxruntime.InferenceSession(onnx_model, options, providers=["CPUExecutionProvider"])

    def token_vectors(self, tokens: Sequence[int], segments: Sequence[int] | None = None) -> np.ndarray:
        """One text at a time: 8-bit scales are shared by a batch, so its other texts would change the result."""
        ids = np.array([tokens], dtype=np.int64)
        kinds = np.array([segments], dtype=np.int64) if segments else np.zeros_like(ids)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": kinds}
        return self._session.run(None, inputs)[0][0]


def embed(texts: Sequence[str]) -> np.ndarray:
    """A unit row for each text, so that `a @ b.T` holds cosines."""
    return np.array([_embed_one(text) for text in texts], dtype=np.float32).reshape(len(texts), DIMENSIONS)


def network() -> Network:
    with _loading:
        return _network()


def token_ids(text: str) -> list[int]:
    """The text's word pieces, between the start and end marks."""
    with _loading:
        tokenizer = _tokenizer()
    return list(tokenizer.encode(text.encode(errors="replace").decode()).ids)  # it refuses lone surrogates


def word_pieces() -> list[str]:
    """The model's vocabulary, roughly from common to rare."""
    ids = _tokenizer().get_vocab()
    return sorted(ids, key=ids.__getitem__)


def model_file(name: str) -> Path:
    """A file of the model. Only a missing one causes a network call."""
    from huggingface_hub import hf_hub_download

    if path := _cached_file(name):
        return path
    if time.monotonic() < _failed_at.get(name, -RETRY_SECONDS) + RETRY_SECONDS:
        raise ModelUnavailable  # or every message would wait for the same time-out
    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))
    except Exception as error:  # the client raises its own errors, its transport's and the disk's
        _failed_at[name] = time.monotonic()
        raise ModelUnavailable from error


@cache
def _tokenizer() -> "CompiledTokenizer":
    from tokenizers import Tokenizer, Truncation

    loaded = Tokenizer.from_file(str(model_file(TOKENIZER)))
    loaded.padding, loaded.truncation = None, Truncation(MAX_TOKENS)
    return loaded.compile()


def _cached_file(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    path = try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
    return Path(path) if isinstance(path, str) else None


@cache
def _network() -> Network:
    return Network(model_file(NETWORK))


@lru_cache(maxsize=32_768)
def _embed_one(text: str) -> np.ndarray:
    mean = network().token_vectors(token_ids(text)).mean(axis=0)
    return mean / np.linalg.norm(mean)
