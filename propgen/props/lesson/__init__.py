"""What the lessons of all the families share."""
