"""Lets `python -m propgen` stand in for the `propgen` command."""

from propgen.cli import main

main(prog_name="propgen")
