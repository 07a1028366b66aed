from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.declaration import Stage, Tool, lazy
from photoagent_cli.tools.fields import Strength
from photoagent_cli.tools.finding.face_params import FaceParams


class SkinSmooth(FaceParams):
    strength: Strength = Field(50, description="25 is subtle.")

    def describe(self) -> Text:
        return Text(
            f"Clear blemishes and even out the skin, keeping pores, strength {self.strength:g}",
            f"祛除瑕疵、均匀肤质，保留毛孔，强度 {self.strength:g}",
        )


TOOL = Tool(
    name="skin_smooth",
    version=1,
    params=SkinSmooth,
    stage=Stage.RETOUCH,
    summary="Clear blemishes and smooth skin",
    use_when="a portrait has spots or uneven skin",
    avoid_when="the whole photo is noisy",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"strength": 70},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
