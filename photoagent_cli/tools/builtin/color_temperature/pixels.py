from photoagent_cli.imaging.color_ops import ColorOp, Curves, apply_color_ops
from photoagent_cli.imaging.photo import Photo
from photoagent_cli.imaging.tone import gain_keeping_white, white_balance_gains
from photoagent_cli.tools.builtin.color_temperature import ColorTemperature
from photoagent_cli.tools.context import Context


def color_ops(params: ColorTemperature) -> list[ColorOp]:
    gains = white_balance_gains(params.warmth / 100, params.tint / 100)
    return [Curves(lambda levels: gain_keeping_white(levels, gains))] if params.warmth or params.tint else []


def apply(photo: Photo, params: ColorTemperature, context: Context) -> Photo:
    return apply_color_ops(photo, color_ops(params))
