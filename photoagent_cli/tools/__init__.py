"""One declaration per tool, and the registry."""
