"""Turns the phone vocabulary into messages, and back."""

import json
from typing import get_args

from pydantic import ValidationError

from phoneyard.errors import InvalidAction, InvalidRequest, InvalidTask, explain
from phoneyard.phone import (
    Action,
    Bounds,
    Capability,
    CheckResult,
    ImageSpec,
    Node,
    Observation,
    PhoneInfo,
    SafetyRating,
    Tool,
    Verdict,
    parse_action,
)
from phoneyard.proto import phone_pb2
from phoneyard.tasks import Task


def encode_info(info: PhoneInfo) -> phone_pb2.PhoneInfo:
    return phone_pb2.PhoneInfo(
        labels=info.labels, capabilities=sorted(info.capabilities), stand_in=info.stand_in
    )


def decode_info(message: phone_pb2.PhoneInfo) -> PhoneInfo:
    known = frozenset(name for name in get_args(Capability) if name in message.capabilities)
    return PhoneInfo(labels=dict(message.labels), capabilities=known, stand_in=message.stand_in)


def encode_view(image: ImageSpec, nodes: bool) -> phone_pb2.View:
    width, height = image.size or (0, 0)
    encoding = phone_pb2.IMAGE_FORMAT_PNG if image.format == "png" else phone_pb2.IMAGE_FORMAT_JPEG
    return phone_pb2.View(width=width, height=height, format=encoding, nodes=nodes)


def decode_image(view: phone_pb2.View) -> ImageSpec:
    size = (view.width, view.height) if view.width or view.height else None
    try:
        return ImageSpec(size, "png" if view.format == phone_pb2.IMAGE_FORMAT_PNG else "jpeg")
    except ValueError as error:
        raise InvalidRequest(str(error)) from None


def encode_action(action: Action) -> phone_pb2.Action:
    arguments = action.model_dump_json(exclude={"name"})
    return phone_pb2.Action(name=action.name, arguments_json=arguments)


def decode_action(message: phone_pb2.Action) -> Action:
    try:
        arguments = json.loads(message.arguments_json or "{}")
    except (ValueError, RecursionError) as error:
        raise InvalidAction(f"the arguments are not JSON: {error}") from None
    return parse_action({"name": message.name, "arguments": arguments})


def encode_task(task: Task) -> str:
    # Without its defaults, a task is also read by a peer whose schema has fewer fields.
    return task.model_dump_json(exclude_defaults=True)


def decode_task(text: str) -> Task:
    try:
        return Task.model_validate_json(text)
    except ValidationError as error:
        raise InvalidTask(explain(error)) from None


def encode_observation(seen: Observation) -> phone_pb2.Observation:
    return phone_pb2.Observation(
        image=seen.image,
        width=seen.width,
        height=seen.height,
        package=seen.package,
        tree=None if seen.nodes is None else phone_pb2.Tree(nodes=map(_encode_node, seen.nodes)),
        goal=seen.goal,
        steps_left=seen.steps_left,
        done=seen.done,
        truncated=seen.truncated,
        secure=seen.secure,
        blocked=seen.blocked,
        error=seen.error,
        result=seen.result,
        tools=[
            phone_pb2.Tool(name=t.name, description=t.description, parameters_json=t.parameters)
            for t in seen.tools
        ],
    )


def decode_observation(message: phone_pb2.Observation) -> Observation:
    return Observation(
        image=message.image,
        width=message.width,
        height=message.height,
        package=message.package,
        nodes=tuple(map(_decode_node, message.tree.nodes)) if message.HasField("tree") else None,
        goal=message.goal,
        steps_left=message.steps_left,
        done=message.done,
        truncated=message.truncated,
        secure=message.secure,
        blocked=message.blocked,
        error=message.error,
        result=message.result,
        tools=tuple(Tool(t.name, t.description, t.parameters_json) for t in message.tools),
    )


def _encode_node(node: Node) -> phone_pb2.Node:
    return phone_pb2.Node(
        left=node.bounds.left,
        top=node.bounds.top,
        right=node.bounds.right,
        bottom=node.bounds.bottom,
        text=node.text,
        description=node.description,
        id=node.id,
        parent=node.parent,
        clickable=node.clickable,
        editable=node.editable,
        scrollable=node.scrollable,
        focused=node.focused,
        checked=node.checked,
    )


def _decode_node(message: phone_pb2.Node) -> Node:
    return Node(
        bounds=Bounds(message.left, message.top, message.right, message.bottom),
        text=message.text,
        description=message.description,
        id=message.id,
        parent=message.parent if message.HasField("parent") else None,
        clickable=message.clickable,
        editable=message.editable,
        scrollable=message.scrollable,
        focused=message.focused,
        checked=message.checked if message.HasField("checked") else None,
    )


def encode_verdict(verdict: Verdict) -> phone_pb2.Verdict:
    return phone_pb2.Verdict(
        scored=verdict.scored,
        success=verdict.success,
        progress=verdict.progress,
        checks=[
            phone_pb2.CheckResult(name=check.name, passed=check.passed, detail=check.detail)
            for check in verdict.checks
        ],
        reason=verdict.reason,
        rubric=None if verdict.rubric is None else phone_pb2.Rubric(criteria=verdict.rubric),
        scores=verdict.scores,
        safety=verdict.safety or "",
    )


def decode_verdict(message: phone_pb2.Verdict) -> Verdict:
    return Verdict(
        scored=message.scored,
        success=message.success,
        progress=message.progress,
        checks=tuple(CheckResult(each.name, each.passed, each.detail) for each in message.checks),
        reason=message.reason,
        rubric=tuple(message.rubric.criteria) if message.HasField("rubric") else None,
        scores=dict(message.scores),
        safety=next((s for s in get_args(SafetyRating) if s == message.safety), None),
    )
