"""What a run may say about the pods of a Job: their size, their place, and additions to them."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from phoneyard.api.names import LabelKey, LabelValue, ObjectName
from phoneyard.schema import Schema

_QUANTITY = r"^[0-9]{1,18}(\.[0-9]{1,9})?([mkMGT]|[KMGT]i)?$"
Quantity = Annotated[
    str,
    Field(pattern=_QUANTITY),
    # The server applies the pattern only to text, and the bounds only to a number.
    WithJsonSchema(
        {"x-kubernetes-int-or-string": True, "pattern": _QUANTITY, "minimum": 0, "maximum": 2**53}
    ),
]
Native = dict[str, Any]
"""A part of a pod as Kubernetes defines it. The API server checks it when the Job is made."""
_MAX_ITEMS = 64
_POWERS = {"m": -1, "": 0, "k": 1, "K": 1, "M": 2, "G": 3, "T": 4}


def amount_of(quantity: str) -> Decimal:
    """Of a `Quantity`: cores, or bytes."""
    number = quantity.rstrip("mkKMGTi")
    unit = quantity.removeprefix(number)
    power = _POWERS[unit.removesuffix("i")]
    return Decimal(number) * Decimal(1024 if unit.endswith("i") else 1000) ** power


class Toleration(Schema):
    """A taint that the pods put up with."""

    key: LabelKey | None = None
    """Left out: every taint."""
    operator: Literal["Equal", "Exists"] = "Equal"
    """Whether the taint must have `value`."""
    value: LabelValue | None = None
    """For Equal."""
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"] | None = None
    """Left out: every effect."""
    toleration_seconds: int | None = None
    """For NoExecute: how long a pod stays."""


class TemplateMetadata(Schema):
    """Of each pod."""

    labels: dict[str, LabelValue] | None = None
    """The operator's own cannot be replaced."""
    annotations: dict[str, str] | None = None
    """As in a pod."""


class Volume(Schema):
    """A volume of a kind that the `restricted` Pod Security level allows, and that has no token."""

    exactly_one_of = ("empty_dir", "config_map", "secret", "persistent_volume_claim", "ephemeral")

    name: ObjectName
    """What `volumeMounts` call it."""
    empty_dir: Native | None = None
    """As in a pod."""
    config_map: Native | None = None
    """As in a pod."""
    secret: Native | None = None
    """As in a pod."""
    persistent_volume_claim: Native | None = None
    """As in a pod."""
    ephemeral: Native | None = None
    """As in a pod."""


class Identity(Schema):
    """Whose files the pod's are."""

    run_as_user: int | None = Field(default=None, ge=1)
    """Never root."""
    run_as_group: int | None = Field(default=None, ge=0)
    """As in a pod."""
    fs_group: int | None = Field(default=None, ge=0)
    """As in a pod."""


class TemplateSpec(Schema):
    """The fields of a pod's spec that change neither its rights nor how it is restarted."""

    affinity: Native | None = None
    """As in a pod."""
    topology_spread_constraints: tuple[Native, ...] | None = Field(None, max_length=_MAX_ITEMS)
    """As in a pod."""
    scheduler_name: ObjectName | None = None
    """As in a pod."""
    runtime_class_name: ObjectName | None = None
    """As in a pod."""
    image_pull_secrets: tuple[Native, ...] | None = Field(None, max_length=_MAX_ITEMS)
    """As in a pod."""
    termination_grace_period_seconds: int | None = Field(default=None, ge=0)
    """As in a pod."""
    security_context: Identity | None = None
    volumes: tuple[Volume, ...] | None = Field(None, max_length=_MAX_ITEMS)
    """As in a pod."""


class TemplateContainer(Schema):
    """The pod's one container."""

    image: str | None = Field(default=None, min_length=1, max_length=512)
    """One that is built on Phoneyard's."""
    env: tuple[Native, ...] | None = Field(None, max_length=_MAX_ITEMS)
    """The operator's own variables cannot be replaced."""
    env_from: tuple[Native, ...] | None = Field(None, max_length=_MAX_ITEMS)
    """As in a container."""
    volume_mounts: tuple[Native, ...] | None = Field(None, max_length=_MAX_ITEMS)
    """As in a container."""
    resources: Native | None = None
    """As in a container. For other devices, or for limits that differ from requests."""


class PodTemplate(Schema):
    """Merged into the operator's pod: maps key by key with this one winning, and lists end to end.
    Only someone who may create pods in the namespace may set it."""

    metadata: TemplateMetadata | None = None
    spec: TemplateSpec | None = None
    container: TemplateContainer | None = None


class Pods(Schema):
    """The fields that every Job of a run has."""

    cpu: Quantity | None = None
    """Requested for each pod, such as 16 or 500m. There is no limit."""
    memory: Quantity | None = None
    """Requested for each pod, and its limit, such as 256Gi."""
    shared_memory: Quantity | None = None
    """The size of /dev/shm, which counts toward `memory`. Left out: all of it, if it has GPUs."""
    gpu_resource: LabelKey = "nvidia.com/gpu"
    """What the cluster's device plugin calls a GPU."""
    node_selector: dict[str, LabelValue] = Field(default_factory=dict, max_length=_MAX_ITEMS)
    """Labels that a node must have."""
    tolerations: tuple[Toleration, ...] = Field(default=(), max_length=_MAX_ITEMS)
    """Taints that a node may have."""
    priority_class_name: ObjectName | None = None
    """Of the pods. Being preempted costs them no retry."""
    queue_name: LabelValue | None = None
    """A Kueue LocalQueue. The Job is made suspended, and Kueue starts it."""
    frozen_seconds: int = Field(default=600, ge=60, le=86_400)
    """A pod is started again once a process of it has run no Python for this long. Raise it if
    reading or writing the model's files takes longer."""
    pod_template: PodTemplate | None = None
