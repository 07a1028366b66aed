"""Networks whose graph ships in the package and whose weights come from their publisher.

A graph in `graphs/` names each weight by its place in the publisher's file, which the catalogue pins by checksum.
The scripts in `scripts/` write them.
"""

from pathlib import Path

from photoagent_cli.backends.onnx import Model, load_weights
from photoagent_cli.settings import Settings

GRAPHS = Path(__file__).with_name("graphs")


def load_exported(name: str, settings: Settings, graph: str | None = None, *, paired: bool = True) -> Model:
    """The catalogue model `name`, joined to the graph of that name, or to `graph` where it has several.
    The weights are its first file. One that is not `paired` runs alone, on every core."""
    path = GRAPHS / f"{graph or name}.onnx"
    return load_weights(name, settings, lambda file, *_: Model(path.read_bytes(), file, paired=paired), kind=path)
