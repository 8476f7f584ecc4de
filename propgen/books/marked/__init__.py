"""Books whose file has no layout, but marks where the pages of a printed edition begin."""
