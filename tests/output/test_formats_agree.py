"""CSV, brief and the tables say what JSON says, as ecarte(1) describes each, on random logs."""

import csv
import io
import random
import re

import pytest
from helpers import call, objects
from random_deals import PACK
from random_logs import random_bank, random_position, random_season, rounds_both_ways, with_tags

SUITS = str.maketrans("♠♥♦♣", "shdc")


def club_log(rng):
    log = random_bank(rng) + rounds_both_ways(rng, 3)[0] + "\nK vs X\nA vs A vs none"
    claims = ["", "", " claim banker", " claim punter", " claim an-carte"]
    return with_tags(rng, re.sub("(?m)punter.*", lambda x: x[0] + rng.choice(claims), log))


def old_log(rng):
    claims = ["", "", "\nelder claims 1", "\ndealer claims 0"]
    loose = "deal elder takes 3\ndeal trump h elder stands play 7c 7d elder takes 3\n"
    log = re.sub("(?m)^deal$", lambda x: x[0] + rng.choice(claims), random_season(rng, 4))
    return with_tags(rng, loose + log + "game A, B\ndeal A takes 9\ndeal A takes 3")


def both_logs(rng):
    return club_log(rng) + "\n" + random_season(rng, 3)


def positions(rng):
    log = "".join(random_position(rng, played) for played in range(4, 11))
    return log + "deal trump 7h dealer Kc Jc 8h 8s 9d play Qc Jc\ndeal trump 7h\ndeal trump 2h"


def hands(rng):
    return "deal trump {} elder {} {} {} {} {}\ndeal trump 7h".format(*rng.sample(PACK, 6))


def spread(name, figures):
    return {f"{who}_{name}": value for who, value in (figures or {}).items()}


def listed(form, items):
    return "; ".join(form.format_map(item) for item in items or ())


def showdown_rows(round_):
    for number, each in enumerate(round_["showdowns"], 1):
        yield {
            **each,
            **(each["claim"] or {}),
            **spread("trumps", each["trumps"]),
            **spread("tricks", each["tricks"]),
            "type": "showdown",
            "tableau": number,
            "shares": "; ".join(f"{name} {n}" for name, n in (each["shares"] or {}).items()),
            "depends_on": listed("{rule}={value} {verdict}", each["depends_on"]),
        }


def deal_row(deal):
    players, review = deal["players"] or {}, deal["review"] or {}
    score = deal["score"] and {seat: deal["score"][name] for seat, name in players.items()}
    claims = [{**x, "upheld": "upheld" if x["upheld"] else "wrong"} for x in deal["claims"]]
    others = [
        {**x, "points": "{elder} {dealer}".format_map(x["points"]) if x["points"] else "unknown"}
        for x in deal["depends_on"]
    ]
    return {
        **players,
        **spread("tricks", deal["tricks"]),
        **spread("points", deal["points"]),
        **spread("score", score),
        **spread("best", review.get("best_tricks")),
        "items": listed("{seat} {rule} {points}", deal["items"]),
        "claims": listed("{seat} {claimed} {upheld}", claims),
        "depends_on": listed("{rule}={value} {points}", others),
        "mistakes": listed("trick {trick} {seat} {card}", review.get("mistakes")),
    }


def csv_rows(result):
    """For each row of a result, the columns that are not simply its keys."""
    match result:
        case {"type": "round"}:
            yield from showdown_rows(result)
        case {"type": "deal"}:
            yield deal_row(result)
        case {"type": "game", "deals": 0, "status": "won", "score": score}:
            players = dict(zip(["dealer", "elder"], score, strict=True))
            yield players | {f"{seat}_score": score[name] for seat, name in players.items()}
        case {"type": "position", "tricks": tricks, "may_announce": seats}:
            for choice in result["choices"] or [{}]:
                yield {**choice, **spread("tricks", tricks), "may_announce": "; ".join(seats)}
        case {"type": "advice", "maxim": maxim}:
            for lead in result["leads"]:
                yield {**lead, "type": "lead", "maxim": lead["card"] == (maxim or {}).get("lead")}
        case {"type": "player" | "payment" | "left_out" | "error"}:
            yield {}


def brief_line(result):
    match result:
        case {"type": "round", "showdowns": showdowns}:
            return " ".join(each["verdict"] for each in showdowns)
        case {"type": "deal", "points": points}:
            return f"{points['elder']} {points['dealer']}"
        case {"type": "game", "deals": 0, "status": "won", "score": score}:
            return "{} {}".format(*score.values())
        case {"type": "position", "choices": choices}:
            return choices[0]["cards"][0] if choices else "-"
        case {"type": "advice", "leads": [best, *_]}:
            return best["card"]
        case {"type": "player", "name": name} if result.get("group") is None:
            return f"{result.get('game', '')} {result.get('wins', result['chips'])} {name}".strip()
        case {"type": "payment", "group": None}:
            return "{from} pays {to} {chips}".format_map(result)
    return "error" if result["type"] == "error" else None


