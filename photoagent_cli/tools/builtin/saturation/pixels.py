from photoagent_cli.imaging.color_ops import ColorOp, apply_color_ops
from photoagent_cli.imaging.photo import Photo
from photoagent_cli.imaging.tone import saturate
from photoagent_cli.tools.builtin.saturation import Saturation
from photoagent_cli.tools.context import Context


def color_ops(params: Saturation) -> list[ColorOp]:
    return [saturate(1 + params.amount / 100)] if params.amount else []


def apply(photo: Photo, params: Saturation, context: Context) -> Photo:
    return apply_color_ops(photo, color_ops(params))
