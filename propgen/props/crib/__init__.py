"""The book test on paper: the crib, its routine card, its proof and the look-up form."""
