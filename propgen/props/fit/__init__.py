"""Weighs what a book and a set of dice are worth to each other."""
