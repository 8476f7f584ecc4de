"""Heath's dice: the `dice` commands, and `calibrate`."""
