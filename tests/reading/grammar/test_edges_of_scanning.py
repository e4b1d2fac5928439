"""The kind that each word is given: an input on each side of each condition.

In what is expected, a name stands in angle brackets, and "?" is a word that means nothing.
"""

from test_edges import for_each

from ecarte_cli.model.cards import Card
from ecarte_cli.model.origin import Line
from ecarte_cli.model.players import Player
from ecarte_cli.reading.scanning.money import is_payment, scan_payment
from ecarte_cli.reading.scanning.moves import is_move, scan_move
from ecarte_cli.reading.scanning.scanner import scan, scan_text
from ecarte_cli.reading.scanning.strangers import table_of_strangers
from ecarte_cli.reading.scanning.table import Table
from ecarte_cli.reading.words import Passage, cut, words_of


def table(*names):
    return Table.of({Player.named(name): Player.named(name) for name in names})


def passage(text, game="old"):
    return Passage.of("stray", game, [cut(Line(each, 1, each)) for each in text.split("\n")])


def shown(tokens):
    def word(kind, value):
        if isinstance(value, Card):
            return value.rank + value.suit
        return {"name": f"<{value}>", "unknown": "?"}.get(kind, str(value))

    return " ".join(map(word, tokens.kinds, tokens.values))


def rows(text):
    return for_each(
        ("text", "expected"),
        [[part.strip() for part in row.split("=>")] for row in text.strip().splitlines()],
    )


@rows("""
    stake Anna 3 Boris 4            => stake <Anna> 3 <Boris> 4
    stake Anna, Boris 4             => stake <Anna> <Boris> 4
    stake Anna 3 and Boris 4        => stake <Anna> 3 and <Boris> 4
    stake Anna 3 And Boris 4        => stake <Anna> 3 and <Boris> 4
    stake Anna 3 and 4              => stake <Anna> 3 <and> 4
    stake Anna 3 chips              => stake <Anna> 3 chips
    stake Anna 3 chips and Bo 4     => stake <Anna> 3 chips and <Bo> 4
    stake Anna 3 chips 4            => stake <Anna> 3 <chips> 4
    stake Anna 3 Chip Lee 4         => stake <Anna> 3 <Chip Lee> 4
    stake Anna 3 Bo and Cy 4        => stake <Anna> 3 <Bo and Cy> 4
    stake chips Lee 4               => stake <chips Lee> 4
    stake Anna 3 Box 4              => stake <Anna> 3 <Box> 4
    stake Anna 3 box K              => stake <Anna> 3 punter K
    stake Anna 3 box 4              => stake <Anna> 3 <box> 4
    bet Anna 3 box 4                => stake <Anna> 3 punter 4
    bet Box 3                       => stake <Box> 3
    bet Anna box K                  => stake <Anna> punter K
    bet Anna 3 v K                  => stake <Anna> 3 vs K
    bet Anna 3 V Lee 4              => stake <Anna> 3 <V Lee> 4
    bet Anna 3 v. Lee 4             => stake <Anna> 3 <v. Lee> 4
    BET ANNA 3 V K                  => stake <ANNA> 3 vs K
    stake Anna 3 claim banker       => stake <Anna> 3 claim banker
    stake Anna 3 none 4             => stake <Anna> 3 none 4
    stake R2 3                      => stake ? 3
    stake "R2" 3                    => stake <R2> 3
    stake Limted 3                  => stake <Limted> 3
stake Anna Limted 3             => stake <Anna Limted> 3
stake Anna box none             => stake <Anna> punter none
stake Anna 3 and, Bo 4          => stake <Anna> 3 and <Bo> 4
bank Anna limted, 10            => bank <Anna> ? 10
bank Anna, Limted Lee 10        => bank <Anna> ? <Lee> 10
bank Anna Limit unlimited       => bank <Anna> limited responsible
banker Ten: K                   => banker <Ten> K
banker Ace Kh                   => banker <Ace> Kh
banker Anna no trumps           => banker <Anna> none
stake Anna the punter K         => stake <Anna> punter K
rules target=                   => rules target=
    bank Anna limit 10              => bank <Anna> limited 10
    bank Limit 10                   => bank <Limit> 10
    bank Anna Limit limited 10      => bank <Anna Limit> limited 10
    bank Anna Limit responsible     => bank <Anna Limit> responsible
    bank Anna unlimited             => bank <Anna> responsible
    bank Anna limted 10             => bank <Anna> ? 10
    bank Anna, limted 10            => bank <Anna> ? 10
    bank Limted 10                  => bank <Limted> 10
    bank Anna Limid 10              => bank <Anna Limid> 10
    bank Anna Limat 10              => bank <Anna Limat> 10
    limited bank Anna 10            => limited bank <Anna> 10
    K bank Anna                     => K bank ?
    limited limited bank Anna       => limited limited bank ?
    banker Anna Lee K               => banker <Anna Lee> K
    banker "R2" K                   => banker <R2> K
    banker Jack K                   => banker J K
    banker Jack Kh                  => banker <Jack> Kh
    banker jack Kh                  => banker J Kh
    banker Jack: K                  => banker <Jack> K
    banker Jack, Kh                 => banker J Kh
    banker Jack: Anna: K            => banker J ? K
    banker Nothing K                => banker <Nothing> K
    banker Nothing ace              => banker <Nothing> A
    banker Nothing vs A             => banker none vs A
    banker Ak: Q                    => banker A K Q
    banker Akq: 7                   => banker <Akq> 7
    banker Khqh: 7h                 => banker Kh Qh 7h
    banker Anna Pays K              => banker <Anna Pays> K
    claim banker Anna               => claim banker ?
    claim banker wins               => claim banker
    ten of clubs                    => 10c
    the king of clubs               => Kc
    ten, clubs                      => 10 c
    ten. clubs                      => 10 c
    Kh clubs                        => Kh c
    clubs                           => c
    trump h                         => trump h
    trump suit is hearts            => trump h
    rules russian target = 7.       => rules russian target=7
    rules target= 7 a =b            => rules target=7 a=b
    rules russian.                  => rules russian
    rules target=, 7                => rules target= 7
    rules a=b =c                    => rules a=b ?
    rules a=b c                     => rules a=b c
    rules a=b=c                     => rules ?
""")
def test_words_of_club_ecarte(text, expected):
    assert shown(scan_text(text, "club")) == expected


