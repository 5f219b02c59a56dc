"""`whyplan worker`."""

import signal
from contextlib import closing, suppress
from time import sleep

import click

from whyplan.service.logs import configure_logs
from whyplan.service.startup import start_assistant


@click.command()
def worker() -> None:
    """Run jobs from the queue of the database that WHYPLAN_DATABASE_URL names, until stopped."""
    configure_logs()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), closing(start_assistant(durable=True)) as assistant:
        click.echo(f"Worker {assistant.worker.id} takes jobs from {assistant.database.url}.", err=True)
        while True:
            sleep(3600)
