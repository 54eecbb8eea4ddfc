import csv
import io
import json
import os
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from punchboard.files import bundled_games
from punchboard.model import limits
from punchboard.model.problem import GameError
from punchboard.source.edits import SetCell, SetValue
from punchboard.studio.saving.edits import Edit
from punchboard.studio.saving.saver import ChangedElsewhereError, Saver


def set_value(path, value):
    return {"kind": "SetValue", "path": path, "value": value}


def changed(read, *changes):
    return {"file": read["file"], "base": read["base"], "changes": changes}


def test_a_step_over_several_files_is_undone_and_redone_as_one(quay, client):
    page, before = client(quay), (quay / "game.yaml").read_bytes()
    manifest = page.get("/yaml?file=game.yaml")
    new = {"file": "rules.md", "text": "# Rules\n"}
    page.save(changed(manifest, set_value(["rulebook"], "rules.md")), new, label="Add rules")
    after = before + b"rulebook: rules.md\n"
    assert (quay / "game.yaml").read_bytes() == after
    step = {"page": "one", "game": page.status()["opened"]["key"]}
    assert page.post("/history/undo", step)["label"] == "Add rules"
    assert (quay / "game.yaml").read_bytes() == before
    assert not (quay / "rules.md").exists()
    page.post("/history/redo", step)
    assert (quay / "game.yaml").read_bytes() == after
    assert (quay / "rules.md").read_bytes() == b"# Rules\n"


ROWS = [("Salt", "1"), ("Silk", "2"), ("Rum", "3"), ("Tea", "4"), ("Ore", "5")]
words = (
    st.text(st.sampled_from("ab1 :#,;'\"é{-"), min_size=1, max_size=6).map(str.strip).filter(bool)
)


def as_file(kind, rows, line_end):
    """With a comment or a note on each row, and quotes that nothing needs."""
    if kind == "csv":
        lines = ["Name;Cost;Note", *(f'"{name}";{cost};of {name}' for name, cost in rows)]
    else:
        lines = ["items:", *(f"  - {{name: '{n}', cost: {c}}}  # of {n}" for n, c in rows)]
    return ("\ufeff" + line_end.join([*lines, ""])).encode()


def costs_in(path):
    if path.suffix == ".csv":
        rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=";"))
        return [(name, cost) for name, cost, _ in rows[1:]]
    items = yaml.load(path.read_bytes(), yaml.BaseLoader)["items"]
    return [(item["name"], item["cost"]) for item in items]


@given(
    kind=st.sampled_from(["csv", "yaml"]),
    line_end=st.sampled_from(["\n", "\r\n"]),
    ours=st.dictionaries(st.integers(0, 4), words, min_size=1),
    theirs=st.permutations([*ROWS, ("New", "6")]),
    changed_row=st.integers(0, 4),
)
def test_edits_keep_the_rest_of_a_file_and_whatever_was_changed_elsewhere(
    tmp_path_factory, kind, line_end, ours, theirs, changed_row
):
    path = tmp_path_factory.mktemp("game").resolve() / f"cards.{kind}"
    saver, seen = Saver(path.parent, bytes), as_file(kind, ROWS, line_end)
    theirs = [(name, "99" if name == ROWS[changed_row][0] else cost) for name, cost in theirs]
    path.write_bytes(elsewhere := as_file(kind, theirs, line_end))
    changes = [
        SetCell(row + 2, 2, text) if kind == "csv" else SetValue(("items", row, "cost"), text)
        for row, text in ours.items()
    ]
    edits = [Edit(file=path.name, base=saver.revision(seen), changes=changes)]
    if changed_row in ours:
        with pytest.raises(ChangedElsewhereError):
            saver.save("Edit", edits)
        assert path.read_bytes() == elsewhere
    saver.save("Edit", edits, overwrite=changed_row in ours)
    wanted = {ROWS[row][0]: text for row, text in ours.items()}
    assert costs_in(path) == [(name, wanted.get(name, cost)) for name, cost in theirs]
    rest = as_file(kind, [(n, "\0" if n in wanted else c) for n, c in theirs], line_end)
    assert re.fullmatch(rb"[^\r\n]+".join(map(re.escape, rest.split(b"\0"))), path.read_bytes())
    saver.step_back("")
    assert path.read_bytes() == elsewhere


def test_a_page_may_type_on_without_waiting_but_another_tab_may_not_overwrite_it(quay, client):
    page = client(quay)
    seen = page.get("/yaml?file=game.yaml")
    for name in ("P", "Pi", "Pier"):
        page.save(changed(seen, set_value(["name"], name)), run="name")
    answer = page.save(changed(seen, set_value(["name"], "Dock")), page="two")
    assert answer["reason"] == "changed elsewhere"
    assert page.get("/game")["game"]["name"] == "Pier"
    page.post("/history/undo", {"page": "one", "game": page.status()["opened"]["key"]})
    assert page.get("/game")["game"]["name"] == "Quay"


@pytest.mark.parametrize("kind", ["csv", "yaml"])
def test_a_row_that_was_just_made_like_another_still_gets_the_next_edit(tmp_path, kind):
    path, saver = tmp_path.resolve() / f"cards.{kind}", Saver(tmp_path, bytes)
    path.write_text(
        "Name,Cost\nA,1\nB,1\nC,1\n" if kind == "csv" else "[{name: A}, {name: B}, {name: C}]"
    )
    base, before = saver.revision(path.read_bytes()), path.read_text()
    for row, name in ((0, "B"), (1, "C"), (2, "D"), (1, "E")):
        change = SetCell(row + 2, 1, name) if kind == "csv" else SetValue((row, "name"), name)
        saver.save("Edit", [Edit(file=path.name, base=base, changes=[change])], page="one")
    assert path.read_text() == re.sub(r"\b[ABC]\b", lambda old: "BED"["ABC".index(old[0])], before)


