from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from photoagent_cli.language import Text
from photoagent_cli.tools.builtin.crop_resize.layout import (
    Layout,
    Mode,
    Size,
    arrange,
    largest_inside,
    smallest_around,
    times,
)
from photoagent_cli.tools.declaration import Params, Stage, Tool, Trait, lazy
from photoagent_cli.tools.fields import (
    Aspect,
    Box,
    Color,
    Factor,
    Pixels,
    Position,
    aspect_ratio,
    box_pixels,
    keyword,
)
from photoagent_cli.tools.positions import position_words


class CropResize(Params):
    width: Pixels | None = Field(None, description="Width in pixels.")
    height: Pixels | None = Field(None, description="Height in pixels.")
    long_edge: Pixels | None = Field(None, description="The longer side in pixels.")
    scale: Factor | None = Field(None, description="A factor: 0.5 halves.")
    aspect: Aspect | None = Field(None, description="A shape such as 4:5.")
    box: Box | None = Field(None, description="Keep only this [x, y, width, height].")
    mode: Annotated[Mode, BeforeValidator(keyword)] = Field(
        "cover", description="For a new shape: `cover` crops, `pad` extends, `fit` stays inside the size."
    )
    enlarge: bool = Field(True, description='False for "at most".')
    position: Position | None = Field(None, description="The side to keep; default: follow the subject.")
    color: Color | None = Field(None, description="Padding; default: the photo's plain backdrop, or white.")

    @model_validator(mode="after")
    def _names_one_size(self) -> Self:
        sizes = [size for size in (self.width or self.height, self.long_edge, self.scale) if size]
        if not (sizes or self.aspect or self.box):
            raise ValueError("give width, height, long_edge, scale, aspect or box")
        if len(sizes) > 1:
            raise ValueError("give only one of: width and height, long_edge, scale")
        if self.width and self.height and self.aspect:
            ratio = aspect_ratio(self.aspect)
            if abs(self.width - self.height * ratio) > max(1, ratio):
                raise ValueError(f"{self.width}x{self.height} is not the aspect {self.aspect}")
        return self

    def traits(self) -> Trait:
        return super().traits() | Trait.RESIZES

    def layout(self, size: Size) -> Layout:
        """For a picture of `size`, after any box is cut out."""
        shape = size
        ratio = aspect_ratio(self.aspect) if self.aspect else size[0] / size[1]
        if self.width and self.height:
            ratio = self.width / self.height
        if self.aspect or (self.width and self.height):
            shape = largest_inside(size, ratio) if self.mode == "cover" else smallest_around(size, ratio)
        if self.width or self.height:
            canvas = times((self.width or (self.height or 1) * ratio, self.height or (self.width or 1) / ratio), 1)
        elif self.long_edge:
            canvas = largest_inside((self.long_edge, self.long_edge), ratio)
        else:
            canvas = times(shape, self.scale or 1)
        # Fitting inside a shape that has no size can only mean padding.
        mode = "pad" if self.mode == "fit" and not (self.width and self.height) else self.mode
        if mode == "pad" and not self.aspect and not (self.width and self.height):
            mode = "cover"
        if self.enlarge or max(canvas) <= max(shape):
            return arrange(size, canvas, mode)
        if mode == "cover":
            return Layout(shape, shape, shape)
        return Layout(size, size, canvas if mode == "pad" else size)

    def output_size(self, size: Size) -> Size | None:
        boxed = self._boxed(size)
        return self.layout(boxed).canvas if min(boxed) > 0 else None

    def shrinks(self, size: Size) -> tuple[float, Self] | None:
        # A box's edges would move by a fraction of a pixel on a smaller copy.
        if self.box:
            return None
        layout = self.layout(size)
        factor = max(layout.picture[0] / layout.window[0], layout.picture[1] / layout.window[1])
        if factor >= 1:
            return None
        exact = {"width": layout.canvas[0], "height": layout.canvas[1], "enlarge": True}
        mode = "cover" if layout.picture == layout.canvas else "pad"
        return factor, self.model_copy(update=exact | {"mode": mode, "long_edge": None, "scale": None, "aspect": None})

    def scaled(self, factor: float) -> Self:
        lengths = {"width": self.width, "height": self.height, "long_edge": self.long_edge}
        update = {name: max(1, round(length * factor)) for name, length in lengths.items() if length}
        return super().scaled(factor).model_copy(update=update)

    def _boxed(self, size: Size) -> Size:
        left, top, right, bottom = box_pixels(self.box, size) if self.box else (0, 0, *size)
        return right - left, bottom - top

    def describe(self) -> Text:
        parts = []
        if self.box:
            box = ", ".join(map(str, self.box))
            parts.append(Text(f"crop to the box [{box}]", f"裁剪到区域 [{box}]"))
        if self.aspect and not (self.width and self.height):
            verb = Text("crop to", "裁剪为") if self.mode == "cover" else Text("pad to", "补边到")
            parts.append(Text(f"{verb.en} {self.aspect}", f"{verb.zh} {self.aspect}"))
        if size := self._size_words():
            parts.append(size)
        if self.position:
            side = position_words(self.position)
            parts.append(Text(f"anchored at the {side.en}", f"对齐{side.zh}"))
        if self.color and self.mode != "cover":
            parts.append(Text(f"padding in {self.color}", f"补边颜色 {self.color}"))
        english = ", ".join(part.en for part in parts)
        return Text(english[0].upper() + english[1:], "，".join(part.zh for part in parts))

    def _size_words(self) -> Text | None:
        if self.scale:
            return Text(f"scale to {self.scale * 100:g}%", f"缩放到 {self.scale * 100:g}%")
        if self.width and self.height:
            both = f"{self.width}x{self.height}"
            size = {
                "cover": Text(f"crop and resize to {both}", f"裁剪并缩放到 {both}"),
                "pad": Text(f"resize and pad to {both}", f"缩放并补边到 {both}"),
                "fit": Text(f"fit inside {both}", f"缩放到 {both} 以内"),
            }[self.mode]
        elif self.long_edge:
            size = Text(f"resize to {self.long_edge} px on the long edge", f"长边缩放到 {self.long_edge} 像素")
        elif self.width:
            size = Text(f"resize to {self.width} px wide", f"宽度缩放到 {self.width} 像素")
        elif self.height:
            size = Text(f"resize to {self.height} px high", f"高度缩放到 {self.height} 像素")
        else:
            return None
        if self.enlarge:
            return Text(f"{size.en} (smaller photos are enlarged)", f"{size.zh}（较小的照片会放大）")
        return Text(f"{size.en} (never enlarged)", f"{size.zh}（不放大）")


TOOL = Tool(
    name="crop_resize",
    version=1,
    params=CropResize,
    stage=Stage.GEOMETRY,
    summary="Crop, resize or pad",
    use_when="a size, aspect ratio or box is named",
    avoid_when="the subject must be centred or fill the frame",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"aspect": "4:5"},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
