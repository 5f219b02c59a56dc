import json
import subprocess
import sys

SCRIPT = """
import logging, warnings, structlog
from whyplan.service.logs import configure_logs
configure_logs()
secret = "hu" + "sh"
warnings.warn(secret)
try:
    raise KeyError(secret)
except KeyError as error:
    logging.getLogger("library").exception("failed")
    structlog.get_logger().error("failed", exc_info=error)
"""


def test_errors_and_warnings_are_logged_without_their_text():
    log = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True).stderr
    lines = [json.loads(line) for line in log.splitlines()]
    assert [(line["event"], line.get("error")) for line in lines] == [
        ("UserWarning", None),
        *[("failed", "KeyError")] * 2,
    ]
    assert "hush" not in log
