"""The `kwic` command group: finds the command, and turns errors into messages."""

import atexit
import errno
import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click
from click_default_group import DefaultGroup

from index import progress
from index.annotate.importing import spare_torch
from index.errors import KwicError
from kwic.views.terminal import printable, progress_bar

# Each is the `command` of the module of that name, imported only when it is needed.
COMMANDS = sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"main"})


class _Group(DefaultGroup):  # type: ignore[misc]
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, name: str) -> Any:
        wanted = name if name in COMMANDS else "search"
        command = import_module(f"kwic.commands.{wanted}").command
        command.name = wanted
        self.add_command(command)
        return super().get_command(ctx, name)

    def invoke(self, ctx: click.Context) -> None:
        try:
            with progress.listening(progress_bar):
                super().invoke(ctx)
            sys.stdout.flush()
        except click.UsageError as error:
            name = ctx.invoked_subcommand
            if name in COMMANDS and name != "search":
                hint = f"To look up the word '{name}', use `kwic search {name}`."
                raise click.UsageError(f"{error.format_message()}\n{hint}", error.ctx) from error
            raise
        except (KwicError, OSError) as error:
            if not _is_closed_pipe(error):
                raise click.ClickException(printable(str(error))) from error
            # The reader has all it wants. This keeps Python from flushing to it again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _is_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and not error.filename:
        return error.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(error, BrokenPipeError)


@click.group(cls=_Group, default="search", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kwic-simplify")
def cli() -> None:
    """Concordance lines from real text, simplified to a learner's level.

    \b
    kwic arancel                          search the current corpus
    kwic arancel --simplify --level B2    and replace the words above B2
    kwic add articles/ --corpus news      make a corpus of your own
    """


def main() -> None:
    # In an ASCII locale, the models' libraries could open nothing under /home/josé.
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONUTF8": "1"})
    spare_torch()
    gc.set_threshold(50_000)  # tokens hold no cycles, and looking for some slows a long export
    atexit.register(gc.freeze)  # the last collection would take a tenth of a search
    # Data is UTF-8 with its own line ends, whatever the locale or platform.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    # Windows leaves wildcards to the program, and those of a query stand for words, not files.
    takes_files = sys.argv[1:2] in (["add"], ["eval"], ["train"])
    cli(prog_name="kwic", windows_expand_args=takes_files)
