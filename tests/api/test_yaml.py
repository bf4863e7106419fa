import pytest

from phoneyard.errors import InvalidTask
from phoneyard.tasks import load_tasks

LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LAUGHS, "too large"),
        ("[" * 100, "nested too deeply"),
        ("&a [*a]", "alias"),
        ("9" * 5000, "digits"),
    ],
    ids=["aliases", "nesting", "cycle", "integer"],
)
def test_a_task_file_that_would_blow_up_is_refused(text, cause):
    with pytest.raises(InvalidTask, match=cause):
        load_tasks({"tasks.yaml": text})
