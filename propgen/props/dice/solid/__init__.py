"""Solid dice: their options, what is said of their files, and the sheet that sorts their tiles."""
