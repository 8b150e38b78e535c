"""The game worked out a second time, the plain way, with none of the controller's code."""
