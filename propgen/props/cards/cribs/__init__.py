"""Parts of the pocket cards of card magic: the cut chart, the set list and the pairing crib."""