@rows("""
    game Anna and Boris             => game <Anna> and <Boris>
    game Anna and Boris 3           => game <Anna> and <Boris> 3
    game Anna 2 and Boris 3         => game <Anna> 2 and <Boris> 3
    game Anna and "R2" 3            => game <Anna> and <R2> 3
    game Anna and Boris, "R2"       => game <Anna and Boris> <R2>
game Anna and "R2"              => game <Anna> and <R2>
game Anna and Boris 3 Vera      => game <Anna and Boris> 3 <Vera>
game Anna and Boris: 3          => game <Anna> and <Boris> 3
game Al, Bo first to 7          => game <Al> <Bo> to 7
Al: Bo stands                   => ? ? stands
elder king of clubs             => elder Kc
    game Anna and Boris, Vera       => game <Anna and Boris> <Vera>
    game Anna and Boris 3, Vera     => game <Anna and Boris> 3 <Vera>
    game Anna and Boris 3 points    => game <Anna> and <Boris> 3 points
    game Anna and Boris 3 to 7      => game <Anna> and <Boris> 3 to 7
    game Al and Bo, Cy and Di       => game <Al and Bo> <Cy and Di>
    game Al and Bo v Cy and Di      => game <Al and Bo> vs <Cy and Di>
    game Al, Bo and Cy              => game <Al> <Bo> and <Cy>
    game Al, and Bo                 => game <Al> and <Bo>
    game Al, v Bo                   => game <Al> <v Bo>
    game Al v Bo                    => game <Al> vs <Bo>
    game Al V Bo                    => game <Al V Bo>
    game Al, Bo and                 => game <Al> <Bo and>
    game Al, Bo and 3               => game <Al> <Bo and> 3
    game And Bo                     => game <And Bo>
    game Al, Bo to 7                => game <Al> <Bo> to 7
    game Al, Bo To 7                => game <Al> <Bo> to 7
    game Al, Bo, To 7               => game <Al> <Bo> to 7
    game Al, To 3                   => game <Al> <To> 3
    game Al To 3, Bo 2              => game <Al To> 3 <Bo> 2
    game to 7 Al, Bo                => game to 7 <Al> <Bo>
    game Al, Bo to Lee              => game <Al> <Bo to Lee>
    game Al 3 points, Bo 2          => game <Al> 3 points <Bo> 2
    game Al 3 Points, Bo 2          => game <Al> 3 <Points> <Bo> 2
    game Al, Boris.                 => game <Al> <Boris>
    game Al, Bo.                    => game <Al> <Bo>
    game Al., Bo                    => game <Al.> <Bo>
    game Al, Bo.,                   => game <Al> <Bo.>
    game Al, Bo Jr.                 => game <Al> <Bo Jr.>
    game Al, Bo B.                  => game <Al> <Bo B.>
    game Al, B. Roe.                => game <Al> <B. Roe.>
    Anna Lee stands                 => <Anna Lee> stands
    "Anna Lee" stands               => <Anna Lee> stands
    "Vera" stands                   => ? stands
    Kh stands                       => <Kh> stands
    trump Kh                        => trump Kh
    elder Kh                        => elder Kh
    Anna Lee Kh                     => <Anna Lee> Kh
    dealer Anna Lee stands          => dealer <Anna Lee> stands
    elder Hearts                    => elder h
    Hearts stands                   => <Hearts> stands
    Late King stands                => late king stands
    "Late King" stands              => <Late King> stands
    R2 stands                       => <R2> stands
    2nd stands                      => ? stands
    $$ stands                       => <$$> stands
    elder 2 of clubs 10 of clubs    => elder 2c 10c
    elder 1 of clubs 11 of clubs    => elder 1 c 11 c
    elder the king of clubs         => elder Kc
    elder calls king of clubs       => elder king c
    play 1. Ks 2)Qs! Js?            => play 1 Ks 2 Qs Js
    play Ks !                       => play Ks ?
    play 6)Ks                       => play ?
    elder Ks!                       => elder ?
    dealt R2                        => <R2> deals
    deal dealt R2                   => deal <R2> deals
    dealt R2, elder stood           => <R2> deals elder stands
    dealt R2 and stood elder        => <R2> deals and elder stands
    stood R2 takes 3                => stands <R2> takes 3
    took R2 3                       => <R2> takes 3
    took 3 R2                       => <R2> takes 3
    took 3 R2 king                  => takes 3 <R2> king
    stood R2 king elder             => stands <R2> king elder
    elder stood R2                  => elder stands <R2>
    deals R2                        => deals <R2>
    dealt, R2                       => deals <R2>
    turned up 9h R2                 => <R2> turns trump 9h
""")
def test_words_of_old_ecarte(text, expected):
    players = table("Anna Lee", "Kh", "Hearts", "Late King", "R2", "2nd", "$$", "Al: Bo")
    assert shown(scan_text(text, "old", players)) == expected


