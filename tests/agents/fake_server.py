"""A scripted OpenAI-compatible server on loopback, for fault paths. It never yields an accuracy figure."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from whyplan.agents.llm import Llm

KEY = "sk-test-0123456789"


@dataclass(frozen=True)
class Raw:
    """A whole HTTP reply. With no status, the server sends blanks for ever."""

    status: int | None
    body: object = ""


def completion(content, finish_reason="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 11, "completion_tokens": 7, "total_tokens": 18}
    return Raw(200, {"id": "1", "object": "chat.completion", "model": "fake", "choices": [choice], "usage": usage})


def error(status, message):
    return Raw(status, {"error": {"message": message}})


# Each way in which a server fails, and the fault that the client should report.
FAULTS = {
    "429": (error(429, "Rate limit reached"), "rate-limit"),
    "500": (error(500, "Internal error"), "server"),
    "502 page": (Raw(502, "<html>Bad gateway</html>"), "server"),
    "key repeated": (error(401, f"Incorrect API key provided: {KEY}"), "denied"),
    "unknown model": (error(404, "The model does not exist"), "no-model"),
    "overflow": (error(400, "This model's maximum context length is 4096 tokens"), "overflow"),
    "no structured output": (error(400, "'response_format' of type 'json_schema' is not supported"), "unsupported"),
    "refusal": (completion(None, refusal="I cannot help with that."), "refusal"),
    "filtered": (completion("", "content_filter"), "refusal"),
    "empty": (completion(" "), "empty"),
    "cut off": (completion('{"name": "Li', "length"), "cut-off"),
    "fenced": ('```json\n{"name": "Lima"}\n```', "malformed"),
    "prose": ("Yes, everything is possible.", "malformed"),
    "other shape": ({"answer": 3}, "malformed"),
    "no choices": (Raw(200, {"choices": []}), "malformed"),
    "not JSON": (Raw(200, "<html>Sign in</html>"), "malformed"),
}


@contextmanager
def scripted(*replies, timeout=120):
    """Gives an Llm and the list of request bodies received. The last reply repeats.

    A reply is a dict (sent as the model's JSON), the model's text, a Raw, or a function from the request to these.
    """
    requests, closing = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append(request)
            reply = replies[min(len(requests), len(replies)) - 1]
            reply = reply(request) if callable(reply) else reply
            if not isinstance(reply, Raw):
                reply = completion(reply if isinstance(reply, str) else json.dumps(reply))
            if reply.status is None:
                self.send_response(200)
                self.end_headers()
                with suppress(OSError):
                    while not closing.wait(0.05):
                        self.wfile.write(b" ")
                return
            body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
            self.send_response(reply.status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield Llm(f"http://127.0.0.1:{server.server_port}/v1", KEY, timeout=timeout), requests
        finally:
            closing.set()
            server.shutdown()
