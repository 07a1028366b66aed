"""Made-up products in three dimensions, and a ray tracer that photographs them for training."""
