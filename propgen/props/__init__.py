"""One module per printable thing: each joins a trick to paper or to solids."""
