"""Extend click with a default subcommand, help grouped by task, and translated text."""

import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import click
from click.shell_completion import CompletionItem

from ..output.wording.help import COMMANDS, EXAMPLES, JOBS, OPTIONS
from ..output.wording.language import speak, translate
from ..output.wording.notices import notice
from ..output.wording.text import printable
from ..output.wrapping import NARROW, PAGE_WIDTH, refitted
from .console import width_for_errors, width_of
from .endings import orderly_ending
from .slips import is_mistyped_command, is_rules_line

_CLICKS_OWN = (click.ClickException, click.exceptions.Exit)
_DEFAULT = "judge"
_OWN_OPTIONS = ("-h", "--help", "--version")
_NOT_AN_OPTION = re.compile(r"-[^-a-zA-Z]")  # such as "-2", or "- vs A"
SHIELD = "\0"  # which no real argument can hold
_ERROR_LABEL = 8  # columns that click's "Error: " takes, in the language where it is longest
_NARROW_TERMS = 8  # columns for an option's name, beside its help on a narrow screen


class _FittedHelp(click.HelpFormatter):
    """Lays help out for the screen, where click alone would stop at 50 columns."""

    def __init__(self, *args: Any, **named: Any) -> None:
        super().__init__(*args, **named)
        self._screen = width_of(sys.stdout) if sys.stdout else None
        if self._screen:
            self.width = min(self._screen, PAGE_WIDTH) - 2  # click's own margin

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        is_narrow = self._screen is not None and self._screen < NARROW
        super().write_dl(list(rows), _NARROW_TERMS if is_narrow else col_max, col_spacing)

    def getvalue(self) -> str:
        """Return the help, wrapping even the examples that click keeps as they are written."""
        return "\n".join(refitted(super().getvalue(), self._screen))


class _FittedContext(click.Context):
    """A context whose help fits the screen."""

    formatter_class = _FittedHelp


class _Worded(click.Command):
    """A command that takes its help from the output layer, once the language is known."""

    context_class = _FittedContext

    def word(self) -> None:
        """Set the help of the command and its options, in the language in force."""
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
    """A click command that treats an argument such as `-2` as input, and not as an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with_values = _options_with_values(self)
        shielded = [
            SHIELD + arg if _NOT_AN_OPTION.match(arg) and before not in with_values else arg
            for before, arg in pairwise(["", *args])
        ]
        return super().parse_args(ctx, shielded if "--text" in with_values else args)


class Ecarte(_Worded, click.Group):
    """The `ecarte` command itself, which picks a subcommand or else judges its arguments.

    It catches a closed pipe and Ctrl-C before click does, since click would exit 1 on both.
    """

    command_class = _NotationCommand

    def main(self, args: Sequence[str] | None = None, *more: Any, **named: Any) -> Any:
        """Choose the language before any option is parsed, so that every error is in it."""
        asked = re.findall("\0--lang[=\0]([a-z]+)", "\0".join(["", *(args or sys.argv)]).lower())
        speak(asked[-1] if asked else None)
        for command in (self, *self.commands.values()):
            assert isinstance(command, _Worded)
            command.word()
        return super().main(args, *more, **named)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        args = self._with_command_first(args, is_completing=ctx.resilient_parsing)
        with orderly_ending(*_CLICKS_OWN), _inert_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with orderly_ending(*_CLICKS_OWN), _inert_usage_errors():
            return super().invoke(ctx)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Lay the help out with the examples first, since they need no command."""
        for part in (self.format_usage, self.format_help_text, self.format_epilog):
            part(ctx, formatter)
        self.format_commands(ctx, formatter)
        click.Command.format_options(self, ctx, formatter)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for names, job in JOBS.items():
            with formatter.section(translate(job)):
                formatter.write_dl(
                    [(name, self.commands[name].get_short_help_str(68)) for name in names]
                )

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        """Offer the commands, and also the options and files that the default command takes."""
        own = super().shell_complete(ctx, incomplete)
        if not incomplete.startswith("-"):
            return [CompletionItem(incomplete, type="file"), *own]  # bash drops what precedes it
        default = self.commands[_DEFAULT]
        options = default.shell_complete(click.Context(default, parent=ctx), incomplete)
        return list({item.value: item for item in (*own, *options)}.values())

    def _with_command_first(self, args: list[str], *, is_completing: bool) -> list[str]:
        """Move the command ahead of any options, or put the default command there."""
        start = {"--lang": 2, "--lang=": 1}.get(args[0][:7], 0) if args else 0
        rest = args[start:]
        if not rest:
            return [_DEFAULT, *args] if not is_completing and _has_piped_input() else args
        if rest == ["help"]:
            return ["--help"]
        if rest[0] in (*self.commands, *_OWN_OPTIONS):
            return args
        places = self._places_of_words(args)
        words = [args[place] for place in places]
        if words and self._begins_with_command(words):
            return [words[0], *args[: places[0]], *args[places[0] + 1 :]]
        return [_DEFAULT, *args]

    def _places_of_words(self, args: Sequence[str]) -> list[int]:
        """Find the arguments before any `--` that are neither options nor their values."""
        with_values = _options_with_values(*self.commands.values())
        places = []
        numbered = enumerate(args)
        for place, arg in numbered:
            if arg == "--":
                break
            if arg in with_values:
                next(numbered, None)
            elif arg == "-" or not arg.startswith("-") or _NOT_AN_OPTION.match(arg):
                places.append(place)
        return places

    def _begins_with_command(self, words: Sequence[str]) -> bool:
        """Whether the first word is a subcommand, or a typo for one that click will report."""
        if words[0] == "rules":
            return not is_rules_line(words)
        return words[0] in self.commands or is_mistyped_command(words, self.commands)


def _options_with_values(*commands: click.Command) -> set[str]:
    """Return the flags of these commands that take a value."""
    options = (each for command in commands for each in command.params)
    return {
        flag
        for option in options
        if isinstance(option, click.Option) and not option.is_flag
        for flag in option.opts
    }


def _has_piped_input() -> bool:
    """Whether standard input is a pipe or a file, and not a terminal or the null device."""
    try:
        return not stat.S_ISCHR(os.fstat(0).st_mode)
    except OSError:
        return False


@contextmanager
def _inert_usage_errors() -> Iterator[None]:
    """Escape control characters in usage errors, which quote the arguments, and wrap them."""
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        message, width = error.format_message(), width_for_errors()
        inert = "\n".join(map(printable, message.split("\n")))
        fitted = "\n".join(refitted(inert, width - _ERROR_LABEL if width else None))
        if fitted == message:
            raise
        raise click.UsageError(fitted, error.ctx) from None
