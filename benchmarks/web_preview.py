"""How long a warm preview takes on the web page: the build, and fetching all its pictures."""

import json
import re
import statistics
import time

from flask.testing import FlaskClient

from benchmarks.measure import claim
from propgen.web.app import create_app


def preview_seconds(client: FlaskClient, slug: str, size: int) -> float:
    start = time.perf_counter()
    lines = client.post(f"/props/{slug}/build?draft", data={"size": size}).text.splitlines()
    for picture in re.findall(r'<img src="([^"]+)"', json.loads(lines[-1])["html"]):
        client.get(picture)
    return time.perf_counter() - start


def main() -> None:
    client = create_app().test_client()
    for slug in ("dice-model", "dice-net"):
        # A new size each time, so that nothing can come from a cache.
        cold, *warm = (preview_seconds(client, slug, size) for size in range(20, 26))
        print(f"  {slug}: the first preview takes {cold:.2f} s")
        claim(f"warm preview of {slug}: seconds", statistics.median(warm), at_most=1)


if __name__ == "__main__":
    main()
