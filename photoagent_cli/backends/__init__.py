"""Weights, ONNX models and the OpenAI-compatible client."""
