"""`whyplan ui`."""

import threading
import webbrowser
from contextlib import suppress

import click

from whyplan.cli.options import example_names


@click.command()
@click.option("--example", metavar="NAME", shell_complete=example_names, help="Open this bundled example at once.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any address but loopback needs users.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default, the first free port from 8501.")
@click.option("--browser/--no-browser", default=True, help="Whether to open a browser window.")
def ui(example: str | None, host: str, port: int | None, browser: bool) -> None:
    """Open the assistant in a browser."""
    from whyplan import examples
    from whyplan.ui.launcher import serve

    def announce(url: str) -> None:
        click.echo(f"whyplan is at {url} (Ctrl+C stops it)")
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    if example is not None:
        examples.source(example)  # A wrong name is refused here, not in the browser.
    with suppress(KeyboardInterrupt):
        serve(host, port, example, announce)
