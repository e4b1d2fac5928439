"""Random true records, in notation format 1."""

import csv
import io
import re

from random_deals import random_deal

CLUB_PACK = [rank + suit for rank in [*"23456789JQKA", "10"] for suit in "shdc"]
MEMBERS = ["Anna", "Boris", "Vera", "Gleb", "Olga", "Mary Ann", "Пётр"]


def random_rounds(rng, count, names=MEMBERS):
    """From one shoe: (turn-up, banker's cards, [(punter's cards, {name: stake})])."""
    shoe = rng.sample(CLUB_PACK * 2, 104)
    for _ in range(count):
        banker, *punters = (" ".join(shoe.pop() for _ in range(4)) for _ in range(4))
        stakers = (rng.sample(names, rng.randint(1, 3)) for _ in punters)
        stakes = ({name: rng.randint(1, 9) for name in each} for each in stakers)
        yield shoe.pop(), banker, list(zip(punters, stakes, strict=True))


def stake_list(stakes):
    return ", ".join(f"{name} {chips}" for name, chips in stakes.items())


def random_bank(rng):
    """A bank and its five rounds."""
    banker, *names = rng.sample(MEMBERS, len(MEMBERS))
    lines = [f"bank {banker} limited 500"]
    for turn_up, own, tableaux in random_rounds(rng, 5, names):
        lines += ["round", f"  trump {turn_up}", f"  banker {own}"]
        lines += [f"  punter {cards} stake {stake_list(stakes)}" for cards, stakes in tableaux]
    return "\n".join(lines) + "\n"


def mixed_deal(rng, names=None):
    """Hands, draws and play each present or not, and the statements in any order."""
    deal, who = random_deal(rng), names or {"elder": "elder", "dealer": "dealer"}
    exchange = []
    for seat, discards, draws in deal.swaps:
        named = " ".join(discards)
        what = rng.choice([len(discards), named, f"{named} draws {' '.join(draws)}"])
        exchange.append(f"{who[seat]} discards {what}")
    exchange.append(deal.ending.format_map(who))

    parts = [f"trump {deal.turn_up}", *[None] * len(exchange)]
    parts += [f"{who[s]} {' '.join(hand)}" for s, hand in deal.dealt.items() if rng.random() < 0.5]
    parts += [f"{who[deal.announcer]} king"] if deal.announcer else []
    takes = f"{who['elder']} takes {deal.tricks['elder']}"
    parts.append(rng.choice([takes, f"play {' '.join(deal.play)}"]))
    rng.shuffle(parts)
    return "deal\n" + "".join(f"  {part or exchange.pop(0)}\n" for part in parts)


def as_csv(rows, rng=None):
    """Rows as a sheet; with `rng`, as one of the ways in which people save it."""
    titles = list(dict.fromkeys(title for row in rows for title in row))
    table = [[row.get(title, "") for title in titles] for row in rows]
    delimiter, text = ",", io.StringIO()
    if rng:
        order, delimiter = rng.sample(range(len(titles)), len(titles)), rng.choice(",;\t")
        spell = rng.choice([str.upper, str.title, lambda title: f" {title.replace(' ', '_')} "])
        number = rng.choice(["{}", "{}.0", "{},00"]).format
        titles = [spell(titles[n]) for n in order]
        table = [[number(x[n]) if isinstance(x[n], int) else x[n] for n in order] for x in table]
        table.insert(rng.randrange(len(table)), rng.choice([titles, [], [""] * len(titles)]))
        text.write(rng.choice(["", "\ufeff", f"sep={delimiter}\n", "Friday club\n\n"]))
    csv.writer(text, delimiter=delimiter).writerows([titles, *table])
    return text.getvalue()


def rounds_both_ways(rng, banks):
    """The same banks as notation, and as the rows of a sheet."""
    log, rows = [], []
    for number in range(banks):
        banker, *names = [*MEMBERS, *MEMBERS][number % len(MEMBERS) :][: len(MEMBERS)]
        terms = rng.choice(["20", "limited 15 ante 3", "responsible"])
        log.append(f"bank {banker} {terms}")
        for turn_up, own, tableaux in random_rounds(rng, rng.randint(1, 4), names):
            stated = terms if log[-1].startswith("bank") or terms == "responsible" else ""
            log.append(f"round trump {turn_up} banker {own}")
            row = {"bank": stated, "banker": banker, "banker cards": own, "trump": turn_up}
            for n, (cards, stakes) in enumerate(tableaux[: rng.randint(1, 3)], 1):
                log.append(f"punter {cards} stake {stake_list(stakes)}")
                row[f"punter cards {n}"] = cards
                if len(stakes) > 1:
                    row[f"stake {n}"] = stake_list(stakes)
                else:
                    ((row[f"punter {n}"], row[f"stake {n}"]),) = stakes.items()
            rows.append(row)
    return "\n".join(log), rows


