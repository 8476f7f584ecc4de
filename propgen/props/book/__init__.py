"""Annemann's book test: the `book` commands."""
