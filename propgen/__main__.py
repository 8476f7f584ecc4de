"""Where the `propgen` command, or `python -m propgen`, starts."""

import errno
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
    try:
        cli.main(prog_name="propgen")
    except OSError as error:
        if error.filename or error.errno not in (errno.ENOSPC, errno.EIO, errno.EBADF):
            raise
        # Or Python would try to print it all again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(f"Error: Cannot print the summary: {error.strerror}. Any files were written.")


if __name__ == "__main__":
    main()
