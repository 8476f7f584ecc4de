"""From a font file to ten measured polygons."""
