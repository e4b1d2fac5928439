"""`--players`: a list of members and their other names."""

from helpers import call


def test_players(tmp_path):
    (members := tmp_path / "members").write_text(
        'Пётр, Петр, Petr # the first\n"Li, Bo", Bo\n', "utf-8"
    )
    command = f"report --players {members} --format brief -e"
    log = "game petr, Bo; Петр takes 5; bank Bo 9; K vs A stake Petr 1 and Пётр 1"
    assert call(command, log).output.splitlines() == [
        "old 0 Пётр", "old 0 Li, Bo", "club 2 Пётр", "club -2 Li, Bo", "Li, Bo pays Пётр 2",
    ]  # fmt: skip
    assert 'did you mean "Пётр"' in call(command, "game Pter 5, Bo 1").stderr
    assert "not in the list" in call(command, "game Banker 5, Bo 1").stderr
    members.write_text("Anna, Ann\nAnnette, Ann\n")
    assert 'members:2: "Ann" cannot be both' in call(command, log).stderr
