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


def test_a_list_that_cannot_be_decoded_gives_its_line(tmp_path):
    (members := tmp_path / "members").write_bytes(b"Anna\nRen\xe9\n")
    result = call(f"club --players {members} K vs A")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "members:2: these bytes" in result.stderr


def test_members_whose_names_are_alike_are_not_doubted(tmp_path):
    (members := tmp_path / "members").write_text("Anna\nAna\n")
    sheet = "player 1,score 1,player 2,score 2\nAnna,5,Ana,3"
    assert call(f"old --totals --from sheet --players {members} -e", sheet).stderr == ""
