"""The `rules` line, and the NAME=VALUE pairs that it shares with the command line."""

import pyparsing as pp

from ..house_rules import HOUSE_RULES, SETS, Choice
from .diagnosis import quote, suggestion
from .errors import Unreadable
from .grammar import Stuck, keyword, need, token, whole
from .words import SEPARATORS

_WANTED = "a set of rules or NAME=VALUE"


def read_setting(at: int, text: str) -> tuple[str, str]:
    name, _, value = (part.strip().lower() for part in text.partition("="))
    if name not in HOUSE_RULES:
        hint = suggestion(name, HOUSE_RULES) or '; "ecarte rules" lists them'
        raise Unreadable("unknown-rule", at, f"{quote(name)} is not a house rule{hint}")
    rule = HOUSE_RULES[name]
    if value not in rule.values:
        hint = "" if value.isdigit() else suggestion(value, rule.values)
        wrong = f", not {quote(value)}" if value else f", written as {name}={rule.russian}"
        raise Unreadable("unknown-rule", at, f"{name} is {rule.choices}{wrong}{hint}")
    return name, value


def _set_name(at: int, text: str) -> str:
    name = text.lower()
    if name in HOUSE_RULES:
        read_setting(at, name)  # to say that it needs a value
    if name not in SETS:
        hint = suggestion(name, SETS)
        message = f"{quote(text)} is not a set of rules, which are {' and '.join(SETS)}{hint}"
        raise Unreadable("unknown-rule", at, message)
    return name


_PART = f"[^={SEPARATORS}]"
_SETTING = token(f"{_PART}+ *= *{_PART}*", read_setting)
_parse = whole(
    keyword("rules").suppress()
    + need(_SETTING | token(f"{_PART}+", _set_name), _WANTED)
    + pp.ZeroOrMore(_SETTING),
    "only NAME=VALUE",
)


def read_rules(text: str) -> Choice:
    try:
        parts = _parse(text)
    except Stuck as stuck:
        raise Unreadable("unknown-rule", stuck.at, f"{stuck.wanted} can come here") from None
    base = parts.pop(0) if isinstance(parts[0], str) else None
    return Choice(base, dict(parts))