def cell(value):
    if isinstance(value, list):
        return " ".join(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("command", "make"),
    [
        ("club --explain", club_log),
        ("club --totals", club_log),
        ("old --explain --review", old_log),
        ("old --totals", old_log),
        ("report --by date", both_logs),
        ("next", positions),
        ("advise", hands),
    ],
)
def test_csv_and_brief(command, make, seed):
    log = make(random.Random(seed))
    results = objects(command, log)
    header, *rows = csv.reader(io.StringIO(call(command, "--format=csv", "-e", log).stdout))
    assert rows == [
        [cell({**x, "notes": listed("{code}", x.get("notes")), **row}.get(key)) for key in header]
        for x in results
        for row in csv_rows(x)
    ]
    brief = call(command, "--format=brief", "-e", log).stdout
    assert brief.splitlines() == list(filter(None, map(brief_line, results)))
    assert len(rows) > 1


def table_rows(command, log):
    """Markdown has the cells of the terminal's table, and does not wrap them."""
    out = call(command, "--format=markdown", "-e", log).stdout.replace("\\", "").translate(SUITS)
    for table in re.findall(r"(?m)(?:^\|.*\n)+", out):
        header, _, *rows = ([x.strip() for x in row.split("|")] for row in table.splitlines())
        yield from (dict(zip(header, row, strict=True)) for row in rows)


def signed(number):
    return f"{number:+}" if number else "0"


@pytest.mark.parametrize("seed", range(3))
def test_the_ledger(seed):
    rng = random.Random(seed)
    log = random_bank(rng)
    *rounds, bank = objects("club", log)
    rows = list(table_rows("club", log))
    assert [(x["Player"], x["Verdict"], x["Chips"]) for x in rows if x["Verdict"]] == [
        (
            ", ".join(x["shares"]),
            "{verdict} {tricks[banker]}–{tricks[punter]}".format_map(x),
            signed(x["chips"]),
        )
        for each in rounds
        for x in each["showdowns"]
    ]
    assert [int(x["Bank"]) for x in rows if x["Bank"]] == [each["bank"] for each in rounds]
    net = rows[-len(bank["net"]) :]
    assert {x["Player"]: int(x["Chips"]) for x in net} == bank["net"]


@pytest.mark.parametrize("seed", range(3))
def test_the_score_sheet(seed):
    log = random_season(random.Random(seed), 5)
    results = objects("old", log)
    deals = [each for each in results if each["type"] == "deal"]
    for row, deal in zip(table_rows("old", log), deals, strict=True):
        seats = {name: seat for seat, name in deal["players"].items()}
        shown = int(row["Line"]), seats[row["Dealer"]], row["Trump"]
        assert shown == (deal["line"], "dealer", deal["turn_up"])
        if deal["tricks"]:
            assert row["Tricks"] == "–".join(
                str(deal["tricks"][seats[x]]) for x in row if x in seats
            )
        for name, score in (deal["score"] or {}).items():
            points = deal["points"][seats[name]]
            assert row[name] == f"({points:+}) " * bool(points) + str(score)
    assert re.findall(r"(?m)^(.*) wins, (\S+) to (\S+)\.", call("old -e", log).stdout) == [
        (game["winner"], *map(str, sorted(game["score"].values(), reverse=True)))
        for game in results
        if game.get("winner")
    ]


@pytest.mark.parametrize("seed", range(3))
def test_the_standings(seed):
    log = both_logs(random.Random(seed))
    keys = {"Player": "name", "Who pays": "from", "Who is paid": "to", "Against": "conceded"}
    results = [each for each in objects("report", log) if each["type"] in ("player", "payment")]
    for row, result in zip(table_rows("report", log), results, strict=True):
        shown = {keys.get(title, title.lower()): x.rstrip("=") for title, x in row.items() if title}
        share = float(shown.pop("won %", "") or 0)
        assert share == pytest.approx(100 * result.get("win_share", 0), abs=0.06)
        assert shown == {key: str(result[key]) for key in shown}


def test_the_choices():
    log = positions(random.Random(0))
    choices = [x for each in objects("next", log) for x in each.get("choices") or ()]
    for row, choice in zip(table_rows("next --explain", log), choices, strict=True):
        assert choice["cards"][0] in row["Choice"]
        assert float(row["Points"]) == pytest.approx(choice["points"], abs=0.006)
        assert [float(row[title].lstrip("<>")) for title in ("Point %", "Vole %")] == pytest.approx(
            [100 * choice[key] for key in ("point_chance", "vole_chance")], abs=0.1
        )
