"""The OpenAI-compatible endpoint. The SDK is slow to import, so only a call loads it."""
