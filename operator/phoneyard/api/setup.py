"""What is installed on an Android phone, and what a scrub takes it back to."""

from typing import Annotated

from pydantic import Field

from phoneyard.api.accounts import RateLimit, Readiness
from phoneyard.api.names import Unique
from phoneyard.schema import Rule, Schema

Package = Annotated[
    str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z][A-Za-z0-9_]*)+$", max_length=255)
]
SHARED_STORAGE = ("/sdcard", "/storage/emulated/0")
TEMPORARY_FILES = "/data/local/tmp"

_Url = Annotated[
    str,
    Field(
        pattern=r"^(s3://[a-z0-9][-a-z0-9.]+[a-z0-9]/[^\x00-\x1f\x7f]+|https?://[!-~]+)$",
        max_length=4096,
    ),
]
_Sha256 = Annotated[str, Field(pattern="^[0-9a-f]{64}$", max_length=64)]
# A name needs one character that is neither a dot nor a space. That rules out `.` and `..`, and
# what FAT-like storage would read as them, or as no name at all.
_NAME = r"[. ]*[^/. *?\x00-\x1f\x7f][^/*?\x00-\x1f\x7f]*"
_Folder = Annotated[
    str,
    Field(pattern=f"^({'|'.join((*SHARED_STORAGE, TEMPORARY_FILES))})(/{_NAME})+$", max_length=255),
]


class Apk(Schema):
    """One file of an app."""

    url: _Url
    """Where it is: s3://BUCKET/KEY, or an HTTP or HTTPS address."""
    sha256: _Sha256
    """The file's hash, in lower case."""


class App(Schema):
    """An app that the phone must have."""

    rules = (
        Rule(
            "sha256",
            "url and sha256 go together",
            "has(self.url) == has(self.sha256)",
            lambda app: (app.url is None) == (app.sha256 is None),
        ),
        Rule(
            "splits",
            "splits need the url of their base APK",
            "has(self.url) || size(self.splits) == 0",
            lambda app: app.url is not None or not app.splits,
        ),
    )

    package: Package
    """Its application id, such as org.example.shop."""
    url: _Url | None = None
    """Its APK: s3://BUCKET/KEY, or an HTTP or HTTPS address. Left out, the owner installs it."""
    sha256: _Sha256 | None = None
    """The APK's hash, in lower case. The app is kept at exactly this file."""
    splits: Annotated[tuple[Apk, ...], Unique("sha256")] = Field(default=(), max_length=32)
    """The other APKs of an app that comes in several."""
    permissions: Annotated[tuple[Package, ...], Unique()] = Field(default=(), max_length=64)
    """Runtime permissions that are granted, such as android.permission.CAMERA."""
    readiness: Readiness | None = None
    rate_limit: RateLimit | None = None

    @property
    def apks(self) -> tuple[Apk, ...]:
        """The base and then the splits. An app that the owner installs has none."""
        if self.url is None or self.sha256 is None:
            return ()
        return Apk(url=self.url, sha256=self.sha256), *self.splits


class Preferences(Schema):
    """Settings that suit a phone which nobody holds in their hand."""

    stay_awake: bool = True
    """The screen stays on while the phone has power."""
    animations: bool = False
    """Windows and transitions are animated, so that a screen takes longer to settle."""


class Setting(Schema):
    """One of Android's settings, and the value that it is kept at."""

    name: str = Field(pattern=r"^(global|secure|system)/\w[-\w.:]*$", max_length=128)
    """Its namespace and key, such as global/wifi_on."""
    value: str = Field(pattern=r"^[^\x00-\x1f]*$", max_length=1024)
    """As `settings get` prints it. The text "null" means that it is not set."""


class Scrub(Schema):
    """What is cleaned between one holder and the next, beyond what always is."""

    clear_packages: Annotated[tuple[Package, ...], Unique()] = Field(default=(), max_length=256)
    """Apps whose data is erased, logins included."""
    clear_folders: Annotated[tuple[_Folder, ...], Unique()] = Field(default=(), max_length=64)
    """Folders that are emptied. Each is below /sdcard, /storage/emulated/0 or /data/local/tmp."""
    clear_temporary_files: bool = False
    """All of /data/local/tmp is emptied, where adb's tools leave their files."""
    settings: Annotated[tuple[Setting, ...], Unique("name")] = Field(default=(), max_length=64)
    """More settings to put back. A value given here wins over the baseline's."""


class Baseline(Schema):
    """The phone as its owner left it, which a scrub takes it back to."""

    packages: tuple[str, ...] = ()
    """The apps that did not come with Android."""
    disabled_packages: tuple[str, ...] = ()
    """The packages that are disabled."""
    settings: dict[str, str] = Field(default_factory=dict)
    """The guarded settings, by namespace and key. The text "null" means that one is not set."""
    size: str | None = None
    """What `wm size` is overridden to."""
    density: str | None = None
    """What `wm density` is overridden to."""
    home: str | None = None
    """The activity that the Home key opens."""
