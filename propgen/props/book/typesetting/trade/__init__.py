"""The trade paperback: a book for a print-on-demand service, with front matter and a cover."""
