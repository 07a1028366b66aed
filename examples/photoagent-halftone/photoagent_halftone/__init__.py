"""The declaration. Every photoagent command that plans imports it, so it imports no pixel library."""

from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, lazy
from photoagent_cli.tools.fields import Strength


class Halftone(RegionParams):
    strength: Strength = Field(60, description="How much the dots show.")
    dots: int = Field(80, ge=4, le=1000, description="Dots across the short edge.")

    def describe(self) -> Text:
        return Text(f"Printed dots, {self.dots} across", f"印刷网点，每行 {self.dots} 个")


TOOL = Tool(
    name="halftone",
    version=1,
    params=Halftone,
    stage=Stage.STYLE,
    summary="Printed dots, as in a magazine",
    use_when="a halftone or newsprint look is asked for",
    avoid_when="film grain is meant",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"strength": 100},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
