"""What click is taught: a default command, help by the job in hand, and the user's language."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import click

from ..output.wording.help import COMMANDS, EXAMPLES, JOBS, OPTIONS
from ..output.wording.language import speak, translate
from ..output.wording.notices import notice
from ..output.wording.text import printable
from ..reading.vocabulary.spellings import CLUB, OLD
from ..reading.vocabulary.typos import resembles
from .endings import orderly_ending

_CLICKS_OWN = (click.ClickException, click.exceptions.Exit)
_DEFAULT = "judge"
_OWN_OPTIONS = ("-h", "--help", "--version")
_NOT_AN_OPTION = re.compile(r"-[^-a-zA-Z]")  # such as "-2", or "- vs A"
SHIELD = "\0"  # which no real argument can hold


class _Worded(click.Command):
    """Takes its help from the output layer, once the language is known."""

    def word(self) -> None:
        name = self.name or ""
        calls = (f"  ecarte {call}" for call in translate(EXAMPLES[name]).split("\n"))
        self.help = translate(COMMANDS[name])
        self.epilog = "\n".join(["\b", notice("examples"), *calls])
        for option in self.params:
            if isinstance(option, click.Option):
                option.help = translate(OPTIONS[option.opts[-1]])

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.help = translate(OPTIONS["--help"])
        return option


class _NotationCommand(_Worded):
    """A command in whose arguments `-2` is a number."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = (each for each in self.params if isinstance(each, click.Option))
        with_values = {flag for each in options if not each.is_flag for flag in each.opts}
        shielded = [
            SHIELD + arg if _NOT_AN_OPTION.match(arg) and before not in with_values else arg
            for before, arg in pairwise(["", *args])
        ]
        return super().parse_args(ctx, shielded if "--text" in with_values else args)


class Ecarte(_Worded, click.Group):
    """Catches a closed pipe and Ctrl-C before click does, since it would exit 1 on both."""

    command_class = _NotationCommand

    def main(self, args: Sequence[str] | None = None, *more: Any, **named: Any) -> Any:
        """Even an error in the first option is in the language that the last one asks for."""
        asked = re.findall("\0--lang[=\0]([a-z]+)", "\0".join(["", *(args or sys.argv)]).lower())
        speak(asked[-1] if asked else None)
        for command in (self, *self.commands.values()):
            assert isinstance(command, _Worded)
            command.word()
        return super().main(args, *more, **named)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        start = {"--lang": 2, "--lang=": 1}.get(args[0][:7], 0) if args else 0
        if args[start:] == ["help"]:
            args = ["--help"]
        elif args[start:] and not self._is_for_click(args[start:]):
            args = [_DEFAULT, *args]
        with orderly_ending(*_CLICKS_OWN), _inert_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with orderly_ending(*_CLICKS_OWN), _inert_usage_errors():
            return super().invoke(ctx)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """The examples come before the commands, which they do without."""
        for part in (self.format_usage, self.format_help_text, self.format_epilog):
            part(ctx, formatter)
        self.format_commands(ctx, formatter)
        click.Command.format_options(self, ctx, formatter)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for names, job in JOBS.items():
            with formatter.section(translate(job)):
                formatter.write_dl([(x, self.commands[x].get_short_help_str(68)) for x in names])

    def _is_for_click(self, args: Sequence[str]) -> bool:
        """Whether they begin with a command, or with a slip for one that is not notation."""
        first, text = args[0], " ".join(args)
        if first in (*self.commands, *_OWN_OPTIONS):
            return True
        phrases = (dialect.spellings.at(text, 0) for dialect in (CLUB, OLD))
        is_notation = any(x and x[0] != "c" for x in phrases)  # "clubs" alone opens no record
        may_be_slip = first.isalpha() and first.islower() and not os.path.exists(first)
        return may_be_slip and not is_notation and any(resembles(first, x) for x in self.commands)


@contextmanager
def _inert_usage_errors() -> Iterator[None]:
    """They quote the arguments, which must not act on the terminal."""
    try:
        yield
    except click.UsageError as error:
        lines = error.format_message().split("\n")
        if all(map(str.isprintable, lines)):
            raise
        raise click.UsageError("\n".join(map(printable, lines)), error.ctx) from None
