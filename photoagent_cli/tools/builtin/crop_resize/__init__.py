from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from photoagent_cli.language import Text
from photoagent_cli.tools.builtin.crop_resize.layout import Framing, Layout, Mode, Size
from photoagent_cli.tools.declaration import Stage, Tool, Trait, lazy
from photoagent_cli.tools.fields import Aspect, Box, Color, Factor, Position, aspect_ratio, box_pixels, keyword
from photoagent_cli.tools.lengths import PRINT_DPI, Dpi, Edge, Gap, LengthParams, is_on_paper, length_words
from photoagent_cli.tools.positions import position_words

_SIDE_WORDS = {
    "width": Text("wide", "宽度"),
    "height": Text("high", "高度"),
    "long_edge": Text("on the long edge", "长边"),
    "short_edge": Text("on the short edge", "短边"),
}
_CUT_WORDS = (Text("the left", "左边"), Text("the top", "顶部"), Text("the right", "右边"), Text("the bottom", "底部"))


def _cut_words(cut: list[int | str]) -> list[Text]:
    pairs = zip([Text("each side", "四边各")] if len(set(cut)) == 1 else _CUT_WORDS, cut, strict=False)
    lengths = [(side, length_words(length)) for side, length in pairs if length or not any(cut)]
    return [Text(f"cut {length.en} off {side.en}", f"{side.zh}裁掉 {length.zh}") for side, length in lengths]


