from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.amounts import describe_amounts
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, Trait, lazy
from photoagent_cli.tools.fields import Amount


class BrightnessContrast(RegionParams):
    brightness: Amount = Field(0, description="50 is one stop.")
    contrast: Amount = Field(0, description="+ is punchier.")
    highlights: Amount = Field(0, description="- recovers bright areas.")
    shadows: Amount = Field(0, description="+ opens dark areas.")

    def describe(self) -> Text:
        return describe_amounts(
            (self.brightness, Text("brighter", "提亮"), Text("darker", "调暗")),
            (self.contrast, Text("more contrast", "增加对比度"), Text("less contrast", "降低对比度")),
            (self.highlights, Text("brighter highlights", "提亮高光"), Text("darker highlights", "压低高光")),
            (self.shadows, Text("lighter shadows", "提亮暗部"), Text("deeper shadows", "加深暗部")),
        )

    def traits(self) -> Trait:
        is_extreme = self.contrast <= -75
        return self.pointwise_traits() | (Trait.EXTREME if is_extreme else Trait.NONE)


TOOL = Tool(
    name="brightness_contrast",
    version=1,
    params=BrightnessContrast,
    stage=Stage.COLOR,
    summary="Brightness, contrast, highlights and shadows",
    use_when="too dark, bright, flat or harsh",
    avoid_when="no direction is given",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"brightness": 20, "contrast": 25, "shadows": 20},
    color_ops=lazy(f"{__name__}.pixels:color_ops"),
    phrases=Path(__file__).with_name("phrases.yaml"),
)