def test_a_whole_text_and_its_undo_are_merged_with_other_lines_changed_elsewhere(tmp_path):
    path, saver = tmp_path.resolve() / "rules.md", Saver(tmp_path, bytes)
    base = saver.revision("Café\r\nTwo\r\nThree\r\n".encode("cp1252"))
    path.write_bytes("Café\r\nTwo\r\n3\r\n".encode("cp1252"))
    saver.save("Edit", [Edit(file="rules.md", base=base, text="Thé\nTwo\nThree\n")])
    assert path.read_bytes() == "Thé\r\nTwo\r\n3\r\n".encode("cp1252")
    path.write_bytes(path.read_bytes() + b"Four\r\n")
    saver.step_back("")
    assert path.read_bytes() == "Café\r\nTwo\r\n3\r\nFour\r\n".encode("cp1252")
    for edit in (
        Edit(file="rules.md", base=base, text="Café\nTwo\nIII\n"),
        Edit(file="rules.md", text="New"),
    ):
        with pytest.raises(ChangedElsewhereError):
            saver.save("Edit", [edit])


def test_a_whole_text_keeps_mixed_line_ends_and_never_replaces_letters_it_cannot_read(tmp_path):
    path, saver = tmp_path.resolve() / "rules.md", Saver(tmp_path, bytes)

    def save(old, text):
        path.write_bytes(old)
        saver.save("Edit", [Edit(file="rules.md", base=saver.revision(old), text=text)])
        return path.read_bytes()

    assert save(b"One\r\n\nTwo\n\r\n", "1\n\nTwo\n\n") == b"1\r\n\nTwo\n\r\n"
    with pytest.raises(GameError, match="encoding"):
        save("規則。\n".encode("shift-jis"), "Rules\n")


def test_a_save_whose_answer_was_lost_is_not_made_twice(quay, client):
    page = client(quay)
    insert = {"kind": "InsertEntry", "path": ["supply"], "index": 0, "value": "A pen"}
    edit = changed(page.get("/yaml?file=game.yaml"), insert)
    for _ in range(2):
        page.save(edit, id="once")
    assert page.get("/yaml?file=game.yaml")["data"]["supply"] == ["A pen"]


def test_a_step_that_cannot_be_written_changes_no_file(quay, client):
    page, before = client(quay), (quay / "game.yaml").read_bytes()
    rename = changed(page.get("/yaml?file=game.yaml"), set_value(["name"], "Pier"))
    answer = page.save(rename, {"file": "goods.svg/rules.md", "text": "Rules"})
    assert answer["reason"] == "not written"
    assert (quay / "game.yaml").read_bytes() == before


def test_a_write_needs_the_token_and_the_pages_own_origin(quay, client):
    page = client(quay)
    step = {"id": "1", "label": "Add", "page": "one", "game": page.status()["opened"]["key"]}
    step["edits"] = [{"file": "new.md", "text": "New"}]
    for wrong in ({"X_Punchboard_Token": client(quay).token}, {"Origin": "http://example.test"}):
        page.post("/save", step, **wrong)
        assert page.code == 403
    page.send("POST", "/save", json.dumps(step), X_Punchboard_Token=page.token)
    assert page.code == 403 and not (quay / "new.md").exists()
    page.post("/save", step)
    assert (quay / "new.md").exists()


@pytest.mark.skipif(os.name == "nt", reason="Making a link needs special rights.")
def test_nothing_is_written_outside_the_game_or_into_a_program(quay, client, tmp_path):
    (tmp_path / "outside").mkdir()
    (quay / "rules.py").write_bytes(b"")
    (quay / "away").symlink_to(tmp_path / "outside")
    (quay / "notes.md").symlink_to(quay / "rules.py")
    page, before = client(quay), sorted(tmp_path.rglob("*"))
    outside = ("../x.md", "away/x.md", str(tmp_path / "x.md"))
    for name in (*outside, "rules.py", "new.PY", "notes.md", ".git/x.md", "Makefile"):
        assert page.save({"file": name, "text": "x"}, overwrite=True)["reason"] == "refused", name
        assert page.save({"file": "copy.md", "copy_of": name})["reason"] == "refused", name
    assert sorted(tmp_path.rglob("*")) == before and not (quay / "rules.py").read_bytes()


def test_an_upload_is_checked_bounded_and_never_replaces_a_file(quay, client, monkeypatch):
    page, picture = client(quay), b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    for name in ("ship.png", "rules.py", "cards.xlsx", "font.ttf", "ship.svg"):
        assert page.post(f"/upload?name={name}", b"\0print(1)")["reason"] == "refused", name
    page.save(page.post("/upload?name=../goods.svg", picture)["edit"])
    assert (quay / "goods-2.svg").read_bytes() == picture != (quay / "goods.svg").read_bytes()
    monkeypatch.setattr(limits, "PICTURE_BYTES", 10)
    page.post("/upload?name=large.svg", picture)
    assert page.code == 413


def test_a_bundled_game_is_copied_before_it_is_changed(client, tmp_path):
    original = bundled_games()["trevi"]
    page, before = client("trevi"), original.read_bytes()
    key = page.status()["opened"]["key"]
    rename = changed(page.get("/yaml?file=game.yaml"), set_value(["version"], "mine"))
    assert page.save(rename) == {
        "reason": "needs yes",
        "to": "copy",
        "where": str(tmp_path / "trevi"),
    }
    page.post("/agree", {"to": "copy"})
    page.save(rename, game=key)
    assert page.get("/game")["game"]["version"] == "mine"
    assert original.read_bytes() == before != (tmp_path / "trevi/game.yaml").read_bytes()
