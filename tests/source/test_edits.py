import codecs
import copy
import csv
import io
import random
import re
from pathlib import Path

import pytest
import yaml

from punchboard.model.problem import GameError
from punchboard.source.decoding import decode
from punchboard.source.edits import (
    AddColumn,
    InsertEntry,
    InsertRow,
    MoveEntry,
    Remove,
    RemoveRow,
    RenameColumn,
    SetCell,
    SetValue,
    edit_table,
    edit_yaml,
)

YAML, CSV = Path("game.yaml"), Path("cards.csv")
SAVINGS = [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
TEXTS = [
    *("Salt", "007", "no", "-2", "a: b", "Draw 2, then pass", "#c00", "prize #1", "it's", "[x]"),
    *('a "good" card', "back\\slash", "two\nlines", "one\n\nthree", "- dash", "*star", "é勇🎲"),
    *("“curly”", "semi;colon", "{{ name }}", "? what", "|", "a\tb", "@", "%", "end:", "&amp", "!"),
]
MANIFEST = """\
# c1
name: Harbour   # c2
summary: |  # c3
  Two lines
  of text.

designer: 'Zoe\u0308 🎲'
empty:
components:
  goods:
    fields: {colour: "#c00", tags: [a, b], none: []}  # c4
    items:
    # c5
    - Salt  # c6
    - {name: Silke\u0301, cost: 2}
    - name: Tea
      # c7
      cost: 3
    - - x
      - y
  coins:
    items: [
      one,  # c8
      two,
      three  # c9
    ]
    text: folded over
      two lines"""


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("a:  1  # why\n", SetValue(("a",), "2"), "a:  2  # why\n"),
        ("a: 'x'\n", SetValue(("a",), "y"), "a: 'y'\n"),
        ("a: x\n", SetValue(("a",), "Draw 2, then pass"), "a: Draw 2, then pass\n"),
        ("a: {b: x}\n", SetValue(("a", "b"), "1, 2"), 'a: {b: "1, 2"}\n'),
        ("a: x\n", SetValue(("a",), "#c00"), 'a: "#c00"\n'),
        ("a: x # c\nb: y", SetValue(("a",), "1\n2"), "a: |- # c\n  1\n  2\nb: y"),
        ("a: | # c\n  1\n\nb: y", SetValue(("a",), "2"), "a: 2 # c\n\nb: y"),
        ("a: # c\n", SetValue(("a",), "1"), "a: 1 # c\n"),
        ("a:\n  b: 1\nc: 2", SetValue(("a", "d", "e"), "3"), "a:\n  b: 1\n  d: {e: 3}\nc: 2"),
        ("# new\n", SetValue(("a",), "1"), "# new\na: 1\n"),
        ("a: {b: 1, c: 2}", Remove(("a", "c")), "a: {b: 1}"),
        ("- a: 1\n  b: 2\n", Remove((0, "a")), "- b: 2\n"),
        ("a:\n- x\nb: 1", Remove(("a", 0)), "a: []\nb: 1"),
        ("a: [x, z]", InsertEntry(("a",), 1, "y"), "a: [x, y, z]"),
        ("a: x", InsertEntry(("a",), 1, "y"), "a: [x, y]"),
        ("- a: 1\n", InsertEntry((), 1, {"a": "2", "b": "3"}), "- a: 1\n- a: 2\n  b: 3\n"),
        ("- 'x' # c\n", InsertEntry((), 1, "x", like=(0,)), "- 'x' # c\n- 'x' # c\n"),
        ("- 'x' # c\n", InsertEntry((), 1, "y", like=(0,)), "- 'x' # c\n- y\n"),
        ("- &n x # c\n", InsertEntry((), 1, "x", like=(0,)), "- &n x # c\n- x\n"),
        ("- ['x']\n", InsertEntry((), 1, "x", like=(0, 0)), "- ['x']\n- 'x'\n"),
        (
            "- a:\r\n  - b: 1 # c\r\n    d: 2",
            InsertEntry((), 1, {"b": "1", "d": "2"}, like=(0, "a", 0)),
            "- a:\r\n  - b: 1 # c\r\n    d: 2\r\n- b: 1 # c\r\n  d: 2",
        ),
        ("- x # 1\n# 2\n- y\n", MoveEntry((), 1, 0), "# 2\n- y\n- x # 1\n"),
        ("a: &n 1\nb: *n\n", SetValue(("a",), "2"), "a: &n 2\nb: *n\n"),
        ("a: &n {x: 1}\nb: *n", SetValue(("b", "x"), "2"), "a: &n {x: 1}\nb: {x: 2}"),
        ("- &n\n  x: 1\n- <<: *n", SetValue((1, "x"), "2"), "- &n\n  x: 1\n- <<: *n\n  x: 2"),
    ],
)
def test_a_yaml_edit_is_what_a_person_would_have_typed(before, change, after):
    assert edit_yaml(before.encode(), change, YAML).decode() == after


