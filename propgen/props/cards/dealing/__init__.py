"""What the dealing sheet and the dealing lesson share: pictures, words and spellings."""
