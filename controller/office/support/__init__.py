"""What goes into a support bundle, and what is kept out of it."""
