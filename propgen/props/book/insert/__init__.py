"""crib.pdf: the insert for a notebook, and its routine card."""
