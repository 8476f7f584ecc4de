"""Works out, from where the words stand on a page, which of them are its body text."""
