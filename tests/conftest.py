import os
import re
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory):
    """No test reaches the developer's own data or a live model: an empty setting also overrides `.env`."""
    with pytest.MonkeyPatch.context() as patch:
        for name in re.findall(r"^#? ?([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.MULTILINE):
            patch.setenv(name, "")
        patch.setenv("WHYPLAN_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def cases():
    if not os.environ.get("WHYPLAN_CASES"):
        pytest.skip("WHYPLAN_CASES does not name the folder of outside cases")
    return Path(os.environ["WHYPLAN_CASES"]).resolve()
