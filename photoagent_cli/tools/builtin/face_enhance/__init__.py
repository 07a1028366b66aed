from pathlib import Path

from pydantic import Field

from photoagent_cli.language import Text
from photoagent_cli.tools.declaration import Stage, Tool, lazy
from photoagent_cli.tools.fields import Strength
from photoagent_cli.tools.finding.face_params import FaceParams


class FaceEnhance(FaceParams):
    strength: Strength = Field(50, description="25 is subtle.")

    def describe(self) -> Text:
        return Text(
            f"Light the face and bring out the eyes and detail, strength {self.strength:g}",
            f"提亮面部，突出眼神和细节，强度 {self.strength:g}",
        )


TOOL = Tool(
    name="face_enhance",
    version=1,
    params=FaceEnhance,
    stage=Stage.RETOUCH,
    summary="Light faces and bring out the eyes",
    use_when="a face looks dull or dim",
    avoid_when="a face should be reshaped",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"strength": 70},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
