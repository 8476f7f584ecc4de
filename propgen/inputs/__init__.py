"""Reads the files that users type and save, however they saved them."""
