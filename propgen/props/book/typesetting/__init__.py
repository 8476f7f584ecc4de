"""Sets a text as a small book whose pages break where the dice need them to."""
