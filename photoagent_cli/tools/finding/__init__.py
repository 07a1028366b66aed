"""Finding things in a photo by name."""
