"""Builds the static site: the web page and its Python, running wholly in the browser."""
