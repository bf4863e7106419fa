"""MockAppPool: pods that host mock phones or emulators."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from phoneyard.api.meta import Status
from phoneyard.api.names import LabelKey, LabelValue, ObjectName, Unique
from phoneyard.api.pods import Quantity, Toleration
from phoneyard.api.pool_apps import MockApps
from phoneyard.api.setup import App, Preferences
from phoneyard.phone.observation import MAX_IMAGE_SIDE
from phoneyard.schema import Rule, Schema

MAX_REPLICAS = 1000
_IMAGE = "^[!-~]+$"

AndroidWorldProtocol = Literal["stock", "phonebuddy"]


class Screen(Schema):
    """The size at which phones are drawn, unless a caller asks for another."""

    rules = (
        Rule(
            "height",
            "a screen is 1.5 to 3 times as high as it is wide",
            "3 * self.width <= 2 * self.height && self.height <= 3 * self.width",
            lambda screen: 1.5 * screen.width <= screen.height <= 3 * screen.width,
        ),
    )

    width: int = Field(default=540, ge=1, le=MAX_IMAGE_SIDE)
    """In pixels."""
    height: int = Field(default=1200, ge=1, le=MAX_IMAGE_SIDE)
    """In pixels."""


class Runtime(Schema):
    """Where a pool's pods may run."""

    node_selector: dict[str, LabelValue] = Field(default_factory=dict, max_length=64)
    """Labels that a node must have."""
    tolerations: tuple[Toleration, ...] = Field(default=(), max_length=64)
    """Taints that a node may have."""


class WorldRuntime(Runtime):
    """Phoneyard's own mock apps, which need neither Android nor a browser."""

    phones_per_replica: int = Field(default=64, ge=1, le=10_000)
    """Phones in each pod."""
    screen: Screen = Screen()
    apps: tuple[MockApps, ...] = Field(default=(), max_length=64)
    """Your own apps, beside the built-in ones."""
    storage_secret_name: ObjectName = "phoneyard-storage"
    """The storage Secret with which a `uri` in `apps` is read."""
    interruptions: bool = False
    """Episodes meet seeded pop-ups and slow loading."""
    cpu: Quantity = "250m"
    """Requested for each pod, which runs a process for each core of it. There is no limit."""
    memory: Quantity | None = None
    """Requested for each pod. Left out: what its processes and phones need. There is no limit."""


class Kvm(Schema):
    """How a pod that is not privileged gets /dev/kvm."""

    resource: LabelKey = "devic.es/kvm"
    """What the cluster's device plugin calls it. The default suits generic-device-plugin, whose
    older releases say squat.ai/kvm. KubeVirt's is devices.kubevirt.io/kvm."""
    group: int | None = Field(default=None, ge=0, le=2**31 - 1)
    """The id of the group that owns /dev/kvm on the nodes, unless anyone may open it."""


class Recycle(Schema):
    """When a pod is replaced, since an emulator leaks memory. Its lease ends first."""

    after_leases: int = Field(default=100, ge=1)
    """It takes no more leases than this."""
    after_seconds: int = Field(default=6 * 3600, ge=60, le=365 * 24 * 3600)
    """It takes no lease after this long. Pods stop up to a tenth sooner, so not all at once."""


class EmulatorRuntime(Runtime):
    """One Android emulator in each pod. Every reset and scrub restores a snapshot of it."""

    image: str | None = Field(default=None, pattern=_IMAGE, max_length=512)
    """In place of the chart's images.emulator, such as one with another release of Android."""
    cores: int = Field(default=4, ge=1, le=64)
    """The guest's, and the CPU that the pod requests."""
    memory_mebibytes: int = Field(default=4096, ge=1536, le=65_536)
    """The guest's. The pod requests 2 GiB more."""
    kvm: Kvm = Kvm()
    apps: Annotated[tuple[App, ...], Unique("package")] = Field(default=(), max_length=64)
    """Installed before the snapshot is taken. One without a url must be in the image."""
    storage_secret_name: ObjectName = "phoneyard-storage"
    """The storage Secret with which s3:// addresses of apps are read."""
    preferences: Preferences = Preferences()
    boot_timeout_seconds: int = Field(default=600, ge=1, le=3600)
    """A pod whose Android has not booted by then is replaced."""
    recycle: Recycle = Recycle()


