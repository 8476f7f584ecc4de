"""Every prop, in a package for each family of commands."""
