"""The option for a file that a command writes."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from kwic.commands.shared.options import Command


def destination_option(
    text: str,
    flags: Sequence[str] = ("-o", "--output"),
    name: str = "path",
    required: bool = True,
    folder: bool = False,
) -> Callable[[Command], Command]:
    """A path to write to, passed on as `name`. It cannot be one of the command's inputs."""
    kind = click.Path(file_okay=not folder, dir_okay=folder, path_type=Path)

    def decorate(command: Command) -> Command:
        @click.option(*flags, name, type=kind, required=required, help=text)
        @wraps(command)
        def wrapper(**options: Any) -> None:
            path = options[name]
            if path and path.exists() and any(map(path.samefile, _files_besides(name))):
                raise click.UsageError(
                    f"{path} is an input of this command. Give {flags[0]} another name."
                )
            command(**options)

        return wrapper

    return decorate


def _files_besides(parameter: str) -> Iterator[Path]:
    for name, value in click.get_current_context().params.items():
        for given in value if isinstance(value, tuple) else (value,):
            path = given if isinstance(given, Path) else Path(str(getattr(given, "name", "")))
            if name != parameter and path.is_file():
                yield path
