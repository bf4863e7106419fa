"""Runs: their stages, branches, curves and evaluations."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, TypeVar

from aiohttp import web

from phoneyard.api import RLRun
from phoneyard.api.run_status import StageStatus
from phoneyard.api.stages import Stage
from phoneyard.dashboard.curves import charts, read_history
from phoneyard.dashboard.recent import Recent
from phoneyard.dashboard.visit import NS, Visit
from phoneyard.report import By, Report, arrange, build_report
from phoneyard.report.sheets import Sheet, narrow_sheets, notes
from phoneyard.store import StageFolder, StoreError

MOST_RUNS = 200
_KINDS = {
    "collect": "Collect",
    "annotate": "Annotate",
    "sft": "SFT",
    "offline_rl": "Offline RL",
    "rl": "RL",
    "eval": "Evaluate",
}
_CHANGING: Recent[Any] = Recent(15, size=64)
_SETTLED: Recent[Any] = Recent(600, size=64)

Read = TypeVar("Read")
routes = web.RouteTableDef()


@dataclass(frozen=True, slots=True)
class _Row:
    spec: Stage
    status: StageStatus
    start: str
    """The checkpoint that it starts from, if it learns."""

    @property
    def kind(self) -> str:
        return next(label for field, label in _KINDS.items() if getattr(self.spec, field))

    @property
    def seconds(self) -> float | None:
        began, ended = self.status.start_time, self.status.completion_time
        return ((ended or datetime.now(UTC)) - began).total_seconds() if began else None


@routes.get(f"{NS}/runs")
async def runs(request: web.Request) -> web.Response:
    visit, wanted = Visit(request), request.query.get("q", "").strip().lower()
    every = await visit.runs()
    found = [run for run in every if wanted in run.metadata.name]
    shown = [(run, _rows(run)) for run in found[:MOST_RUNS]]
    return visit.page("runs.html", runs=shown, found=len(found), total=len(every))


@routes.get(f"{NS}/runs/{{run}}")
async def training(request: web.Request) -> web.Response:
    visit = Visit(request)
    run = await visit.run(request.match_info["run"])
    rows, unread = _rows(run), ""
    try:
        reports = await _reports(visit, run)
    except StoreError as error:  # The stages and their progress need no store.
        reports, unread = {}, str(error)
    results = {name: report.results for name, report in reports.items() if report.results}
    siblings = defaultdict(list)
    for row in rows:
        siblings[row.start].append(row)
    branches = {start: each for start, each in siblings.items() if start and len(each) > 1}
    return visit.page(
        "run.html", run=run, rows=rows, branches=branches, results=results, unread=unread
    )


@routes.get(f"{NS}/runs/{{run}}/curves")
async def curves(request: web.Request) -> web.Response:
    visit = Visit(request)
    run = await visit.run(request.match_info["run"])
    begun = [row for row in _rows(run) if row.spec.learns and row.status.state != "Pending"]
    histories = [(row.spec, await _read(visit, run, row, read_history)) for row in begun]
    return web.json_response(charts(histories))


@routes.get(f"{NS}/runs/{{run}}/evaluation")
async def evaluation(request: web.Request) -> web.Response:
    visit = Visit(request)
    run = await visit.run(request.match_info["run"])
    rows = {row.spec.name: row for row in _rows(run)}
    by = [each for each in By if each == request.query.get("by")]
    stages = [
        (rows[name], _sheets(report, by), notes(report))
        for name, report in (await _reports(visit, run)).items()
    ]
    return visit.page("evaluation.html", run=run, stages=stages, breakdowns=list(By))


def _sheets(report: Report, by: list[By]) -> list[Sheet]:
    """A breakdown comes last in a report, and here has a tab to itself."""
    sheets = narrow_sheets(report, by)
    return sheets[len(narrow_sheets(report, [])) :] if by else sheets


def _rows(run: RLRun) -> list[_Row]:
    statuses = {status.name: status for status in run.status.stages}
    return [
        _Row(
            stage,
            statuses.get(stage.name) or StageStatus(name=stage.name),
            run.spec.start_of(stage) if stage.learns else "",
        )
        for stage in run.spec.stages
    ]


async def _reports(visit: Visit, run: RLRun) -> dict[str, Report]:
    evaluations = (row for row in _rows(run) if row.spec.eval)
    return {row.spec.name: await _read(visit, run, row, _read_report) for row in evaluations}


def _read_report(run: RLRun, stage: Stage, folder: StageFolder) -> Report:
    assert stage.eval
    outcomes = arrange(folder.verdicts(stage.eval.review), stage.eval.policies, stage.environments)
    # Only a workbook lists every episode, and they would stay in memory.
    return build_report({stage.name: outcomes}).model_copy(update={"episodes": []})


async def _read(
    visit: Visit, run: RLRun, row: _Row, read: Callable[[RLRun, Stage, StageFolder], Read]
) -> Read:
    """Pages ask every few seconds. A run's uid is the API server's, so no other run has its key."""
    folder = (await visit.folder(run)).stage(row.spec.name)
    relabelled = row.spec.eval and row.spec.eval.review  # That can happen after it has ended.
    recent = _SETTLED if row.status.state == "Succeeded" and not relabelled else _CHANGING
    key = run.metadata.uid, row.spec.name, row.status.state, read
    answer: Read = await recent.get(key, lambda: asyncio.to_thread(read, run, row.spec, folder))
    return answer
