"""Measurements on real photos. Each module runs as `python -m benchmarks.<topic> DATA_FOLDER`."""
