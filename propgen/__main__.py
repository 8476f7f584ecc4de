"""Where the `propgen` command, or `python -m propgen`, starts."""

import os
import sys


def main() -> None:
    # Our matrices are tiny, and numpy's idle threads would spin on every core. Read as it loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from propgen import cli
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)
    cli.main(prog_name="propgen")


if __name__ == "__main__":
    main()
