"""Reads pictures of pages, through the `ocr` extra."""
