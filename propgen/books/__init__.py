"""A book file, its printed pages, and the words that a spectator counts on them."""
