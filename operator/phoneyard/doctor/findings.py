"""Turns a survey into findings. No I/O."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from phoneyard.api import MockAppPool, PhoneDevice, RLRun
from phoneyard.api.rlrun import Environment
from phoneyard.controllers.pods import why_ended, why_stuck
from phoneyard.doctor.survey import Kind, Survey, Target
from phoneyard.kube import Object
from phoneyard.kube.objects import COMPONENT, condition_of, label_of, name_of

_EXAMPLES = 3

Level = Literal["ok", "note", "problem"]
Said = Iterator[tuple[Level, str]]


class Finding(NamedTuple):
    subject: str
    level: Level
    text: str


def diagnose(seen: Survey, targets: Sequence[Target] = ()) -> list[Finding]:
    """Of the farm's own parts, and then of these targets, or of everything in sight."""
    findings = [Finding("farm", *said) for said in _farm(seen)]
    everything = [
        Target(kind, each.metadata.name) for kind in get_args(Kind) for each in seen.of(kind) or ()
    ]
    for target in targets or [*everything, *seen.unreadable]:
        findings += (Finding(str(target), *said) for said in _target(seen, target))
    return findings


def _target(seen: Survey, target: Target) -> Said:
    objects = seen.of(target.kind)
    match next((each for each in objects or () if each.metadata.name == target.name), None):
        case PhoneDevice() as phone:
            yield from _phone(seen, phone)
        case MockAppPool() as pool:
            yield from _pool(seen, pool)
        case RLRun() as run:
            yield from _run(seen, run)
        case None if why := seen.unreadable.get(target):
            yield "problem", f"This version of Phoneyard {why}. Correct that, or upgrade."
        case None if objects is None:
            yield "problem", f"You may not list {target.kind}s, so it cannot be examined."
        case None:
            where = "" if target.kind == "phone" else f" in namespace {seen.namespace}"
            yield "problem", f"There is no such {target.kind}{where}."


def _farm(seen: Survey) -> Said:
    if seen.broker_failure:
        yield "problem", f"No new lease can be had: {seen.broker_failure}"
    elif seen.leases is not None:
        yield "ok", "The broker answers."
    for component in ("operator", "broker"):
        if trouble := _trouble(seen, component):
            yield "problem", trouble
    if seen.phones == []:
        if seen.system_pods is not None and not _pods(seen, "agent"):
            advice = "For USB phones, label their node phoneyard.dev/phones=true."
            yield "note", f"There are no phones, and no node runs the agent. {advice}"
        else:
            yield "note", "There are no phones. Plug one in, with USB debugging turned on."
    for pod in _pods(seen, "agent"):
        if not condition_of(pod, "Ready"):
            yield "problem", f"An agent is not ready: {_why_not_ready(pod)}."
    if seen.forbidden:
        yield (
            "note",
            f"You may not list {', '.join(sorted(seen.forbidden))}, so causes there are missed.",
        )


def _phone(seen: Survey, phone: PhoneDevice) -> Said:
    status, ready = phone.status, phone.status.condition("Ready")
    node = phone.spec.tcp.node_name if phone.spec.tcp else status.node
    agents = [pod for pod in _pods(seen, "agent") if pod["spec"].get("nodeName") == node]
    if ready is None:
        where = f"the agent of node {node}" if node else "an agent"
        advice = "Check that the agent runs there." if node else "Plug it in, or set spec.tcp."
        yield "problem", f"It has never been reported by {where}. {advice}"
        return
    if agents and not any(condition_of(pod, "Ready") for pod in agents):
        yield "problem", f"Its status may be stale: {_why_not_ready(agents[0])}."
    elif status.observed_generation < phone.metadata.generation:
        yield "problem", f"The agent of node {node} has not seen its latest spec. Is it running?"
    if not status.ready:
        yield "problem", f"{ready.reason}: {ready.message}"
        return
    yield "ok", f"Leased to {status.holder}." if status.holder else f"{ready.reason}."
    if not phone.admits(seen.namespace):
        yield "note", f"Namespace {seen.namespace} may not lease it: see its spec.namespaces."
    for app in status.withdrawn_apps:
        yield "problem", f"{app.package} is withdrawn: {app.reason}"