def test_each_card_is_placed_where_it_was_written():
    assert scan_text("play 1.KsQs, ten of clubs", "old").places == [0, 5, 7, 9, 13]


@rows("""
    Anna pays Boris 5               => <Anna> pays <Boris> 5
    Anna Lee paid Bo Roe 5.         => <Anna Lee> pays <Bo Roe> 5
    Anna pays 5 chips to Boris.     => <Anna> pays 5 chips to <Boris>
    Anna pays Boris 5 .             => <Anna> pays <Boris> 5
Anna pays 5 Chips Boris .       => <Anna> pays 5 chips <Boris>
pays pays 5 Chips               => <pays> pays 5 <Chips>
    Anna Pays Boris 5               => <Anna> pays <Boris> 5
    Anna Pays owes Boris 5          => <Anna Pays> owes <Boris> 5
    Anna Pays Owes 5                => <Anna> pays <Owes> 5
    Anna owes pays Boris 5          => <Anna owes> pays <Boris> 5
    Anna pays 5 To Boris            => <Anna> pays 5 to <Boris>
    Anna pays To 5                  => <Anna> pays <To> 5
    Anna pays 5 To                  => <Anna> pays 5 <To>
    Anna pays Bo To Lee 5           => <Anna> pays <Bo To Lee> 5
    Anna pays 5 Chip                => <Anna> pays 5 <Chip>
    Anna pays 5 Chips Boris         => <Anna> pays 5 chips <Boris>
    Anna pays Boris 5 Chips         => <Anna> pays <Boris> 5 chips
    Anna pays Chip Lee 5            => <Anna> pays <Chip Lee> 5
    to pays banker 5                => <to> pays <banker> 5
    Anna pays punter 5              => <Anna> pays ? 5
    Anna pays R2 5                  => <Anna> pays ? 5
    Anna pays "R2" 5                => <Anna> pays <R2> 5
    Anna pays Bo "R2" 5             => <Anna> pays <Bo> <R2> 5
    Anna pays 5. Boris              => <Anna> pays ? <Boris>
    Anna Jr. pays Bo . 5            => <Anna Jr.> pays <Bo .> 5
""")
def test_words_of_a_payment(text, expected):
    assert shown(scan_payment(passage(text))) == expected


