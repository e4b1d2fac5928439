"""The rows and the quoting of CSV."""

import csv
import io

from helpers import HOYLE, call


def test_csv_has_a_row_for_each_showdown_deal_lead_and_error():
    def rows(command, text, *columns):
        table = csv.DictReader(io.StringIO(call(command, "--format=csv", "-e", text).stdout))
        return [tuple(row[column] for column in ("type", *columns)) for row in table]

    assert rows(
        "club", "K vs A stake 2 vs 3 stake Al 4; X", "verdict", "chips", "shares", "code"
    ) == [
        ("showdown", "punter", "2", "tableau 1 2", ""),
        ("showdown", "banker", "-4", "Al -4", ""),
        ("error", "", "", "", "unknown-word"),
    ]
    columns = "elder", "elder_points", "dealer_score", "notes", "mistakes"
    assert rows("old --review", f"game Anna 3, Bo\n{HOYLE}", *columns) == [
        ("deal", "Bo", "-2", "4", "king-unannounced", "trick 2 elder Qd")
    ]
    leads = rows("advise", "trump 7h elder Kh Qh Jh Ah 10h", "vole", "maxim")
    assert leads == [("lead", "65780", "true"), *[("lead", "65780", "false")] * 4]


def test_csv_quotes_what_a_spreadsheet_might_split():
    row = call("club --format csv K vs A stake Anna 1, Bo 2").stdout.splitlines()[1]
    assert ',3,"Anna 1; Bo 2",' in row


def test_a_game_with_only_a_winner_names_both_players():
    sheet = "player 1,player 2,winner\nZoya,Abel,Abel\n"
    (row,) = csv.DictReader(call("old --format csv -e", sheet).stdout.splitlines())
    assert (row["dealer"], row["elder"], row["winner"]) == ("Zoya", "Abel", "Abel")
