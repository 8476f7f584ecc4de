"""`serve`: run the web page until it is stopped."""

import gc

import click

from propgen.cli.report import JSON_FLAG, print_result, reporting
from propgen.framework.prop import Result
from propgen.web.server import USUAL_PORT, listen, open_browser, uploads_until_stopped


@click.command(params=[JSON_FLAG])
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port to listen on.  [default: {USUAL_PORT}, or any free one]",
)
@click.option("--no-browser", is_flag=True, help="Do not open the page in a browser.")
def command(as_json: bool, port: int | None, no_browser: bool) -> None:
    with uploads_until_stopped() as uploads:
        with reporting(as_json):
            server = listen(port, uploads)
        url = f"http://{server.host}:{server.port}/"
        note = f"propgen is at {url}  Press Ctrl-C to stop."
        print_result(Result(facts={"url": url}, notes=[note]), [], as_json)
        if not no_browser:
            open_browser(url)
        gc.set_threshold(2_000, 10, 1_000)  # unlike other commands, it must sweep up as it goes
        server.serve_forever()
