import pytest

from phoneyard.report import agreements


def test_kappa_as_worked_out_by_hand():
    counts = {(True, True): 20, (True, False): 5, (False, True): 10, (False, False): 15}
    verdicts = [("judge:wise", *pair) for pair, count in counts.items() for _ in range(count)]
    wise, verifier = agreements("eval", [("verifier", True, True), *verdicts])
    # They agree on 0.7, and by chance on 0.5 * 0.6 + 0.5 * 0.4 = 0.5.
    assert (wise.agreement, wise.kappa) == pytest.approx((0.7, 0.4))
    assert (wise.only_judge_success, wise.only_people_success) == (5, 10)
    assert (verifier.agreement, verifier.kappa) == (1, None)
