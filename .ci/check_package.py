"""Installs whyplan from a wheel and from a git URL, outside the checkout, and uses it with its folder read-only."""

import json
import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.ui.browser import chromium, visit  # noqa: E402

# Root ignores file permissions unless it gives up that capability.
OBEDIENT = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []


def use(environment: Path, folder: Path) -> None:
    folder.mkdir()
    settings = {"WHYPLAN_HOME": str(folder / "home"), "NUMBA_CACHE_DIR": "", "PYTHONPATH": ""}
    options = {"cwd": folder, "env": os.environ | settings, "text": True, "stdout": subprocess.PIPE}
    whyplan = [*OBEDIENT, environment / "bin/whyplan"]

    def answer(*arguments: str) -> dict:
        return json.loads(subprocess.run([*whyplan, *arguments, "--json"], check=True, **options).stdout)

    conflict = answer("conflicts", "--example", "afternoon")["conflicts"][0]
    enforced = [f"--enforce={goal}" for goal in conflict]
    (turn,) = answer("ask", "--example", "afternoon", *enforced, "why doesn't this work?")["turns"]
    assert (turn["type"], turn["explanation"]) == ("US-why", [conflict]), turn

    command = [*whyplan, "ui", "--example", "afternoon", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, **options) as app:
        try:
            with chromium() as browser:
                page = visit(browser, re.search(r"http://\S+", app.stdout.readline())[0])
                page.get_by_role("checkbox").first.wait_for(state="attached")
        finally:
            app.terminate()
    assert (folder / "home/whyplan.db").exists()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        environment = scratch / "environment"
        venv.create(environment, with_pip=True)
        pip = [environment / "bin/pip", "--quiet"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
        installs = {
            "wheel": ["-c", ROOT / "constraints.txt", next(scratch.glob("*.whl"))],
            "git": ["--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}"],
        }
        for source, arguments in installs.items():
            subprocess.run([*pip, "install", *arguments], check=True)
            package = next(environment.glob("lib/*/site-packages/whyplan"))
            subprocess.run(["chmod", "-R", "a-w", package], check=True)
            try:
                use(environment, scratch / source)
                assert not list(package.rglob("*.nbi")), "the package's folder was written to"
            finally:
                subprocess.run(["chmod", "-R", "u+w", package], check=True)
            print(f"The package works when installed from {source}.")


if __name__ == "__main__":
    main()
