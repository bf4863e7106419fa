import json
import re
import zipfile

import openpyxl
import pytest
from support.outcomes import outcome

from phoneyard.errors import PhoneyardError
from phoneyard.report import build_report, print_report, write_report


@pytest.fixture
def shown(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def show(*outcomes, by=()):
        print_report(build_report({"compare": outcomes}), by)
        return re.sub(" +", " ", capsys.readouterr().out)

    return show


def written(file, *outcomes):
    write_report(build_report({"compare": outcomes}, ["It is partial."]), file)
    return file


def rows(sheet):
    headings, *values = sheet.values
    return [dict(zip(headings, each, strict=True)) for each in values]


def test_a_terminal_gets_only_the_tables_that_say_something(shown):
    text = shown(outcome(None, reason="the phone failed: it is gone"))
    assert "compare sft mock - - 0 +1 unscored verifier" in text
    assert "sft mock 1 0 the phone failed" in text
    assert not re.search("Progress|Cloud|Safety|same cases|By task|[Ss]tand-in", text)

    text = shown(outcome(False, task="wifi.on"), outcome(True), outcome(False), by=["task"])
    assert "contacts.add sft mock 50.0% 9.5%-90.5% 2" in text
    assert "wifi.on sft mock 0.0% 0.0%-79.3% 1" in text


def test_stand_ins_are_labelled_in_every_table(shown, tmp_path):
    played = [outcome(True, policy=policy, stand_in=True) for policy in ("a", "b")]
    text = shown(*played)
    assert "not real-phone results" in text and "20.7%-100.0%" in text
    assert text.count("mock") - 1 == text.count("(stand-in)") > 2
    book = openpyxl.load_workbook(written(tmp_path / "r.xlsx", *played))
    assert {row["Environment"] for row in rows(book["By task"])} == {"mock (stand-in)"}
    assert "not real-phone results" in rows(book["Notes"])[0]["Note"]


def test_a_small_p_value_is_never_shown_as_zero(shown, tmp_path):
    def duel(cases):
        return [outcome(p == "b", policy=p, seed=seed) for p in "ab" for seed in range(cases)]

    assert " 0.002" in shown(*duel(10))
    assert " <0.001" in shown(*duel(12))
    sheet = openpyxl.load_workbook(written(tmp_path / "r.xlsx", *duel(12)))["On the same cases"]
    [cell] = (cell for heading, cell in sheet.columns if heading.value == "p")
    assert (cell.value, cell.number_format) == (2 / 2**12, '[<0.001]"<0.001";0.000')


def test_names_stay_text_in_a_terminal_and_in_markdown(shown, tmp_path):
    assert r"[/b]\x1b[2J" in shown(outcome(True, policy="[/b]\x1b[2J", scores={"[/i]": 1}))
    text = written(tmp_path / "r.md", outcome(True, policy="a|<b>\n[c](d)")).read_text()
    assert r"| compare | a\|\<b\>\\n\[c\](d) | mock | 100.0% |" in text
    assert "It is partial." in text and "## By app" in text


def test_json_has_every_part(tmp_path):
    document = json.loads(written(tmp_path / "r.json", outcome(False, progress=0.5)).read_text())
    parts = "results metrics averages comparisons failures breakdowns notes"
    assert " ".join(document) == parts
    assert document["metrics"][0]["subSr"] == 0.5


def test_a_workbooks_figures_are_numbers(tmp_path):
    played = outcome(True, seed=2**63 - 1), outcome(False), outcome(None, policy="rl")
    book = openpyxl.load_workbook(written(tmp_path / "r.xlsx", *played))
    sft, rl = rows(book["Results"])
    assert (sft["Success"], sft["Episodes"], rl["Success"], rl["Unscored"]) == (0.5, 2, None, 1)
    assert (sft["95% low"], sft["95% high"]) == pytest.approx((0.0945, 0.9055), abs=1e-4)
    assert book["Results"]["D2"].number_format == "0.0%"
    assert rows(book["Episodes"])[0]["Seed"] == str(2**63 - 1)


def test_a_models_text_stays_text_in_a_workbook(tmp_path):
    same = ["=1+1", "{=A1}", "+1", "-2", "@SUM(A1)", "007", "https://example.org", "是\n否"]
    changed = {
        "a\x00\x1b\ufffe": r"a\x00\x1b\ufffe",
        "<r><t>&</r>": "<r><t>&</r> ",
        "😀" * 40_000: "😀" * 15_999 + "…",
    }
    played = [outcome(False, reason=text, task=text) for text in [*same, *changed]]
    file = written(tmp_path / "r.xlsx", *played, outcome(True, scores={"=2+2": 1}))
    book = openpyxl.load_workbook(file)
    assert [row["Reason"] for row in rows(book["Episodes"])][:-1] == [*same, *changed.values()]
    with zipfile.ZipFile(file) as parts:
        assert not any(re.search(b"<f[ >]|<hyperlink", parts.read(n)) for n in parts.namelist())


def test_a_file_that_cannot_be_written_is_explained(tmp_path):
    with pytest.raises(PhoneyardError, match=r"must end in \.json or \.md or \.xlsx"):
        written(tmp_path / "r.csv")
    with pytest.raises(PhoneyardError, match=r"cannot write .*r\.md"):
        written(written(tmp_path / "empty.xlsx") / "r.md")


def test_a_long_name_stays_whole_in_a_pipe(capsys):
    print_report(build_report({"compare": [outcome(True, policy="m" * 90)]}))
    assert "m" * 90 in capsys.readouterr().out
