"""Exact solids and STEP, through CadQuery. Importing it takes seconds, and can fail."""
