"""The one drawing of playing cards, shared by decks, cribs and worked examples."""