class AndroidWorldRuntime(Runtime):
    """One AndroidWorld server in each pod, with its emulator and tasks. Set `image` or `url`."""

    exactly_one_of = ("image", "url")

    image: str | None = Field(default=None, pattern=_IMAGE, max_length=512)
    """Built from AndroidWorld's Dockerfile. It runs as root, without privileges."""
    url: str | None = Field(default=None, pattern=r'^https?://[!"%->A-~]+$', max_length=512)
    """A server that runs elsewhere, in place of the image. The pool then has one pod at most."""
    protocol: AndroidWorldProtocol = "stock"
    """Step budgets, swipes, pauses and scoring. phonebuddy needs PhoneBuddy's patched server."""
    cpu: Quantity = "4"
    """Requested for the server and its emulator."""
    memory: Quantity = "8Gi"
    """Their limit."""
    kvm: Kvm = Kvm()
    boot_timeout_seconds: int = Field(default=1800, ge=1, le=3600)
    """A pod whose server has not set up its apps by then is replaced."""
    recycle: Recycle = Recycle()


class Autoscale(Schema):
    """Adds pods for requests that wait, and takes idle ones away, down to `replicas`."""

    max_replicas: int = Field(ge=1, le=MAX_REPLICAS)
    """The most pods. If `replicas` is higher, that wins."""
    idle_seconds: int = Field(default=300, ge=0, le=7 * 24 * 3600)
    """How long fewer pods must have been enough before any is taken away."""


class MockAppPoolSpec(Schema):
    """How many pods to run, and exactly one of `world`, `emulator` and `androidWorld`."""

    exactly_one_of = ("world", "emulator", "android_world")
    rules = (
        Rule(
            "replicas",
            "androidWorld.url names one server, so the pool has one pod at most",
            "!has(self.androidWorld) || !has(self.androidWorld.url) || (self.replicas <= 1"
            " && (!has(self.autoscale) || self.autoscale.maxReplicas <= 1))",
            lambda spec: not spec.shares_a_server or spec.max_replicas <= 1,
        ),
    )

    replicas: int = Field(default=1, ge=0, le=MAX_REPLICAS)
    """Pods, or with `autoscale` the fewest. One that is taken away waits for its leases to end."""
    autoscale: Autoscale | None = None
    max_surge: int = Field(default=1, ge=0, le=MAX_REPLICAS)
    """Extra pods during a rollout, draining ones included. With 0, one pod at a time goes first."""
    world: WorldRuntime | None = None
    emulator: EmulatorRuntime | None = None
    android_world: AndroidWorldRuntime | None = None

    @property
    def phones_per_replica(self) -> int:
        return self.world.phones_per_replica if self.world else 1

    @property
    def shares_a_server(self) -> bool:
        """Two pods at once would lease the same emulator twice."""
        return bool(self.android_world and self.android_world.url)

    @property
    def max_replicas(self) -> int:
        return max(self.replicas, self.autoscale.max_replicas if self.autoscale else 0)

    @property
    def capacity(self) -> int:
        """How many phones it has at its largest."""
        return self.max_replicas * self.phones_per_replica


class ScaleDown(Schema):
    """What autoscaling will do at the end of the idle period."""

    replicas: int
    """The most pods that have been needed in it."""
    since: datetime
    """When it began."""


class MockAppPoolStatus(Status):
    """What the operator sees."""

    desired_replicas: int = 0
    """Pods that it should have now."""
    replicas: int = 0
    """Pods that it has, without those that are draining."""
    updated_replicas: int = 0
    """Those of them that match the spec."""
    ready_replicas: int = 0
    """Those of them whose phones can be leased, whether or not they match the spec."""
    draining_replicas: int = 0
    """Pods that have been taken away, and have yet to stop."""
    phones: int = 0
    """Phones in the ready pods, leased or free."""
    scale_down: ScaleDown | None = None
    waiting_for: str | None = None
    """What scaling or a rollout waits for, such as the leases on a draining pod."""
    selector: str | None = None
    """The label selector of the pool's pods."""
