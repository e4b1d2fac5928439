"""This is the text of --help, for each command and option.

A paragraph after "\\b" keeps its lines.
"""

from .text import Wordings

JOBS: Wordings[tuple[str, ...]] = {
    ("ask", "judge", "club", "old", "next"): "To settle a dispute",
    ("live", "report"): "To keep the score",
    ("review", "advise"): "To play better",
    ("rules", "schema"): "To look something up",
}

COMMANDS: Wordings[str] = {
    "ecarte": """Settle an argument at the écarté table.

Type the hands or the deal after "ecarte", or name a file; no command is needed. If you do not \
know the notation, run "ecarte ask", and answer its questions. Add --explain for the working, and \
the rules behind it. "The text" is the Russian rule book of each game.

The exit status is 0 if everything was judged and every claim holds, 1 if a claim is wrong, and 2 \
if something could not be judged. The manual is ecarte(1), ecarte-notation(5), \
ecarte-output(5) and ecarte-rules(7).""",
    "ask": "Settle a dispute by answering questions; no notation.\n\nIt asks what the argument "
    'is about and what happened, and ends with the verdict and its rule. Answer "?" where '
    'a fact is not known, and "back" to go back.',
    "judge": """Judge rounds and deals of either game; the default.

INPUT is files, or else notation, as "club" and "old" describe it. With no INPUT, standard input \
is read.""",
    "club": """Resolve club showdowns; settle stakes and banks.

INPUT is files, or else notation: the banker's cards, then "vs" and each punter's. With no INPUT, \
standard input is read.

\b
Cards    A K Q J 10 9 ... 2 for trumps; Kh, 10♠, queen of clubs; none
A round  CARDS vs CARDS [vs CARDS]...
         round    banker CARDS    punter [NAME] CARDS    trump CARD|SUIT
         stake [NAME] CHIPS, ...    claim banker|punter|an-carte
A log    bank NAME [limited] CHIPS [ante CHIPS]    bank NAME responsible
         shuffle    rules SET    [KEY VALUE]    # comment""",
    "old": """Check and score old-écarté deals and games.

INPUT is files, or else notation: all the cards of a deal, only its play, or only its tricks. With \
no INPUT, standard input is read.

\b
Cards    Kh, 10♠, queen of clubs
A deal   deal    trump CARD|SUIT    play CARDS
         and after elder, dealer or a name:
         CARDS    deals    stands    proposes    accepts    refuses
         discards CARDS|COUNT [draws CARDS]    king [late|false]
         turned the king    plays CARD    takes TRICKS
         concedes    revokes    peeks    claims POINTS
A log    game NAME [SCORE], NAME [SCORE] [to POINTS]
         rules SET    [KEY VALUE]    # comment""",
    "next": """Referee and advise a deal that is still being played.

INPUT is files, or else notation as "old" describes it, which may stop anywhere. The ruling needs \
no hands. Advice needs the turn-up and the cards of the player to act, and uses nothing that is \
hidden from that player. For advice at a score, begin with "game DEALER SCORE, ELDER SCORE;".""",
    "advise": """Weigh the elder's hand: stand or propose, and what to lead.

INPUT is files, or else notation: the turn-up and the elder's five cards. Each lead is tried \
against all 65,780 hands that the dealer can hold, assuming no exchange, and best play with open \
cards after the first lead.""",
    "live": """Keep the score at the table.

Each line is answered at once. A bad one is forgotten, and the rest are added to LOG, which is \
taken up where it stopped. An empty line starts questions, which need no notation.

EARLIER are the logs, sheets and workbooks of other evenings, and are only read. They give the \
players, what each owes, and the house rules. Type "rules game-stake=10" to set a stake, and \
"game Anna, Boris, Vera" to have Vera wait her turn.""",
    "review": """Judge each decision, and tell skill from luck.

INPUT is files, or else whole deals as "old" describes them. A decision is judged on what its \
player could know then, as "next" would have, so it needs the turn-up and that player's cards. \
--explain lists the sound decisions too.""",
    "report": """Print the standings of both games, and who pays whom.

INPUT is logs or sheets of either game or both. A result alone is a line such as \
"game Ivan 5, Olga 3", chips handed over are "Olga pays Ivan 6", and an old debt is \
"Olga owes Ivan 6". --rule game-stake=10 puts a stake on each game.

\b
Columns of a sheet; any other is a tag:
rounds    trump, banker, punter, stake, claim, punter 2, ..., bank,
          banker cards, punter cards
deals     dealer, elder, dealer cards, elder cards, trump, exchange,
          king, play, elder tricks, dealer tricks
results   player 1, score 1, player 2, score 2; or winner, loser;
          one score, such as 5-3, may hold both; game stake
payments  from, to, amount
notation  record""",
    "rules": """Look up a rule, or list the house rules.

TOPIC is an everyday word in English or Russian, a rule's code, or a game: club or old. Each rule \
comes with its source: the text, a ruling where the text is silent, or a house rule.

With no TOPIC, the house rules are listed, with their values and the two sets. The russian set is \
the default. Choose with --rules and --rule, or with a "rules" line in a log.""",
    "schema": "Print the JSON Schema of the json and jsonl formats.",
}

