"""Finds the pages in a picture, and makes each look as if it had been laid flat and scanned."""
