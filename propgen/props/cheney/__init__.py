"""Fitch Cheney's trick: the `cheney` commands."""
