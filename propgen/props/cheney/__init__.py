"""What the Cheney cards, the drill and the questions at the terminal share."""
