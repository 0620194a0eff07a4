"""Files as people really type and save them."""

import pytest
from hypothesis import strategies as st

import tutor
from solvers.core.files import decode
from tests.support.fuzzing import fuzz
from tests.support.positions import FILES, WIN_IN_ONE

CLEAN = FILES / "mammoth-position-v1.toml"
TEXT = CLEAN.read_text()
FRENCH = TEXT.replace('"dart"', '" FLÉCHETTE"').replace('"net"', '"filet "').replace('"mammoth"', '"Mammouth"')


@pytest.mark.parametrize(
    "raw",
    [
        *(FRENCH.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("turn = 3", 'Turn = "3"').encode(),
        TEXT.replace('"dart"', "“dart”").replace('"net"', "«\xa0net\xa0»").encode(),
    ],
    ids=range(10),
)
def test_it_reads_like_the_clean_file(raw, tmp_path):
    (tmp_path / "typed.txt").write_bytes(raw)
    assert tutor.load(tmp_path / "typed.txt")._session.setup.start == tutor.load(CLEAN)._session.setup.start


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("room = 1", "“game” is missing"),
        (TEXT + "oops", "not valid TOML, at line 17: “oops”"),
        (TEXT.replace("room = 2", "room = deux"), "at line 4: “room = deux”"),
        ('{\n"hand": [' + '"dart", ' * 50 + '"net" "gas"]}', 'at line 2: “….*"net" "gas"'),
        ('{"game": "mammoth",}', "not valid JSON"),
        ('// week 1\n{"game": "mammoth"}', "not valid JSON"),
        ('{"game": "mammoth", "Game": "mammoth"}', "given twice"),
        (TEXT.replace("badges", "bagdes"), "“bagdes”. The nearest is “badges”"),
        (TEXT.replace('"drone"', '"dorne"'), r"lab\[2\]: Unknown card “dorne”. The nearest is “drone”"),
        (TEXT.replace("[[2, 4", "[[2, 7"), r"dice\[1\]\[2\]: 7 is too big"),
        (TEXT.replace("[1, 2, 3, 2", "[1, 5, 3, 2"), r"mammoths\[2\]: Room 2 has 5 mammoths"),
        (TEXT.replace("[1, 2, 3, 2,", "[1,"), "mammoths: Too few"),
        (TEXT.replace("room = 2\n", ""), "room: This key is needed"),
        (TEXT.replace("version = 1", "version = 3\nnew = 1"), "newer"),
        (TEXT + "[rules]\ndoor = 3", "rules: Unknown key or option “door”"),
        (TEXT + "#" * 1_000_000, "over the limit"),
        ("a = " + "[" * 5000, "nested deeper"),
        ("a." * 100_000 + "a = 1", "nested deeper"),
        ("\0\1\2\3\0\0", "not a text file"),
    ],
    ids=range(20),
)
def test_a_bad_file_is_refused_with_its_name_and_cause(text, message, tmp_path):
    (tmp_path / "bad.toml").write_text(text, encoding="utf-8")
    with pytest.raises(tutor.TutorError, match=rf"bad\.toml: .*{message}"):
        tutor.load(tmp_path / "bad.toml")


def test_a_name_as_windows_shows_or_copies_it(tmp_path):
    (tmp_path / "Été.toml.txt").write_text(TEXT)
    for name in ("ete.toml", "Été"):
        with pytest.raises(tutor.TutorError, match=r"no such file. The nearest is “Été\.toml\.txt”"):
            tutor.load(tmp_path / name)
    tutor.load(f'"{tmp_path / "Été.toml.txt"}"').save(f'"{tmp_path / "game.json"}"')
    assert tutor.load(tmp_path / "game.json").position() == tutor.load(CLEAN).position()


def test_a_code_in_a_file_or_between_a_mails_quotes():
    code = (FILES / "code-v1.txt").read_text().strip()
    quoted = f"« {code[:3]}\xa0{code[3:20]}\n> {code[20:]} »."
    assert tutor.load(quoted).position() == tutor.load(FILES / "code-v1.txt").position() == tutor.load(code).position()


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(["dart", 1])
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=6) | st.dictionaries(SCALARS, inner, max_size=3))


@fuzz(
    300, key=st.sampled_from([*WIN_IN_ONE, "rules", "dice", "shuffles", "seed", "lab", "version", "log"]), value=VALUES
)
def test_any_value_loads_or_is_refused_in_words(key, value):
    try:
        position = tutor.load(WIN_IN_ONE | {key: value}).position()
    except tutor.TutorError as refusal:
        assert refusal.text
    else:
        assert tutor.load(position).position() == position


@pytest.mark.parametrize("name", ["𠮷", "龘靐齉", "ꙮ", "☃☃☃", "Ærøskøbing", "ĲǄ"])
def test_valid_utf_8_is_read_as_that_however_rare_its_letters(name):
    text = f"nom;vie\nGénérale;3 3\n{name};2 2\n"
    assert decode(text.encode()) == text
