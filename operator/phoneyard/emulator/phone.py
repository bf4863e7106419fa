"""An emulator as its host sees it."""

from collections.abc import Callable, Sequence

from phoneyard.android import AdbPhone
from phoneyard.android.accounts import Accounts
from phoneyard.api.setup import App
from phoneyard.emulator.machine import Machine
from phoneyard.errors import PhoneLost, PhoneyardError
from phoneyard.phone import DEFAULT_IMAGE, ImageSpec, Observation
from phoneyard.tasks import Task


class EmulatorPhone(AdbPhone):
    """Each episode, and each holder, starts from the snapshot."""

    def __init__(
        self,
        id: str,
        machine: Machine,
        apps: Sequence[App],
        *,
        on_lease: Callable[[], object],
        on_failure: Callable[[PhoneyardError], object],
    ) -> None:
        """The two functions are called on the phone's thread."""
        accounts = Accounts()
        accounts.configure(apps)
        super().__init__(machine.device, id=id, facts=machine.facts, accounts=accounts)
        self._machine = machine
        self._on_lease = on_lease
        self._on_failure = on_failure
        self._failure = ""

    def hand_over(self, maintenance: bool) -> None:
        self._on_lease()

    def reset(
        self,
        task: str | Task,
        seed: int = 0,
        *,
        image: ImageSpec = DEFAULT_IMAGE,
        nodes: bool = False,
    ) -> Observation:
        # A task's id is about to be refused, which must not cost the holder its episode.
        if isinstance(task, Task):
            self.scrub()
        return super().reset(task, seed, image=image, nodes=nodes)

    def scrub(self) -> None:
        self.forget_episode()
        # Whatever logged an app out is about to be undone.
        self._accounts.restore({})
        if not self._failure:
            try:
                return self._machine.restore()
            except PhoneyardError as error:
                self._failure = f"{self.id} could not be restored: {error}"
                self._on_failure(PhoneLost(self._failure))
        raise PhoneLost(self._failure)