@pytest.mark.parametrize(
    "change",
    [
        Remove(("z",)),
        Remove(("c", "x")),
        Remove(("a",)),
        SetValue(("b", 5), "x"),
        MoveEntry(("b",), 0, 1),
        SetValue(("b",), "\x00"),
    ],
)
def test_a_yaml_edit_that_cannot_be_made_is_refused(change):
    with pytest.raises(GameError, match=r"game\.yaml"):
        edit_yaml(b"a: &n {x: 1}\nb: [y]\nc: {<<: *n}\n", change, YAML)


def independently_read(text):
    def trimmed(value):
        if isinstance(value, dict):
            return {key: trimmed(inner) for key, inner in value.items()}
        return [*map(trimmed, value)] if isinstance(value, list) else value.rstrip("\n")

    return trimmed(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def every_holder(value, path=()):
    if isinstance(value, dict | list):
        yield path, value
        for step in value if isinstance(value, dict) else range(len(value)):
            yield from every_holder(value[step], (*path, step))


def change_at_random(tree, rng):
    """Changes the tree, and gives the change and whether all comments must outlive it."""
    path, holder = rng.choice(list(every_holder(tree)))
    text = rng.choice(TEXTS)
    value = rng.choice([text, text, [text, "b"], {"k": text}, [{"k": [text]}]])
    steps = list(holder) if isinstance(holder, dict) else range(len(holder))
    action = rng.choice(["set", "remove", "move", "add"]) if steps else "add"
    if action in ("set", "remove"):
        step = rng.choice(steps)
        was_text = isinstance(holder[step], str)
        if action == "remove":
            del holder[step]
            return Remove((*path, step)), False
        holder[step] = copy.deepcopy(value)
        return SetValue((*path, step), value), was_text
    if isinstance(holder, dict):
        key = rng.choice([text for text in TEXTS if text not in holder])
        holder[key] = copy.deepcopy(value)
        return SetValue((*path, key), value), True
    if action == "move":
        index, to = rng.choice(steps), rng.choice(steps)
        holder.insert(to, holder.pop(index))
        return MoveEntry(path, index, to), True
    index = rng.randint(0, len(holder))
    holder.insert(index, copy.deepcopy(value))
    return InsertEntry(path, index, value), True


def assert_saved_alike(data, mark, encoding, end):
    found = decode(data)
    assert (found.byte_order_mark, found.encoding) == (mark, encoding)
    assert set(re.findall(r"\r\n|\r|\n", found.text)) <= {end}
    return found.text


@pytest.mark.parametrize("seed", range(40))
def test_any_yaml_edit_changes_its_value_and_nothing_else(seed):
    rng = random.Random(seed)
    (mark, encoding), end = rng.choice(SAVINGS), rng.choice(["\n", "\r\n", "\r"])
    text = (MANIFEST + rng.choice(["", "\n"])).replace("\n", end)
    data, tree = mark + text.encode(encoding), independently_read(text)
    for _ in range(8):
        comments = sorted(re.findall(r"# c[0-9]", text))
        change, keeps_comments = change_at_random(tree, rng)
        data = edit_yaml(data, change, YAML)
        text = assert_saved_alike(data, mark, encoding, end)
        assert repr(independently_read(text)) == repr(tree)
        assert not keeps_comments or sorted(re.findall(r"# c[0-9]", text)) == comments


@pytest.mark.parametrize(
    ("change", "after"),
    [
        (SetCell(3, 2, "2,5"), 'sep=;\nName; Cost\n"Salt"; 2,5\nSilk'),
        (SetCell(3, 1, "Tea"), 'sep=;\nName; Cost\n"Tea"; 1\nSilk'),
        (SetCell(4, 2, "a;b"), 'sep=;\nName; Cost\n"Salt"; 1\nSilk;"a;b"'),
        (InsertRow(4, ("Tea",)), 'sep=;\nName; Cost\n"Salt"; 1\nSilk\nTea'),
        (RemoveRow(4), 'sep=;\nName; Cost\n"Salt"; 1'),
        (AddColumn(2, "Text"), 'sep=;\nName; Cost;Text\n"Salt"; 1;\nSilk;;'),
        (RenameColumn(2, "Cost", "Price"), 'sep=;\nName; Price\n"Salt"; 1\nSilk'),
    ],
)
def test_a_table_edit_is_what_a_person_would_have_typed(change, after):
    assert edit_table(b'sep=;\nName; Cost\n"Salt"; 1\nSilk', change, CSV).decode() == after


def test_a_legacy_encoding_is_kept_until_it_cannot_hold_the_text():
    data = "name,text\népée,x\n".encode("cp1252")
    assert edit_table(data, SetCell(2, 2, "5 €"), CSV) == data.replace(b",x", b",5 \x80")
    assert edit_table(data, SetCell(2, 2, "勇"), CSV) == "name,text\népée,勇\n".encode("utf-8-sig")


@pytest.mark.parametrize(
    ("data", "change"),
    [
        (b"name\nSalt", SetCell(9, 1, "x")),
        (b"name\nSalt", SetCell(2, 0, "x")),
        (b"name\nSalt", RenameColumn(1, "cost", "x")),
        (b"name\nSalt", SetCell(2, 1, "\ufffd")),
        (b"PK\x03\x04", RemoveRow(1)),
    ],
)
def test_a_table_edit_that_cannot_be_made_is_refused(data, change):
    with pytest.raises(GameError, match=r"cards\.csv"):
        edit_table(data, change, CSV)


@pytest.mark.parametrize("seed", range(40))
def test_any_table_edit_gives_the_bytes_that_the_saving_program_would(seed):
    rng = random.Random(seed)
    (mark, encoding), end = rng.choice(SAVINGS), rng.choice(["\n", "\r\n"])
    style = {"delimiter": rng.choice(",;\t"), "quoting": rng.choice([0, csv.QUOTE_ALL])}

    def saved(rows):
        text = io.StringIO()
        csv.writer(text, lineterminator="\n", **style).writerows(rows)
        return text.getvalue()

    def on_disk(rows):
        return mark + saved(rows).replace("\n", end).encode(encoding)

    rows = [["Name", "Text", "Type"], *([f"e\u0301{n}", rng.choice(TEXTS), "x"] for n in range(9))]
    data = on_disk(rows)
    for step in range(8):
        at, text = rng.randrange(1, len(rows)), rng.choice(TEXTS)
        line, column = saved(rows[:at]).count("\n") + 1, rng.randrange(2)
        action = rng.choice(["set", "insert", "remove", "column"])
        # A cell that had quotes keeps them, where the saving program would drop them.
        if action == "set" and (style["quoting"] or '"' not in saved([[rows[at][column], ""]])):
            change, rows[at][column] = SetCell(line, column + 1, text), text
        elif action == "insert":
            change = InsertRow(line, (text,))
            rows.insert(at + 1, [text] + [""] * (len(rows[0]) - 1))
        elif action == "remove":
            change = RemoveRow(line)
            del rows[at]
        else:
            change = AddColumn(1, f"new{step}")
            rows = [[*cells, "" if n else change.heading] for n, cells in enumerate(rows)]
        data = edit_table(data, change, CSV)
        assert data == on_disk(rows)
