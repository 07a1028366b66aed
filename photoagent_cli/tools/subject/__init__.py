"""Finding the subject of a photo: one mask, which every later step shares."""
