import re
from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, Trait, lazy
from photoagent_cli.tools.fields import Strength

_IDENTIFYING = re.compile(r"\b(faces?|heads?|(licen[cs]e|number) plates?)\b|脸|面部|车牌", re.IGNORECASE)


class Blur(RegionParams):
    strength: Strength = Field(40, description="0 to 100.")

    @property
    def hides_identity(self) -> bool:
        return isinstance(self.region, str) and bool(_IDENTIFYING.search(self.region))

    def describe(self) -> Text:
        if self.hides_identity and self.strength:
            return Text("Blur beyond recognition", "模糊到无法辨认")
        return Text(f"Blur (strength {self.strength:g})", f"模糊（强度 {self.strength:g}）")

    def traits(self) -> Trait:
        return super().traits() | Trait.EXTREME | (Trait.SCALE_FREE if self.region == "all" else Trait.NONE)


TOOL = Tool(
    name="blur",
    version=1,
    params=Blur,
    stage=Stage.RETOUCH,
    summary="Blur the picture or a region",
    use_when="softening, or hiding faces or details",
    avoid_when="skin or noise should be smoothed",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"strength": 40},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
