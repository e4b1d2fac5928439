"""The options that the commands share."""

import io
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, get_args

import click
from click.shell_completion import CompletionItem

from ..model.findings import Unreadable
from ..model.house_rules import HOUSE_RULES, SETS, GameName, RuleChoice
from ..model.results import Request
from ..output.formats import FORMATS
from ..output.wording.language import LANGUAGES
from ..output.wording.messages import fault_message
from ..output.wording.notices import notice
from ..reading.interpreter import ReadOptions
from ..reading.lines import read_lines
from ..reading.members import Members, read_members
from ..reading.source import Layout
from ..reading.vocabulary.house_rules import read_setting
from .group import SHIELD
from .run import Invocation
from .sources import Source, choose_sources

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _unshielded(_context: object, _parameter: object, values: Sequence[str]) -> list[str]:
    """Take off the mark that kept click from reading "-2" as an option."""
    return [value.removeprefix(SHIELD) for value in values]


def _settings(_context: object, _parameter: object, values: Sequence[str]) -> dict[str, str]:
    try:
        return dict(map(read_setting, values))
    except Unreadable as error:
        raise click.BadParameter(fault_message(error, {})) from None


def _encoding(_context: object, _parameter: object, name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except (LookupError, ValueError):
        told = notice("bad-encoding", name=name)
        raise click.BadParameter(told) from None
    return name


def _complete_setting(_context: object, _parameter: object, typed: str) -> list[str]:
    settings = (f"{name}={value}" for name, rule in HOUSE_RULES.items() for value in rule.values)
    return [setting for setting in settings if setting.startswith(typed)]


def _complete_file(_context: object, _parameter: object, typed: str) -> list[CompletionItem]:
    return [CompletionItem(typed, type="file")]


def _all_of(*decorators: Callable[[Any], Any]) -> Callable[[_Function], _Function]:
    """Make one decorator of several options, which the help then lists in this order."""

    def decorate(function: _Function) -> _Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


# fmt: off
language_option = click.option("--lang", type=click.Choice(LANGUAGES, case_sensitive=False),
                               expose_value=False)
players_option = click.option("--players", metavar="FILE", shell_complete=_complete_file)
format_options = _all_of(
    language_option,
    click.option("--format", "form", type=click.Choice(FORMATS, case_sensitive=False),
                 metavar="FORMAT"),
    click.option("--json", "as_json", is_flag=True),
)
rules_options = _all_of(
    click.option("--rules", "base", type=click.Choice(list(SETS), case_sensitive=False)),
    click.option("--rule", "singles", metavar="NAME=VALUE", multiple=True, callback=_settings,
                 shell_complete=_complete_setting),
)
reading_options = _all_of(
    click.argument("words", metavar="[INPUT]...", nargs=-1, callback=_unshielded,
                   shell_complete=_complete_file),
    click.option("-f", "--file", "files", metavar="FILE", multiple=True,
                 shell_complete=_complete_file),
    click.option("-e", "--text", "texts", metavar="TEXT", multiple=True),
    click.option("--from", "layout", type=click.Choice(get_args(Layout), case_sensitive=False)),
    click.option("--encoding", metavar="NAME", default="utf-8", callback=_encoding),
    players_option,
    rules_options,
    click.option("--strict", is_flag=True),
    format_options,
)
judging_options = _all_of(
    reading_options,
    click.option("--explain", is_flag=True),
    click.option("--tag", "tags", metavar="KEY", multiple=True),
    click.option("--lines", is_flag=True),
)
# fmt: on


def chosen_format(form: str | None, as_json: bool) -> str:
    """Return the output format that --format and --json ask for between them."""
    if as_json and form not in (None, "json"):
        raise click.UsageError(notice("two-formats", form=form))
    return "json" if as_json else form or "table"


def invocation_from(
    options: dict[str, Any], *games: GameName, bare_hands: bool = False
) -> Invocation:
    """Build an `Invocation` from click's parsed options, for a command that reads these games."""
    sources = choose_sources(options["files"], options["texts"], options["words"])
    members = members_from(options["players"], options["encoding"])
    form = chosen_format(options["form"], options["as_json"])
    rules, explain = RuleChoice(options["base"], options["singles"]), options.get("explain", False)
    sums_up = options.get("totals", False)
    return Invocation(
        sources,
        options["encoding"],
        options["layout"],
        ReadOptions(games, bare_hands, options.get("lines", False), for_totals=sums_up),
        members,
        Request(
            rules, explain, options.get("review", False), standing=form in ("table", "markdown")
        ),
        form,
        [key.lower() for key in options.get("tags", ())],
        options["strict"],
        sums_up,
    )


def members_from(path: str | None, encoding: str) -> Members | None:
    """Read the file that --players names, if it is given."""
    if path is None:
        return None
    try:
        with Source(path).lines(encoding) as lines:
            return read_members(read_lines(lines))
    except Unreadable as fault:
        place = f"{path}:{fault.at}" if fault.at else path
        message = f"{place}: {fault_message(fault, {})}"
        raise click.BadParameter(message, param_hint="--players") from None
