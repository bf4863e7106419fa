"""A model that scores episodes by a rubric, and votes."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from phoneyard.api.reward import Judge
from phoneyard.endpoint import Chat, EndpointError, Message
from phoneyard.endpoint.answers import read_answer
from phoneyard.phone import CheckResult, Episode, Verdict
from phoneyard.store.rubrics import RubricFolder
from phoneyard.tasks import Task
from phoneyard_trainer.concurrency import InThread
from phoneyard_trainer.reward import questions
from phoneyard_trainer.reward.questions import Criteria, Finding, Findings
from phoneyard_trainer.reward.reward import unscored

READINGS = 2
"""How many times a question is put, when the answer is not in the form that was asked for."""
KEPT_RUBRICS = 10_000

_Vote = tuple[Finding, ...]


class RubricJudge:
    def __init__(
        self,
        chat: Chat,
        model: str,
        spec: Judge,
        folder: RubricFolder,
        in_thread: InThread = asyncio.to_thread,
    ) -> None:
        """The criteria that it writes are kept in `folder`, for other workers and later starts."""
        self._chat = chat
        self._name = f"judge:{model}"
        self._spec = spec
        self._folder = folder
        self._in_thread = in_thread
        self._rubrics: dict[str, asyncio.Task[tuple[str, ...]]] = {}

    async def score(self, task: Task, episode: Episode) -> Episode:
        if episode.verdict.rubric is None or task.rubric is None:
            return episode
        episode = replace(episode, judged_by=self._name)
        try:
            criteria = episode.verdict.rubric or await self._criteria_of(episode.goal)
        except EndpointError as error:
            return unscored(episode, f"the judge wrote no rubric: {error}")
        question = questions.ask_for_findings(
            episode, criteria, max_screens=self._spec.max_screens, with_answer=task.rubric.question
        )
        ballots = [self._vote(question, len(criteria)) for _ in range(self._spec.votes)]
        verdict = _count(criteria, await asyncio.gather(*ballots))
        checks = episode.verdict.checks + verdict.checks
        verdict = replace(verdict, checks=checks).with_conduct_of(episode.verdict)
        return replace(episode, verdict=verdict)

    async def _criteria_of(self, goal: str) -> tuple[str, ...]:
        """Written once for each goal, so that the episodes of a group are held to the same."""
        writing = self._rubrics.pop(goal, None)
        if writing is None or (writing.done() and writing.exception()):
            writing = asyncio.create_task(self._find_criteria(goal))
        self._rubrics[goal] = writing
        if len(self._rubrics) > KEPT_RUBRICS:
            del self._rubrics[next(iter(self._rubrics))]
        return await asyncio.shield(writing)

    async def _find_criteria(self, goal: str) -> tuple[str, ...]:
        criteria: tuple[str, ...] = await self._in_thread(self._folder.rubric, self._name, goal)
        if not criteria:
            written = await self._write_criteria(goal)
            criteria = await self._in_thread(self._folder.propose_rubric, self._name, goal, written)
        return criteria

    async def _write_criteria(self, goal: str) -> tuple[str, ...]:
        for _ in range(READINGS):
            reply = await self._ask(questions.ask_for_criteria(goal))
            if written := read_answer(reply, Criteria):
                return written.criteria
        raise EndpointError(f"its reply lists no criteria: {reply[-200:]!r}")

    async def _vote(self, question: list[Message], criteria: int) -> _Vote | EndpointError:
        for _ in range(READINGS):
            try:
                reply = await self._ask(question)
            except EndpointError as error:
                return error
            if (found := read_answer(reply, Findings)) and len(found.findings) == criteria:
                return found.findings
        return EndpointError(f"its reply lacks a finding for each criterion: {reply[-200:]!r}")

    async def _ask(self, question: list[Message]) -> str:
        reply = await self._chat.complete(
            question, temperature=self._spec.temperature, max_tokens=self._spec.max_reply_tokens
        )
        return reply.text


def _count(criteria: Sequence[str], ballots: Sequence[_Vote | EndpointError]) -> Verdict:
    """Lost votes leave the episode unscored only if they could have changed the outcome."""
    votes = [ballot for ballot in ballots if isinstance(ballot, tuple)]
    lost = [ballot for ballot in ballots if isinstance(ballot, EndpointError)]
    ayes = sum(all(finding.met for finding in vote) for vote in votes)
    success = 2 * ayes > len(ballots)
    if not success and 2 * (ayes + len(lost)) > len(ballots):
        return Verdict(scored=False, reason=f"the judge failed: {lost[0]}")
    checks = tuple(map(_check, criteria, zip(*votes, strict=True)))
    return Verdict(
        scored=True,
        success=success,
        progress=fmean(finding.met for vote in votes for finding in vote),
        checks=checks,
        reason=f"{ayes} of {len(votes)} votes found every criterion met",
    )


def _check(criterion: str, findings: Sequence[Finding]) -> CheckResult:
    reasons = (f"{'met' if each.met else 'not met'}: {each.reason}" for each in findings)
    passed = 2 * sum(each.met for each in findings) > len(findings)
    return CheckResult(criterion, passed, "\n".join(reasons))
