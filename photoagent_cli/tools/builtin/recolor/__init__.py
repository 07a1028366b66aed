from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from photoagent_cli.backends.weights import obtainable
from photoagent_cli.errors import PhotoError, UnavailableError, UsageError
from photoagent_cli.imaging.color_names import is_pantone, parse_color
from photoagent_cli.language import Text
from photoagent_cli.settings import Settings
from photoagent_cli.tools.builtin.recolor.words import garment_kinds, needs_finder
from photoagent_cli.tools.declaration import Backend, Stage, SubjectParams, Tool, Trait, lazy
from photoagent_cli.tools.fields import Color, SideFile
from photoagent_cli.tools.finding.backends import finder_backends

_MODELS = ("dinov2-small", "sam2.1-hiera-tiny")


def _material_backend(settings: Settings) -> Backend:
    """There is no lesser method: colour alone cannot tell skin from cloth."""
    if missing := next((name for name in _MODELS if not obtainable(name, settings)), None):
        raise UnavailableError(
            Text(
                f"Recolouring needs the model {missing} to tell a product from skin, but it is not in "
                f"{settings.models_dir} and downloads are off. Run `photoagent models pull {missing}` with them on.",
                f"换色需要模型 {missing} 来区分商品和皮肤，但 {settings.models_dir} 里没有，而且下载已关闭。"
                f"请开启下载后运行 `photoagent models pull {missing}`。",
            )
        )
    return Backend(_MODELS[0], weights=_MODELS)


def _one_complaint(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        if is_pantone(str(value)):
            parse_color(str(value))  # Raises the question about its hex value.
        raise ValueError(f"{str(value)!r} is neither a colour, such as navy or '#1f2f54', nor a swatch file") from None


ColorOrSwatch = Annotated[Color | SideFile, Field(union_mode="left_to_right"), WrapValidator(_one_complaint)]

Phrases = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Recolor(SubjectParams):
    to: ColorOrSwatch = Field(description="The new colour, as shops name it or as exact hex, or a swatch photo.")
    from_: Color | None = Field(None, alias="from", description="The colour to change; default: the main one.")
    target: str | None = Field(None, description="The product, in words: `the top`, `the cushions`.")
    keep: Phrases | None = Field(None, description="Parts or colours to leave as they are: `the logo`, `white`.")

    def subject_choice(self) -> SubjectParams:
        # A garment is looked for within the ordinary subject, which is its wearer.
        target = None if self.target and garment_kinds(self.target) else self.target
        return SubjectParams.model_construct(model=self.model, mask=self.mask, target=target)

    def traits(self) -> Trait:
        # A product that fills the frame rightly makes the whole picture dark, pale or tinted.
        return super().traits() | Trait.SCALE_FREE | Trait.EXTREME | Trait.SELECTS

    def backends(self, settings: Settings) -> tuple[Backend, ...]:
        if isinstance(self.to, Path):
            from photoagent_cli.imaging.header import read_header

            try:
                read_header(self.to)
            except PhotoError as error:
                raise UsageError(f"Cannot use {self.to} as a swatch: {error}") from error
        finders = (
            each for words in self.keep or () if needs_finder(words) for each in finder_backends(words, settings)
        )
        return _material_backend(settings), *dict.fromkeys(finders)

    def describe(self) -> Text:
        new = Text(self.to, self.to) if isinstance(self.to, str) else Text(f"that of {self.to.name}", self.to.name)
        whose = Text(self.target, self.target) if self.target else Text("the subject", "主体")
        old = Text(f"{self.from_} colour", f" {self.from_} ") if self.from_ else Text("main colour", "主色")
        kept = Text(f", keeping {', '.join(self.keep)}", f"，保留{'、'.join(self.keep)}") if self.keep else Text("", "")
        return Text(
            f"Change the {old.en} of {whose.en} to {new.en}{kept.en}"
            if self.target
            else f"Change the subject's {old.en} to {new.en}{kept.en}",
            f"把{whose.zh}的{old.zh}换成 {new.zh}{kept.zh}",
        )


TOOL = Tool(
    name="recolor",
    version=5,
    params=Recolor,
    stage=Stage.COLOR,
    summary="Change a product's colour, keeping its texture",
    use_when="a thing is to be another colour",
    avoid_when="the background or the whole photo's tint is meant",
    apply=lazy(f"{__name__}.pixels:apply"),
    example={"to": "sage"},
    phrases=Path(__file__).with_name("phrases.yaml"),
)
