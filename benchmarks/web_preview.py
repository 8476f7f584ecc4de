"""How long a warm preview takes on the web page, with its pictures, and how soon one stops."""

import json
import re
import statistics
import threading
import time

from flask.testing import FlaskClient

from benchmarks.measure import claim
from propgen.web.app import create_app


def time_preview(client: FlaskClient, slug: str, size: int) -> float:
    start = time.perf_counter()
    lines = client.post(f"/props/{slug}/build?draft", data={"size": size}).text.splitlines()
    for picture in re.findall(r'<img src="([^"]+)"', json.loads(lines[-1])["html"]):
        client.get(picture)
    return time.perf_counter() - start


def time_abandoned_preview(client: FlaskClient, slug: str, after: float) -> float:
    """The CPU time that a preview goes on using once the browser has hung up."""
    client.post("/forget")  # or it would reuse parts of the last build
    response = client.post(f"/props/{slug}/build?draft", buffered=False)
    time.sleep(after)
    response.close()
    start = time.process_time()
    while threading.active_count() > 1:
        time.sleep(0.01)
    return time.process_time() - start


def main() -> None:
    client = create_app().test_client()
    for slug in ("dice-model", "dice-net"):
        # A new size each time, so that nothing can come from a cache.
        cold, *warm = (time_preview(client, slug, size) for size in range(20, 26))
        print(f"  {slug}: the first preview takes {cold:.2f} s")
        claim(f"warm preview of {slug}: seconds", statistics.median(warm), at_most=1)
    client.post("/props/kit/build").get_data()  # loads CadQuery, which cannot be stopped
    client.post("/forget")
    start = time.process_time()
    client.post("/props/kit/build").get_data()
    whole = time.process_time() - start
    worst = max(time_abandoned_preview(client, "kit", whole * tenth / 10) for tenth in (1, 3, 5, 7))
    print(f"  kit: a whole preview takes {whole:.2f} s of CPU")
    claim("abandoned preview of kit: seconds of CPU after hanging up", worst, at_most=1)


if __name__ == "__main__":
    main()
