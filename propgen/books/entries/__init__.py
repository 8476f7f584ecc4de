"""Counts the entries of a dictionary or a directory, by habits learnt from the book's own pages."""