class CropResize(LengthParams):
    edges = ("width", "height", "long_edge", "short_edge")
    gaps = ("margin",)

    width: Edge | None = Field(None, description="Pixels, 35mm, 9cm or 4in.")
    height: Edge | None = Field(None, description="As width.")
    long_edge: Edge | None = Field(None, description="The longer side.")
    short_edge: Edge | None = Field(None, description="The shorter side.")
    scale: Factor | None = Field(None, description="A factor: 0.5 halves.")
    aspect: Aspect | None = Field(None, description="A shape such as 4:5.")
    box: Box | None = Field(None, description="Keep only this [x, y, width, height].")
    cut: Annotated[list[Gap], Field(min_length=4, max_length=4)] | None = Field(
        None, description="Take off [left, top, right, bottom]."
    )
    trim: bool | None = Field(None, description="Cut off plain or clear margins.")
    margin: Gap | None = Field(None, description="All round: 40, 5mm or 10%.")
    mode: Annotated[Mode, BeforeValidator(keyword)] = Field(
        "cover", description="For a new shape: `cover` crops, `pad` extends, `fit` stays inside the size."
    )
    enlarge: bool = Field(True, description='False for "at most".')
    shrink: bool = Field(True, description='False for "at least", which keeps the shape.')
    position: Position | None = Field(None, description="The side to keep; default: follow the subject.")
    color: Color | None = Field(None, description="Padding; default: the photo's plain backdrop, or white.")
    dpi: Dpi = None

    @model_validator(mode="before")
    @classmethod
    def _chooses_mode(cls, data: Any) -> Any:
        """All that trimming leaves is content, so a new shape must not crop it. A least size names no shape at all."""
        said = {name: str(value).casefold() for name, value in data.items()} if isinstance(data, dict) else {}
        if said.get("shrink") in ("false", "no", "off", "0") and "aspect" not in said:
            return {"mode": "fit"} | data
        return {"mode": "pad"} | data if said.get("trim") in ("true", "yes", "on", "1") else data

    @model_validator(mode="after")
    def _names_one_size(self) -> Self:
        sizes = [size for size in (self.width or self.height, self.long_edge, self.short_edge, self.scale) if size]
        if not (sizes or self.aspect or self.box or self.cut or self.trim or self.margin):
            raise ValueError("give width, height, long_edge, short_edge, scale, aspect, box, cut, trim or margin")
        if self.box and self.cut:
            raise ValueError("give only one of: box, cut")
        if len(sizes) > 1:
            raise ValueError("give only one of: width and height, long_edge, short_edge, scale")
        if not (self.enlarge or self.shrink):
            raise ValueError("`enlarge` and `shrink` cannot both be false")
        framing = self._framing()
        ratio = framing.aspect
        if framing.width and framing.height and ratio and abs(framing.width - framing.height * ratio) > max(1, ratio):
            raise ValueError(f"{self.width}x{self.height} is not the aspect {self.aspect}")
        if framing.lengths and 2 * self._margin((0, 0)) >= min(framing.lengths):
            raise ValueError(f"a margin of {self.margin} all round leaves no room for the picture")
        return self

    def traits(self) -> Trait:
        # A plain product, trimmed, is rightly one flat colour.
        return super().traits() | Trait.RESIZES | (Trait.EXTREME if self.trim else Trait.NONE)

    @property
    def print_dpi(self) -> int | None:
        return super().print_dpi or (PRINT_DPI if any(map(is_on_paper, self.cut or ())) else None)

    def scaled(self, factor: float) -> Self:
        cut = [side if str(side).endswith("%") else round(self.pixels(side) * factor) for side in self.cut or ()]
        return super().scaled(factor).model_copy(update={"cut": cut or None})

    def kept(self, size: Size) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of what `box` or `cut` leaves. It is empty if they leave nothing."""
        if self.box:
            return box_pixels(self.box, size)
        left, top, right, bottom = map(self.pixels, self.cut or [0] * 4, size * 2)
        return left, top, size[0] - right, size[1] - bottom

    def layout(self, size: Size) -> Layout:
        """For a picture of `size`, after any box is cut out and any margins are trimmed."""
        return self._framing().layout(size, self._margin(size))

    def output_size(self, size: Size) -> Size | None:
        left, top, right, bottom = self.kept(size)
        boxed = right - left, bottom - top
        if self.trim:
            is_exact = self.width and self.height and self.enlarge and self.shrink and self.mode != "fit"
            return (self.pixels(self.width), self.pixels(self.height)) if is_exact else None
        return self.layout(boxed).canvas if min(boxed) > 0 else None

    def shrinks(self, size: Size) -> tuple[float, Self] | None:
        # These edges would move by a fraction of a pixel on a smaller copy.
        if self.box or self.cut or self.trim or self.margin:
            return None
        layout = self.layout(size)
        factor = max(layout.picture[0] / layout.window[0], layout.picture[1] / layout.window[1])
        if factor >= 1:
            return None
        exact = {"width": layout.canvas[0], "height": layout.canvas[1], "enlarge": True, "shrink": True}
        mode = "cover" if layout.picture == layout.canvas else "pad"
        unset = dict.fromkeys(("long_edge", "short_edge", "scale", "aspect"))
        return factor, self.model_copy(update=exact | {"mode": mode} | unset)

    def _framing(self) -> Framing:
        sides = (
            self.pixels(self.width),
            self.pixels(self.height),
            self.pixels(self.long_edge),
            self.pixels(self.short_edge),
        )
        aspect = aspect_ratio(self.aspect) if self.aspect else None
        return Framing(
            *sides, scale=self.scale or 1, aspect=aspect, mode=self.mode, enlarge=self.enlarge, shrink=self.shrink
        )

    def _margin(self, size: Size) -> int:
        """A percentage is of the size asked for, or else of the picture's longer side."""
        return self.pixels(self.margin, min(self._framing().lengths, default=max(size) * (self.scale or 1)))

    def describe(self) -> Text:
        parts = []
        if self.box:
            box = ", ".join(map(str, self.box))
            parts.append(Text(f"crop to the box [{box}]", f"裁剪到区域 [{box}]"))
        if self.cut:
            parts += _cut_words(self.cut)
        if self.trim:
            parts.append(Text("trim the empty margins", "裁掉四周空白"))
        if self.aspect and not (self.width and self.height):
            verb = Text("crop to", "裁剪为") if self.mode == "cover" else Text("pad to", "补边到")
            parts.append(Text(f"{verb.en} {self.aspect}", f"{verb.zh} {self.aspect}"))
        if size := self._size_words():
            parts.append(size)
        if self.margin:
            margin = length_words(self.margin)
            parts.append(Text(f"leave a margin of {margin.en}", f"四周留白 {margin.zh}"))
        if self.position:
            side = position_words(self.position)
            parts.append(Text(f"anchored at the {side.en}", f"对齐{side.zh}"))
        if self.color and (self.margin or self.mode != "cover"):
            parts.append(Text(f"padding in {self.color}", f"补边颜色 {self.color}"))
        english = ", ".join(part.en for part in parts)
        return Text(english[0].upper() + english[1:], "，".join(part.zh for part in parts))

    def _size_words(self) -> Text | None:
        if self.scale:
            return Text(f"scale to {self.scale * 100:g}%", f"缩放到 {self.scale * 100:g}%")
        if self.width and self.height:
            both = self.edge_words(self.width, self.height)
            size = {
                "cover": Text(f"crop and resize to {both.en}", f"裁剪并缩放到 {both.zh}"),
                "pad": Text(f"resize and pad to {both.en}", f"缩放并补边到 {both.zh}"),
                "fit": Text(f"fit inside {both.en}", f"缩放到 {both.zh} 以内")
                if self.shrink
                else Text(f"enlarge in proportion to at least {both.en}", f"等比放大到至少 {both.zh}"),
            }[self.mode]
        elif name := next((name for name in self.edges if getattr(self, name)), None):
            length, side = self.edge_words(getattr(self, name)), _SIDE_WORDS[name]
            size = Text(f"resize to {length.en} {side.en}", f"{side.zh}缩放到 {length.zh}")
        else:
            return None
        if not self.shrink:
            return Text(f"{size.en} (larger photos are not shrunk)", f"{size.zh}（较大的照片不缩小）")
        if self.enlarge:
            return Text(f"{size.en} (smaller photos are enlarged)", f"{size.zh}（较小的照片会放大）")
        return Text(f"{size.en} (never enlarged)", f"{size.zh}（不放大）")


TOOL = Tool(
    name="crop_resize",
    version=1,
    params=CropResize,
    stage=Stage.GEOMETRY,
    summary="Crop, resize, trim or pad",
    use_when="a size, aspect ratio, box or margin is named",
    avoid_when="the subject must be centred or fill the frame",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"aspect": "4:5"},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
