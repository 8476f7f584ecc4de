"""Where the `propgen` command, or `python -m propgen`, starts."""

import atexit
import errno
import gc
import io
import os
import signal
import sys


def main() -> None:
    # Our matrices are tiny, and numpy's idle threads would spin on every core. Read as it loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Or pydantic reads every installed package's metadata, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Each sweep for garbage walks every word of a book, and finds almost nothing. Python would
    # make several more as it exits.
    gc.set_threshold(500_000)
    atexit.register(_skip_last_sweeps)
    # Until glibc has freed a block this large, it hands back each page's picture to the system,
    # and must then ask for the memory again.
    bytes(2 * 2**20)
    _print_in_utf8()
    try:
        from propgen import cli
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)
    try:
        cli.main(prog_name="propgen")
    except OSError as error:
        if error.filename or error.errno not in (errno.ENOSPC, errno.EIO, errno.EBADF):
            raise
        # Or Python would try to print it all again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(f"Error: Cannot print the summary: {error.strerror}. Any files were written.")


def _skip_last_sweeps() -> None:
    """Spare Python its sweeps at exit. Solids are freed first, or manifold3d calls them leaks."""
    if "manifold3d" in sys.modules:
        gc.collect()
    gc.freeze()


def _print_in_utf8() -> None:
    """Print UTF-8 to a pipe or a file, where Windows' code page would lose a crib's letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")


if __name__ == "__main__":
    main()
