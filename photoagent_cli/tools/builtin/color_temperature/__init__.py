from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.amounts import describe_amounts
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, Trait, lazy
from photoagent_cli.tools.fields import Amount


class ColorTemperature(RegionParams):
    warmth: Amount = Field(0, description="+ is warmer, - cooler.")
    tint: Amount = Field(0, description="+ is magenta, - green.")
    auto: bool = Field(False, description="First remove each photo's own cast.")

    def describe(self) -> Text:
        return describe_amounts(
            (self.warmth, Text("warmer", "色调调暖"), Text("cooler", "色调调冷")),
            (self.tint, Text("towards magenta", "偏向品红"), Text("towards green", "偏向绿色")),
            first=Text("correct the white balance", "自动校正白平衡") if self.auto else None,
        )

    def traits(self) -> Trait:
        traits = super().traits() | Trait.SCALE_FREE if self.auto else self.pointwise_traits()
        return traits | Trait.EXTREME if max(abs(self.warmth), abs(self.tint)) >= 60 else traits


TOOL = Tool(
    name="color_temperature",
    version=1,
    params=ColorTemperature,
    stage=Stage.COLOR,
    summary="White balance",
    use_when="warmer, cooler, or a colour cast",
    avoid_when="one thing should change colour",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"warmth": 40},
    color_ops=lazy(f"{__name__}.pixels:color_ops"),
    phrases=Path(__file__).with_name("phrases.yaml"),
)
