from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from photoagent_cli.language import Text
from photoagent_cli.tools.builtin.filter_apply.cube import read_cube
from photoagent_cli.tools.declaration import RegionParams, Stage, Tool, Trait, lazy
from photoagent_cli.tools.fields import SideFile, Strength, keyword

Name = Literal[
    "mono", "sepia", "vignette", "japanese-fresh", "film", "cinematic", "vintage",
    "matte", "vivid", "golden", "cool", "moody", "pastel", "noir",
]  # fmt: skip

_WORDS: dict[Name, Text] = {
    "mono": Text("Black and white", "黑白"),
    "sepia": Text("Sepia", "棕褐色调"),
    "vignette": Text("Darken the corners", "添加暗角"),
    "japanese-fresh": Text("Japanese-fresh look: light, soft and a little cool", "日系清新风格"),
    "film": Text("Film look: soft blacks and warm highlights", "胶片风格"),
    "cinematic": Text("Cinematic look: teal and orange", "电影感青橙色调"),
    "vintage": Text("Vintage look: faded and warm", "复古风格"),
    "matte": Text("Matte look: faded blacks", "哑光褪色风格"),
    "vivid": Text("Vivid look: strong colour and contrast", "鲜艳风格"),
    "golden": Text("Golden-hour look", "金色夕阳色调"),
    "cool": Text("Cool look: clean and bluish", "清冷色调"),
    "moody": Text("Moody look: dark and muted", "暗调风格"),
    "pastel": Text("Pastel look: light and soft", "柔和粉彩风格"),
    "noir": Text("Noir: hard black and white", "高反差黑白"),
}
_ALIASES = dict.fromkeys(("black-and-white", "bw", "monochrome", "grayscale", "greyscale"), "mono") | {
    "japanese": "japanese-fresh",
    "retro": "vintage",
}


def _look_name(value: Any) -> Any:
    return _ALIASES.get(keyword(value), keyword(value)) if isinstance(value, str) else value


class FilterApply(RegionParams):
    name: Annotated[Name, BeforeValidator(_look_name)] | None = Field(None, description="A look.")
    lut: SideFile | None = Field(None, description="A .cube file.")
    strength: Strength = Field(100, description="0 to 100.")

    @field_validator("lut")
    @classmethod
    def _is_readable(cls, lut: Path | None) -> Path | None:
        if lut:
            read_cube(lut)
        return lut

    @model_validator(mode="after")
    def _names_one_filter(self) -> Self:
        if (self.name is None) == (self.lut is None):
            raise ValueError(f"give either lut, a .cube file, or name: one of {', '.join(_WORDS)}")
        return self

    def describe(self) -> Text:
        file = self.lut.name if self.lut else ""
        words = _WORDS[self.name] if self.name else Text(f"Apply the LUT {file}", f"套用 LUT {file}")
        if self.strength == 100:
            return words
        return Text(f"{words.en} (strength {self.strength:g})", f"{words.zh}（强度 {self.strength:g}）")

    def traits(self) -> Trait:
        if self.name == "vignette":
            return super().traits() | Trait.SCALE_FREE
        is_extreme = self.lut or self.name in ("mono", "sepia", "noir")
        return self.pointwise_traits() | (Trait.EXTREME if is_extreme else Trait.NONE)


TOOL = Tool(
    name="filter_apply",
    version=1,
    params=FilterApply,
    stage=Stage.COLOR,
    summary="A named look, black and white, a vignette or a LUT",
    use_when="a colour mood or filter",
    avoid_when="a painted or drawn style is wanted",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"name": "cinematic"},
    color_ops=lazy(f"{__name__}.pixels:color_ops"),
    phrases=Path(__file__).with_name("phrases.yaml"),
)
