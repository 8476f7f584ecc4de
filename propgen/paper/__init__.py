"""Drawing, stock, imposition and PDF assembly. Knows no trick."""