def _pool(seen: Survey, pool: MockAppPool) -> Said:
    yield from _unobserved(seen, pool)
    if ready := pool.status.condition("Ready"):
        yield "ok" if ready.status == "True" else "problem", f"{ready.reason}: {ready.message}"


def _run(seen: Survey, run: RLRun) -> Said:
    yield from _unobserved(seen, run)
    succeeded = run.status.condition("Succeeded")
    if succeeded is None:
        return
    stage = next((each for each in run.status.stages if each.name == run.status.stage), None)
    if stage is None or stage.state not in ("Waiting", "Failed"):
        said = f"{succeeded.reason}: {run.status.progress or succeeded.message}"
        yield "problem" if succeeded.status == "False" else "ok", said
        return
    yield "problem", f"Stage {stage.name} is {stage.state.lower()}. {stage.reason}: {stage.message}"
    if stage.state == "Failed":
        return
    for waiting in seen.queue or ():
        if waiting.holder.startswith(f"rlrun/{run.metadata.name}/"):
            yield "note", f"{waiting.holder} is number {waiting.position} in the queue."
    for spec in run.spec.stages:
        for name in spec.environments if spec.name == stage.name else ():
            yield from _environment(seen, run.spec.environment(name))


def _environment(seen: Survey, environment: Environment) -> Said:
    """What keeps a waiting stage from its phones."""
    needs = f"Environment {environment.name} needs"
    if wanted := environment.pool:
        for pool in seen.pools or ():
            if pool.metadata.name == wanted.name:
                for level, text in _pool(seen, pool):
                    if level == "problem":
                        yield level, f"{needs} pool/{wanted.name}. {text}"
        holders = Counter[str]()
        for lease in seen.leases or ():
            if lease.pool == wanted.name:
                holders[lease.holder] += len(lease.phones)
        for holder, count in holders.most_common(_EXAMPLES):
            yield "note", f"{holder} holds {count} of pool/{wanted.name}."
    elif environment.devices and seen.phones is not None:
        selector = environment.devices.selector
        phones = [phone for phone in seen.phones if selector.matches(phone.metadata.labels)]
        states = Counter(_standing(phone, seen.namespace) for phone in phones)
        counts = ", ".join(f"{count} {state}" for state, count in sorted(states.items()))
        count = environment.devices.count
        yield "note", f"{needs} {count} of the phones that match it: {counts or 'none does'}."
        for phone in [phone for phone in phones if not phone.status.ready][:_EXAMPLES]:
            for level, text in _phone(seen, phone):
                yield level, f"phone/{phone.metadata.name}: {text}"


def _standing(phone: PhoneDevice, namespace: str) -> str:
    if phone.status.ready and not phone.admits(namespace):
        return "for other namespaces"
    return phone.status.state or "unreported"


def _unobserved(seen: Survey, resource: MockAppPool | RLRun) -> Said:
    if resource.status.observed_generation < resource.metadata.generation:
        cause = _trouble(seen, "operator") or "If this lasts, read the operator's log."
        yield "problem", f"The operator has not acted on its latest spec. {cause}"


def _trouble(seen: Survey, component: str) -> str:
    pods = _pods(seen, component)
    if seen.system_pods is None or any(condition_of(pod, "Ready") for pod in pods):
        return ""
    return f"The {component} is down: {_why_not_ready(pods[0]) if pods else 'it has no pod'}."


def _pods(seen: Survey, component: str) -> list[Object]:
    return [pod for pod in seen.system_pods or () if label_of(pod, COMPONENT) == component]


def _why_not_ready(pod: Object) -> str:
    for container in pod.get("status", {}).get("containerStatuses", []):
        for state in (container.get("state", {}), container.get("lastState", {})):
            if "terminated" in state:
                return why_ended(pod | {"status": {"containerStatuses": [{"state": state}]}})
    stuck = why_stuck([pod])
    return stuck.message if stuck else f"pod {name_of(pod)} is not ready"
