"""`whyplan serve`."""

import signal
from contextlib import suppress

import click


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Any address but loopback needs users.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port.")
@click.option("--processes", type=click.IntRange(1, 64), default=2, show_default=True, help="Each uses about one core.")
def serve(host: str, port: int, processes: int) -> None:
    """Run the HTTP API, and jobs from the queue, until stopped."""
    from whyplan.service.api.processes import serve

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        serve(host, port, processes, lambda url: click.echo(f"whyplan's API is at {url} (Ctrl+C stops it)"))