EXAMPLES: Wordings[str] = {
    "ecarte": """A 5 2 vs A 7
dealer refuses, elder takes 3
Ivan dealt, Olga stood and took 2 tricks --explain
examples/old-evening.txt""",
    "ask": "ask\nask --rules cavendish",
    "judge": """judge K 7 vs A Q claim an-carte
judge examples/report-season.txt""",
    "club": """club A 5 2 vs A 7
club --explain K 7 vs A Q vs J 3
club Kh 7h 2c 3d vs Ah Qh 4s 5c claim an-carte trump 9h
club --totals examples/club-evening.txt""",
    "old": """old dealer refuses, elder takes 3
old --explain trump 9d elder stands play Ks8s QdKd KcJd QsAd AhAs
old --totals examples/old-evening.txt""",
    "next": """next trump 7h dealer Kc Jc 8h 8s 9d, elder leads Qc, dealer plays Jc
next trump 9h elder 7s 8s 7d 8c 9c
next examples/next-positions.txt""",
    "advise": """advise trump 10h elder 7h Jc Qc Kc 7s
advise --rules cavendish --format brief examples/advise-hands.txt""",
    "live": """live
live --rules cavendish friday.txt
live examples/report-week.txt friday.txt""",
    "review": """review trump 9h elder 7s 8s 7c 8c 7d, elder stands, elder takes 0
review examples/review-game.txt""",
    "report": """report examples/report-season.txt
report --by date --format markdown examples/old-results.csv
report --balances --by month examples/report-money.txt
report --statement Olga examples/report-money.txt""",
    "rules": """rules king
rules order of the cards
rules --rules cavendish old
rules
--rule more-trumps=wins A K vs Q J 10""",
    "schema": "schema",
}

OPTIONS: Wordings[str] = {
    "--file": "Read a file; - is standard input.",
    "--text": "Read TEXT as notation.",
    "--from": "What the input is; by default, a sheet is known by its header.",
    "--encoding": "The encoding of the input; the default is UTF-8.",
    "--players": "The members, a line each, with other spellings after commas.",
    "--rules": "A set of house rules, in place of any rules lines.",
    "--rule": "One house rule, over everything else; see ecarte rules.",
    "--strict": "Exit 1 on irregularities too.",
    "--lang": "The language of the output; the default is the locale's.",
    "--format": "One of table (the default), markdown, csv, json, jsonl, brief.",
    "--json": "The same as --format json.",
    "--explain": "Show the working, and the rules that decided.",
    "--tag": "Show this tag in a column of its own; source is the file.",
    "--lines": "Take each line as a record, and answer at once.",
    "--totals": "Print only each player's totals over all the input.",
    "--review": "Show, in hindsight, each card that gave a trick away.",
    "--by": "First report on each month, year, source, or value of this tag.",
    "--since": "Count the standings from this day; older debts still count.",
    "--until": "Count the standings and the debts up to this day.",
    "--date-order": "Whether 11/6/2026 has its day or its month first.",
    "--statement": "Show one player's account, day by day.",
    "--balances": "Show how each player's balance came about, in place of the standings.",
    "--head-to-head": "Also show who beat whom.",
    "--version": "Show the version and exit.",
    "--help": "Show this message and exit.",
}
