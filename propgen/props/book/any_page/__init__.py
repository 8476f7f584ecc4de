"""The book test with no dice: the spectator opens any page, and takes its first word."""
