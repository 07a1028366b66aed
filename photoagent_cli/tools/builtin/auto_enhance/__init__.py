from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, Trait, lazy
from photoagent_cli.tools.fields import Strength


class AutoEnhance(RegionParams):
    strength: Strength = Field(60, description="0 to 100.")
    dehaze: bool = Field(False, description="Also remove haze or fog.")

    def describe(self) -> Text:
        haze = Text("Remove haze, then correct", "去雾，再") if self.dehaze else Text("Correct", "")
        return Text(
            f"{haze.en} each photo's exposure, contrast and colour (strength {self.strength:g})",
            f"{haze.zh}自动校正每张照片的曝光、对比度和色彩（强度 {self.strength:g}）",
        )

    def traits(self) -> Trait:
        return super().traits() | Trait.SCALE_FREE


TOOL = Tool(
    name="auto_enhance",
    version=1,
    params=AutoEnhance,
    stage=Stage.COLOR,
    summary="Correct exposure, contrast and colour automatically",
    use_when="asked to improve or fix, or to remove haze",
    avoid_when="a specific change is named",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"strength": 80},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
