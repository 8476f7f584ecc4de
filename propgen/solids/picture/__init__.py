"""The shaded preview, rendered in numpy."""
