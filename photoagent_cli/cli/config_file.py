"""Showing settings without their secrets, and changing the config file."""

import os
from typing import Any

from photoagent_cli.backends.remote.address import redact
from photoagent_cli.files import write_whole
from photoagent_cli.plan.describe import file_size
from photoagent_cli.settings import config_file, environment_name, load_settings, read_config


def shown_settings() -> dict[str, tuple[Any, str]]:
    """Each value, and where it comes from."""
    settings, config = load_settings(), read_config()
    values = settings.model_dump(mode="json") | {"base_url": redact(settings.base_url, settings)}
    shown = {}
    for name, value in values.items():
        variable = environment_name(name)
        shown[name] = value, variable if os.environ.get(variable) else "config file" if name in config else "default"
    return shown


def as_typed(name: str, value: Any) -> str:
    """As `config set` would take it."""
    if name == "cache_size":
        return file_size(value)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def change_config(name: str, value: str | None) -> None:
    """None takes the setting out. The file's comments stay."""
    import tomlkit

    path = config_file()
    read_config()
    document = tomlkit.parse(path.read_text(encoding="utf-8-sig") if path.exists() else "")
    if value is None:
        document.pop(name, None)
    else:
        document[name] = value
        load_settings(document.unwrap())
    write_whole(path, document.as_string().encode(), private=True)
