"""What the dice lesson gives the lesson engine: groups, nets, figures and facts."""
