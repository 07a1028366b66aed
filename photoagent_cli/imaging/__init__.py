"""The Photo type, decoding, encoding, colour, blending and fonts."""
