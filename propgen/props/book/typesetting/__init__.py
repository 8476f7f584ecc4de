"""Sets a text as a book whose pages break where the trick needs them to."""