def deals_both_ways(rng, games):
    """The same games, of two deals each, as notation and as the rows of a sheet."""
    log, rows = [], []
    for game in range(games):
        players = rng.sample(MEMBERS, 2)
        log.append("game {}, {}".format(*players))
        for dealer, elder in (players, players[::-1])[: rng.randint(1, 2)]:
            deal, who = random_deal(rng), {"dealer": dealer, "elder": elder}
            _, trump, *hands, play = (x.strip() for x in deal.text(names=who).splitlines())
            exchange = [each for each in hands[2:] if not each.endswith("king")]
            row = {**who, "game": game, "trump": deal.turn_up, "exchange": ", ".join(exchange)}
            row |= {f"{seat} cards": " ".join(hand) for seat, hand in deal.dealt.items()}
            row["king"] = who.get(deal.announcer, "")
            if rng.random() < 0.5:
                row["play"] = play.removeprefix("play ")
            else:
                row["elder tricks"] = deal.tricks["elder"]
                play = f"elder takes {deal.tricks['elder']}"
            log += ["deal", trump, *hands, play]
            rows.append(row)
    return "\n".join(log), rows


def random_game(rng):
    """Deals of any kind between two members, who may go on after one has won."""
    one, other = rng.sample(MEMBERS, 2)
    seats = [{"dealer": one, "elder": other}, {"dealer": other, "elder": one}] * 3
    deals = (mixed_deal(rng, names) for names in seats[: rng.randint(1, 6)])
    return f"game {one}, {other}\n{''.join(deals)}"


def random_results(rng, count):
    """Finished games with no deals, as the rows of a sheet."""
    for _ in range(count):
        names, scores = rng.sample(MEMBERS, 2), [rng.choice([5, 6, 7]), rng.randint(-2, 4)]
        rng.shuffle(scores)
        yield dict(zip(["player 1", "player 2", "score 1", "score 2"], names + scores, strict=True))


def random_season(rng, games):
    """Games of old écarté, some with their deals and some as results alone."""
    result = "game {player 1} {score 1}, {player 2} {score 2}\n"
    parts = [result.format_map(row) for row in random_results(rng, games)]
    parts += [random_game(rng) for _ in range(games)]
    return "".join(rng.sample(parts, len(parts)))


def random_position(rng, played):
    """A deal that stops after so many cards, with or without the hands."""
    deal = random_deal(rng, exchanges=[0, 0, 1])
    before, _, _ = deal.text(cards=rng.random() < 0.8).partition("  play ")
    return before + f"  play {' '.join(deal.play[:played])}\n" * bool(played)


def with_tags(rng, log):
    """Dates and tags between the records, and labels and tags on the lines that open them."""
    lines = []
    for number, line in enumerate(log.splitlines(), 1):
        if line in ("round", "deal"):
            lines.append(rng.choice(["", "", f"2026-12-0{rng.randint(1, 3)}", f"[table {number}]"]))
            line = rng.choice([line, f"{line} {number}:", f"{number}.", f"{line} [id r{number}]"])
        elif line.startswith(("game", "bank")):
            line += rng.choice(["", f" [venue hall {number}]"])
        lines.append(line)
    return "\n".join(lines) + "\n"


# fmt: off
RUSSIAN = {
    "game": "партия", "deal": "сдача", "trump": "козырь", "discards": "сносит", "king": "король",
    "draws": "прикупает", "stands": "играет на своих", "refuses": "отказывает", "takes": "берет",
    "play": "розыгрыш", "bank": "банк", "limited": "ограниченный", "round": "тур",
    "banker": "банкомет", "punter": "понтер", "stake": "ставка",
}
# fmt: on


def in_russian(log):
    letters = str.maketrans("AKQJshdc", "ТКДВпчбт")
    log = re.sub(r"\b(10|[2-9AKQJ])[shdc]\b", lambda card: card[0].translate(letters), log)
    return re.sub(r"\b[a-z]+\b", lambda word: RUSSIAN.get(word[0], word[0]), log)
