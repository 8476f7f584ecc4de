"""Paper dice: the pieces to cut out, how they pack onto a sheet, and how they are drawn."""
