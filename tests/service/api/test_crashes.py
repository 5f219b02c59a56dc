from benchmarks.crashes import survive


def test_nothing_acknowledged_is_lost_or_doubled_when_the_server_and_the_worker_are_killed(tmp_path, database_url):
    for kind, tally in survive(tmp_path, database_url, kills=2).items():
        assert (kind, tally.acknowledged > 0, tally.lost, tally.doubled) == (kind, True, 0, 0)