@for_each(
    ("text", "begins", "is_whole"),
    [("Anna pays Boris 5", True, True), ("Anna Owes banker 5", True, True),
     ("Anna pays Boris", True, False), ("Anna pays 5", True, False),
     ("Anna pays Boris 5 R2", True, False), ("Anna pays Boris 5 Vera", True, False),
     ("Anna pays 5 stake", True, False), ("Anna Pays 5 stake", False, False),
     ("Anna Pays owes King 5", True, True), ("pays Boris 5", False, False),
     ("5 pays Boris", False, False), ("Anna 3 pays Boris", False, False)],
)  # fmt: skip
def test_what_is_a_payment(text, begins, is_whole):
    found = [is_payment(words_of(text), whole=whole) for whole in (False, True)]
    assert found == [begins, is_whole]


@rows("""
    Anna joins                      => <Anna> joins
    Anna Lee left the table.        => <Anna Lee> leaves
    Anna Left left                  => <Anna Left> leaves
    "R2" forfeits                   => <R2> forfeits
    Bo Left left                    => <Bo Left> leaves
    Bo Left                         =>
    joins                           =>
    R2 joins                        =>
    "R2" Lee joins                  =>
    Anna, Boris joins               =>
    Anna joins the table            =>
    Anna joins late                 =>
""")
def test_words_of_a_move(text, expected):
    is_one = is_move(words_of(text), table("Bo Left", "Anna"), may_be_name=False)
    assert (shown(scan_move(passage(text))) if is_one else "") == expected


@rows("""
    Anna deals, Boris takes 3       => Anna, Boris
    Anna Lee deals                  => Anna Lee
    Anna. Boris deals               => Anna, Boris
    Al. Boris deals                 => Al, Boris
    Anna, Boris deals               => Anna, Boris
    J. Roe deals                    => J. Roe
    Roe Jr. deals                   => Roe Jr.
    Anna quickly deals              => Anna
Anna Deals, Boris takes 3       => Anna, Boris
    Jack deals                      => Jack
    jack deals                      =>
    "R2" deals                      => R2
    anna deals, boris takes 3       => anna, boris
    anna deals, Boris takes 3       => Boris
    anna lee deals                  => anna
    then deals                      =>
    dealer nearly won               =>
    dealer king nearly won          => nearly
    dealer Anna                     => Anna
    dealer Stnds, Boris takes 3     => Boris
    dealer Stnds Lee                =>
    Stnds deals                     => Stnds
    Anna deals, Anma takes 3        => Anna
    Al Bo Cy Di Ed Fe Gu deals      => Al Bo Cy Di Ed Fe
""")
def test_the_strangers_in_a_deal(text, expected):
    deal = passage(text)
    found = table_of_strangers(deal, scan(deal), may_be_twins=False)
    assert ", ".join(map(str, found.players.values())) == expected


def test_members_may_have_names_that_are_nearly_the_same():
    deal = passage("Anna deals, Anma takes 3")
    assert list(table_of_strangers(deal, scan(deal), may_be_twins=True).players) == ["anna", "anma"]
