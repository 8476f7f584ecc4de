"""The other card tricks: the `deal`, `stack`, `deck` and `routine` commands."""
