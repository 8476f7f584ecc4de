"""The parts of the dealing sheet."""
