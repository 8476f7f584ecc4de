"""Engraved cubes: a checked 2D layout, two engines that build it, and the files slicers read."""
