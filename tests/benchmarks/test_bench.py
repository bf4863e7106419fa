"""`make bench`, on a repository of made-up benchmarks, and how benchmarks report."""

import json
import re
import runpy
import subprocess
from argparse import Namespace

import pytest
from support.benchmarks import ROOT, load

main = runpy.run_path(str(ROOT / "scripts/bench.py"))["main"]
PROGRAMS = {
    "mute": "",
    "crashes": "raise RuntimeError",
    "grows": "print('| grown |'); raise SystemExit(1)",
    "soak": "print('| soaked |')",
    "works": r"print(r'| \1 new |')",
}


@pytest.fixture
def root(tmp_path):
    for folder in ("benchmarks", "docs"):
        (tmp_path / folder).mkdir()
    for name, program in PROGRAMS.items():
        (tmp_path / f"benchmarks/{name}.py").write_text(program)
    places = (f"About {name}.\n<!-- {name} -->\nold\n<!-- /{name} -->\n" for name in PROGRAMS)
    (tmp_path / "docs/benchmarks.md").write_text("".join(places))
    author = "-c", "user.name=test", "-c", "user.email=test@example.org"
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Start"]):
        subprocess.run(["git", *words], cwd=tmp_path, check=True, capture_output=True)
    return tmp_path


def places(root):
    page = (root / "docs/benchmarks.md").read_text()
    found = re.findall(r"About (\w+)\.\n<!-- \1 -->(.*?)<!-- /\1 -->", page, re.DOTALL)
    return {name: text.strip() for name, text in found}


def test_it_goes_down_the_page_past_failures_and_names_them(root):
    with pytest.raises(SystemExit, match=r"3 of 4 failed: mute crashes grows$"):
        main(root, [])
    found = places(root)
    assert found["crashes"] == found["mute"] == found["soak"] == "old"
    assert found["grows"].startswith("| grown |\n\n*Measured")
    stamp = r"\*Measured on 20\d\d-\d\d-\d\d at commit `\w+`, on \d+ cores? of .+, in 1 min\.\*"
    assert re.fullmatch(rf"\| \\1 new \|\n\n{stamp}", found["works"])


def test_it_runs_only_those_named_and_owns_up_to_uncommitted_code(root):
    main(root, ["soak"])
    (root / "benchmarks/soak.py").write_text("print('| again |')")
    main(root, ["soak"])
    found = places(root)
    assert re.fullmatch(r"\| again \|\n\n.* with changes, .*", found.pop("soak"))
    assert set(found.values()) == {"old"}


@pytest.mark.parametrize(("name", "cause"), [("wroks", "no benchmark"), ("new", "needs one place")])
def test_a_mistake_is_refused_before_anything_runs(root, capsys, name, cause):
    (root / "benchmarks/new.py").touch()
    with pytest.raises(SystemExit):
        main(root, ["works", name])
    assert cause in capsys.readouterr().err
    assert places(root)["works"] == "old"


def test_a_report_shows_missed_targets_and_exits_on_failures(capsys):
    it = load("harness/report")
    ratios = [it.Ratio("a", 5.25, at_least=6), it.Ratio("b", 1234.5, at_most=2000)]
    it.show(it.Report(ratios, {"ms": 2}, []), Namespace(json=False))
    assert capsys.readouterr().out.splitlines() == [
        "| Ratio | Measured | Target                 |",
        "| ----- | -------: | ---------------------- |",
        "| `a`   |     5.25 | At least 6: **missed** |",
        "| `b`   |    1,234 | At most 2000           |",
    ]
    with pytest.raises(SystemExit, match="1"):
        it.show(it.Report(ratios, {"ms": 2}, [], ["it grew"]), Namespace(json=True))
    assert json.loads(capsys.readouterr().out) == {
        "ratios": {"a": 5.25, "b": 1234.5},
        "figures": {"ms": 2, "failures": ["it grew"]},
    }
