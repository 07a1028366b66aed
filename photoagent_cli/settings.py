"""Settings: flags, then the environment, then the user's config file."""

import os
import tomllib
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import AliasChoices, ByteSize, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from photoagent_cli.errors import UsageError

_DIRS = platformdirs.PlatformDirs("photoagent", appauthor=False)


def _state_path(part: str, default: Path) -> Path:
    home = os.environ.get("PHOTOAGENT_HOME")
    return Path(home).expanduser() / part if home else default


def config_file() -> Path:
    return _state_path("config.toml", _DIRS.user_config_path / "config.toml")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PHOTOAGENT_",
        env_ignore_empty=True,
        extra="forbid",
        frozen=True,
        hide_input_in_errors=True,
    )

    cache_dir: Path = Field(
        default_factory=lambda: _state_path("cache", _DIRS.user_cache_path),
        description="Cached results, masks and plans.",
    )
    models_dir: Path = Field(
        default_factory=lambda: _state_path("models", _DIRS.user_data_path / "models"),
        description="Model weights.",
    )
    data_dir: Path = Field(
        default_factory=lambda: _state_path("data", _DIRS.user_data_path),
        description="Remembered plans and chat history.",
    )
    cache_size: ByteSize = Field(ByteSize(5 * 10**9), description="The cache's size limit.")
    jobs: int | None = Field(None, ge=1, le=1024, description="Photos worked on at once; default: one per core.")
    max_megapixels: float = Field(256, gt=0, description="The largest picture that is read or made.")
    offline: bool = Field(False, description="Never download weights.")
    memory: bool = Field(True, description="Remember confirmed plans.")

    model: str | None = Field(None, description="The language model that plans.")
    light_model: str | None = Field(None, description="A cheaper model for repairing malformed replies.")
    vision_model: str | None = Field(None, description="The model that looks at thumbnails; default: `model`.")
    image_model: str | None = Field(None, description="The model that generates pictures.")
    base_url: str = Field(
        "https://api.openai.com/v1",
        validation_alias=AliasChoices("OPENAI_BASE_URL"),
        description="An OpenAI-compatible endpoint.",
    )
    api_key: SecretStr | None = Field(
        None, validation_alias=AliasChoices("OPENAI_API_KEY"), description="The endpoint's key."
    )
    moderation: bool | None = Field(None, description="The endpoint screens content; default: only OpenAI's does.")
    timeout: float = Field(50, gt=0, description="Seconds to wait for a plan from the model.")
    price_input: float | None = Field(None, ge=0, description="Price of a million input tokens.")
    price_output: float | None = Field(None, ge=0, description="Price of a million output tokens.")
    price_image: float | None = Field(None, ge=0, description="Price of one generated picture.")

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # The constructor receives the config file, which ranks below the environment.
        return env_settings, init_settings


_ALIASES = {"base_url": "OPENAI_BASE_URL", "api_key": "OPENAI_API_KEY"}


def environment_name(setting: str) -> str:
    return _ALIASES.get(setting, f"PHOTOAGENT_{setting.upper()}")


def read_config() -> dict[str, Any]:
    path = config_file()
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot read the config file {path}: {error}") from error


def load_settings(config: dict[str, Any] | None = None) -> Settings:
    config = read_config() if config is None else config
    try:
        return Settings(**{_ALIASES.get(name, name): value for name, value in config.items()})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        if problem["type"] == "extra_forbidden":
            raise UsageError(f"Bad setting in {config_file()}: there is no {name!r}. Remove it.") from None
        place = variable if os.environ.get(variable := environment_name(name)) else config_file()
        raise UsageError(f"Bad setting in {place}: {name}: {problem['msg']}") from None
