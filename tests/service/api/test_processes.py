from contextlib import suppress

import psutil

from tests.service.api.servers import Server
from tests.service.shop import eventually


def test_several_processes_share_the_port_and_the_metrics_and_end_together(tmp_path):
    def other_than(*known):
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
            return next((process for process in server.listeners()[1:] if process not in known), None)

    def has_ended(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    with Server(tmp_path, "--processes", "2", TMPDIR=str(tmp_path)) as server, server.client() as http:
        eventually(lambda: "whyplan_workers 2.0" in http.get("/metrics").text)
        second = eventually(other_than)
        for _ in range(20):
            assert http.get("/v1/me", headers={"Connection": "close"}).is_success
        eventually(lambda: 'route="/v1/me",status="200"} 20.0' in http.get("/metrics").text)
        second.kill()
        third = eventually(lambda: other_than(second))
        server.kill()
        eventually(lambda: has_ended(third))
