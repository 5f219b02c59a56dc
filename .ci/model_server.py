"""Runs a command beside a real OpenAI-compatible server: llama.cpp with SmolLM2-135M-Instruct, on loopback.

    python .ci/model_server.py pytest tests/agents

The command finds the server's URL in WHYPLAN_TEST_LLM. The first run needs micromamba, and downloads the server and
the model into the user's cache folder. A model this small proves the protocol, not the quality of answers.
WHYPLAN_TEST_MODEL can name another size of SmolLM2.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from platformdirs import user_cache_path

MODEL = os.environ.get("WHYPLAN_TEST_MODEL") or "HuggingFaceTB/SmolLM2-135M-Instruct"
CACHE = user_cache_path("whyplan-ci")
START_SECONDS = 300


def installed_server() -> Path:
    server = CACHE / "llama/bin/llama-server"
    if not server.exists():
        create = ["micromamba", "create", "-y", "-q", "-p", str(CACHE / "llama"), "-c", "conda-forge"]
        subprocess.run([*create, "llama.cpp=*=cpu*"], check=True)
    return server


def converted_model() -> Path:
    target = CACHE / f"{MODEL.split('/')[1]}-q8.gguf"
    if not target.exists():
        folder = Path(snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors", "merges.txt"]))
        config = json.loads((folder / "config.json").read_bytes())
        unfinished = target.with_suffix(f".{os.getpid()}")
        writer = gguf.GGUFWriter(unfinished, "llama")
        add_shape(writer, config)
        add_tokenizer(writer, folder, config)
        add_weights(writer, folder, config)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        unfinished.replace(target)
    return target


def add_shape(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    numbers, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(numbers, key=numbers.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(folder, load_merges=True, n_vocab=config["vocab_size"]).add_to_gguf(writer)


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: dict) -> None:
    # NumPy has no bfloat16, so the file is read directly: a bfloat16 is the upper half of a float32.
    data = np.memmap(folder / "model.safetensors", mode="r")
    start = 8 + int(data[:8].view("<u8")[0])
    header = json.loads(bytes(data[8:start]))
    header.pop("__metadata__", None)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, entry in header.items():
        first, last = entry["data_offsets"]
        halves = np.asarray(data[start + first : start + last]).view("<u2")
        weights = (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])
        if heads := rotated.get(name.split(".")[-2]):  # llama.cpp interleaves the two halves of each rotary head.
            weights = weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(weights, kind), raw_dtype=kind)


def wait_until_ready(server: subprocess.Popen, address: str, log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            urllib.request.urlopen(f"{address}/health", timeout=5).close()
            return
        except OSError:
            time.sleep(0.2)
    sys.exit(f"The model server did not start. See {log}.")


def main(command: list[str]) -> int:
    program, model = installed_server(), converted_model()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address, log = f"http://127.0.0.1:{port}", CACHE / f"server-{port}.log"
    options = f"--host 127.0.0.1 --port {port} --ctx-size 8192 --parallel 1 --threads 1".split()
    # conda-forge's build converts half floats in software, which makes the default cache several times slower.
    options += ["--cache-type-k", "f32", "--cache-type-v", "f32", "--flash-attn", "off"]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # The server must not outlive this script.
    with log.open("w") as output, subprocess.Popen([program, "-m", model, *options], stderr=output) as server:
        try:
            wait_until_ready(server, address, log)
            log.unlink()  # It is only there to explain a failed start.
            return subprocess.run(command, env=os.environ | {"WHYPLAN_TEST_LLM": f"{address}/v1"}).returncode
        finally:
            server.kill()  # It holds no data, and would otherwise finish its requests first.


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
