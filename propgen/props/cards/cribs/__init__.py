"""Parts of the pocket cards of card magic: their style, the set list and the pairing crib."""
