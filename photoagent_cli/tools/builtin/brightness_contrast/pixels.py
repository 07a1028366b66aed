from photoagent_cli.imaging.color_ops import ColorOp, Curves, apply_color_ops
from photoagent_cli.imaging.photo import Array, Photo
from photoagent_cli.imaging.tone import add_contrast, expose, lift_highlights, lift_shadows
from photoagent_cli.tools.builtin.brightness_contrast import BrightnessContrast
from photoagent_cli.tools.context import Context


def color_ops(params: BrightnessContrast) -> list[ColorOp]:
    def curve(levels: Array) -> Array:
        levels = expose(levels, params.brightness / 50)
        levels = lift_highlights(lift_shadows(levels, params.shadows / 100), params.highlights / 100)
        return add_contrast(levels, params.contrast / 100)

    return [Curves(curve)] if params.brightness or params.contrast or params.highlights or params.shadows else []


def apply(photo: Photo, params: BrightnessContrast, context: Context) -> Photo:
    return apply_color_ops(photo, color_ops(params))
