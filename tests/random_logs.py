"""Random true records, in notation format 1."""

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
