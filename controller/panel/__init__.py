"""The dealer's buttons, 20x4 display and lamps: the view in, commands out."""
