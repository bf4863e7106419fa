"""The kinds, and how kubectl shows them."""

from phoneyard.api.device import PhoneDeviceSpec, PhoneDeviceStatus
from phoneyard.api.meta import Column, OwnerMetadata, Resource
from phoneyard.api.pool import MockAppPoolSpec, MockAppPoolStatus
from phoneyard.api.profile import PhoneProfileSpec
from phoneyard.api.quota import PhoneQuotaSpec
from phoneyard.api.rlrun import RLRunSpec
from phoneyard.api.run_status import RLRunStatus
from phoneyard.schema import Rule

_READY = '.status.conditions[?(@.type=="Ready")]'
_SUCCEEDED = '.status.conditions[?(@.type=="Succeeded")]'
_AGE = Column("Age", ".metadata.creationTimestamp", "date")


class PhoneDevice(Resource):
    """A physical phone. A node's agent creates one for each phone that it finds on USB."""

    namespaced = False
    short_names = ("phone", "phones")
    columns = (
        Column("Ready", f"{_READY}.status"),
        Column("State", ".status.state"),
        Column("Admitted", ".spec.admitted", "boolean"),
        Column("Model", ".status.model"),
        Column("Stand-in", ".status.standIn", "boolean"),
        Column("Node", ".status.node"),
        Column("Holder", ".status.holder"),
        _AGE,
        Column("Android", ".status.androidVersion", wide=True),
        Column("Serial", ".status.serial", wide=True),
        Column("USB", ".status.usb", wide=True),
        Column("Message", f"{_READY}.message", wide=True),
    )

    kind: str = "PhoneDevice"
    """The kind of resource."""
    spec: PhoneDeviceSpec = PhoneDeviceSpec()
    status: PhoneDeviceStatus = PhoneDeviceStatus()

    @property
    def namespaces(self) -> tuple[str, ...]:
        """Who may lease it: by its own spec, or else by the profiles that its agent has applied."""
        return self.status.namespaces if self.spec.namespaces is None else self.spec.namespaces

    def admits(self, namespace: str) -> bool:
        return namespace in self.namespaces or "*" in self.namespaces


class PhoneProfile(Resource):
    """Admission, namespaces, apps and upkeep for all the PhoneDevices that match a selector."""

    namespaced = False
    short_names = ("profile", "profiles")
    columns = (
        Column("Admit", ".spec.admit", "boolean"),
        Column("Namespaces", ".spec.namespaces"),
        _AGE,
    )

    kind: str = "PhoneProfile"
    """The kind of resource."""
    spec: PhoneProfileSpec


class MockAppPool(Resource):
    """A set of pods that host mock phones or emulators."""

    short_names = ("pool", "pools")
    scalable = True
    columns = (
        Column("Ready", f"{_READY}.status"),
        Column("Replicas", ".status.desiredReplicas", "integer"),
        Column("Available", ".status.readyReplicas", "integer"),
        Column("Phones", ".status.phones", "integer"),
        Column("Draining", ".status.drainingReplicas", "integer"),
        Column("State", f"{_READY}.reason"),
        _AGE,
        Column("Waiting-for", ".status.waitingFor", wide=True),
        Column("Message", f"{_READY}.message", wide=True),
    )

    kind: str = "MockAppPool"
    """The kind of resource."""
    metadata: OwnerMetadata
    spec: MockAppPoolSpec
    status: MockAppPoolStatus = MockAppPoolStatus()


class RLRun(Resource):
    """A whole experiment: demonstrations, SFT, RL on real and mock phones, and evaluation."""

    short_names = ("rlr",)
    columns = (
        Column("Stage", ".status.stage"),
        Column("Progress", ".status.progress"),
        Column("State", f"{_SUCCEEDED}.reason"),
        _AGE,
        Column("Results", ".status.results"),
        Column("Message", f"{_SUCCEEDED}.message", wide=True),
    )
    rules = (
        Rule(
            "spec.stages",
            "a stage that has succeeded cannot be edited, moved or removed: add a stage after it",
            "!has(oldSelf.status) || oldSelf.spec.stages.all(i, old, "
            "!oldSelf.status.stages.exists(s, s.name == old.name && s.state == 'Succeeded') || "
            "(i < size(self.spec.stages) && self.spec.stages[i] == old))",
        ),
        Rule(
            "spec.model",
            "it cannot be changed once a stage has used it: make a new run",
            "self.spec.model == oldSelf.spec.model || !has(oldSelf.status) || "
            "oldSelf.spec.stages.all(old, has(old.annotate) || "
            "has(old.collect) && !has(old.collect.checkpoint) || "
            "!oldSelf.status.stages.exists(s, s.name == old.name && has(s.done) && s.done > 0))",
        ),
    )

    kind: str = "RLRun"
    """The kind of resource."""
    metadata: OwnerMetadata
    spec: RLRunSpec
    status: RLRunStatus = RLRunStatus()


class PhoneQuota(Resource):
    """Limits on what its namespace may lease. The broker enforces them."""

    short_names = ("pq",)
    columns = (
        Column("Devices", ".spec.devices", "integer"),
        Column("Pool-phones", ".spec.poolPhones", "integer"),
        Column("Longest-lease", ".spec.longestLeaseSeconds", "integer"),
        Column("Highest-priority", ".spec.highestPriority", "integer"),
        _AGE,
    )

    kind: str = "PhoneQuota"
    """The kind of resource."""
    spec: PhoneQuotaSpec


KINDS: tuple[type[Resource], ...] = (PhoneDevice, PhoneProfile, MockAppPool, RLRun, PhoneQuota)
