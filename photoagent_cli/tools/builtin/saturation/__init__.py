from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.amounts import describe_amounts
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, Trait, lazy
from photoagent_cli.tools.fields import Amount


class Saturation(RegionParams):
    amount: Amount = Field(20, description="+ is more vivid; -100 is grey.")

    def describe(self) -> Text:
        if self.amount == -100:
            return Text("Remove the colour", "去除色彩")
        return describe_amounts((self.amount, Text("more vivid", "提高饱和度"), Text("more muted", "降低饱和度")))

    def traits(self) -> Trait:
        return self.pointwise_traits() | (Trait.EXTREME if abs(self.amount) >= 75 else Trait.NONE)


TOOL = Tool(
    name="saturation",
    version=1,
    params=Saturation,
    stage=Stage.COLOR,
    summary="More vivid or more muted colours",
    use_when="colours are dull or too strong",
    avoid_when="a hue should change",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"amount": 40},
    color_ops=lazy(f"{__name__}.pixels:color_ops"),
    phrases=Path(__file__).with_name("phrases.yaml"),
)
