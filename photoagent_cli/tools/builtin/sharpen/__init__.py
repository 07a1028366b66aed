from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, lazy
from photoagent_cli.tools.fields import Strength


class Sharpen(RegionParams):
    strength: Strength = Field(40, description="0 to 100.")
    deblur: bool = Field(False, description="Undo shake or missed focus.")

    def describe(self) -> Text:
        verb = Text("Reduce blur", "去模糊") if self.deblur else Text("Sharpen", "锐化")
        return Text(f"{verb.en} (strength {self.strength:g})", f"{verb.zh}（强度 {self.strength:g}）")


TOOL = Tool(
    name="sharpen",
    version=1,
    params=Sharpen,
    stage=Stage.DETAIL,
    summary="Crisper detail, or less blur",
    use_when="soft or blurry",
    avoid_when="more pixels are wanted",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"strength": 70},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
