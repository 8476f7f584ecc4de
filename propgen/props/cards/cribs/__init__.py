"""The pocket cards of card magic: stack cribs, cue cards, set lists and the pairing crib."""
