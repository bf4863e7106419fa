"""The state of a stand-in that lasts from one holder to the next, unless a scrub undoes it."""

from phoneyard.adb import ShellResult
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin.files import Files
from phoneyard_world.standin.installer import Installer
from phoneyard_world.standin.keyboards import Keyboards
from phoneyard_world.standin.packages import Packages
from phoneyard_world.standin.processes import Processes
from phoneyard_world.standin.screen import Screen
from phoneyard_world.standin.sh import Process

_DENSITY = 420


class System:
    def __init__(
        self, phone: MockPhone, files: Files, keyboards: Keyboards, screen: Screen
    ) -> None:
        self.packages = Packages(phone)
        self.installer = Installer(self.packages, files)
        self.processes = Processes(phone)
        self.density: str | None = None
        self.broken: dict[str, ShellResult] = {}
        """A command that starts with a key does nothing, and gives that answer, even a success."""
        self._phone = phone
        self._keyboards = keyboards
        self._screen = screen

    async def answer(self, process: Process) -> ShellResult | None:
        for start, answer in list(self.broken.items()):
            if " ".join(process.arguments).startswith(start):
                return answer
        for family in (self.packages.answer, self.processes.answer, self._settings):
            if (result := family(process)) is not None:
                return ShellResult(result.encode()) if isinstance(result, str) else result
        return await self.installer.answer(process)

    def _settings(self, process: Process) -> str | None:
        match process.arguments:
            case ["settings", "list", "global" | "secure" | "system" as namespace]:
                settings = self._phone.settings()
                settings["secure", "default_input_method"] = self._keyboards.current
                lines = (f"{key}={it}\n" for (of, key), it in settings.items() if of == namespace)
                return "".join(sorted(lines))
            case ["settings", "delete", "global" | "secure" | "system" as namespace, key]:
                return f"Deleted {int(self._phone.unset(namespace, key))} rows\n"
            case ["wm", "density"]:
                override = f"Override density: {self.density}\n" if self.density else ""
                return f"Physical density: {_DENSITY}\n{override}"
            case ["wm", "density", value] if value == "reset" or value.isdecimal():
                self.density = None if value == "reset" else value
                return ""
            case ["input", "keyevent", "KEYCODE_WAKEUP"]:
                self._screen.off = False
                return ""
            case ["wm", "dismiss-keyguard"]:
                # A stand-in never locks.
                return ""
        return None
