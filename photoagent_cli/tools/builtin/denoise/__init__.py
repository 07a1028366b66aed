from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, lazy
from photoagent_cli.tools.fields import Strength


class Denoise(RegionParams):
    strength: Strength = Field(50, description="0 to 100.")

    def describe(self) -> Text:
        return Text(f"Reduce noise (strength {self.strength:g})", f"降噪（强度 {self.strength:g}）")


TOOL = Tool(
    name="denoise",
    version=1,
    params=Denoise,
    stage=Stage.REPAIR,
    summary="Remove noise and grain",
    use_when="grainy or noisy",
    avoid_when="scratches or skin",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"strength": 60},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
