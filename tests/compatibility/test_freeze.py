import subprocess

from compatibility.freeze import leaks, refusal
from compatibility.promises import broken
from compatibility.release import Release


def test_a_released_versions_fixtures_are_never_written_again(tmp_path):
    def git(*arguments):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", "-C", tmp_path, *who, *arguments], check=True, capture_output=True)

    git("init")
    git("commit", "--allow-empty", "--message=Start")
    folder = tmp_path / "1.2.3"
    assert refusal(folder, replace=False, repository=tmp_path) is None
    folder.mkdir()
    assert "--replace" in refusal(folder, replace=False, repository=tmp_path)
    assert refusal(folder, replace=True, repository=tmp_path) is None
    git("tag", "v1.2.3")
    assert "1.2.3 is released" in refusal(folder, replace=True, repository=tmp_path)


def test_fixtures_that_name_a_folder_of_the_machine_are_found(tmp_path):
    (tmp_path / "manifest.json").write_text(f'{{"base": "{tmp_path}/model"}}')
    assert f"manifest.json has {tmp_path}" in leaks(Release(tmp_path), tmp_path)


def test_additions_and_looser_limits_break_nothing():
    old = {"a": {"$least": 1, "$most": 5, "$choices": ["x"], "$required": ["p", "q"]}}
    looser = {"a": {"$least": 0, "$choices": ["x", "y"], "$required": ["p"]}, "b": {"$most": 1}}
    assert broken(old, looser) == []
    assert [line.split()[0] for line in broken(looser, old)] == [
        *("a.$least", "a.$choices", "a.$required", "a.$most", "b")
    ]
