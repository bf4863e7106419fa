"""The programs on a stand-in: Android's, in the forms that Phoneyard and its example tasks use."""

import shlex

from phoneyard.adb import ShellResult
from phoneyard.phone import CloseApp, OpenApp
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin import content, formats
from phoneyard_world.standin.files import Files
from phoneyard_world.standin.hardware import Hardware
from phoneyard_world.standin.identity import Identity
from phoneyard_world.standin.input import Input
from phoneyard_world.standin.keyboards import Keyboards
from phoneyard_world.standin.private import PrivateFiles
from phoneyard_world.standin.screen import Screen
from phoneyard_world.standin.sh import Process
from phoneyard_world.standin.system import System
from phoneyard_world.standin.toybox import Toybox

_NAMESPACES = ("global", "secure", "system")
_LAUNCHER = "android.intent.category.LAUNCHER"
_MAIN = "android.intent.action.MAIN"
# On a phone these settings only mirror a service, so a task changes them through that service.
_SWITCHES = {
    "svc wifi enable": ("global", "wifi_on", "1"),
    "svc wifi disable": ("global", "wifi_on", "0"),
    "svc data enable": ("global", "mobile_data", "1"),
    "svc data disable": ("global", "mobile_data", "0"),
    "svc bluetooth enable": ("global", "bluetooth_on", "1"),
    "svc bluetooth disable": ("global", "bluetooth_on", "0"),
    "cmd connectivity airplane-mode enable": ("global", "airplane_mode_on", "1"),
    "cmd connectivity airplane-mode disable": ("global", "airplane_mode_on", "0"),
    "cmd notification set_dnd priority": ("global", "zen_mode", "1"),
    "cmd notification set_dnd off": ("global", "zen_mode", "0"),
    "cmd uimode night yes": ("secure", "ui_night_mode", "2"),
    "cmd uimode night no": ("secure", "ui_night_mode", "1"),
}


class Programs:
    def __init__(self, phone: MockPhone, identity: Identity, files: Files) -> None:
        self.hardware = Hardware()
        self.screen = Screen(phone, identity, files)
        self.input = Input(phone, self.screen)
        self.keyboards = Keyboards(phone)
        self._identity = identity
        self._phone = phone
        self._files = files
        self.private = PrivateFiles(files)
        self.system = System(phone, files, self.keyboards, self.screen)
        self._providers = content.Providers(phone.state)

    async def execute(self, process: Process) -> ShellResult:
        if answer := await self.system.answer(process):
            return answer
        if process.arguments[0] == "screencap":
            return await self.screen.capture(process)
        for family in (
            self._identity.answer,
            self.hardware.answer,
            self.screen.answer,
            self.input.answer,
            self.keyboards.answer,
            self._apps,
            self._system,
        ):
            if (result := family(process)) is not None:
                return ShellResult(result.encode()) if isinstance(result, str) else result
        if result := await self.private.answer(process):
            return result
        unknown = f"/system/bin/sh: {shlex.join(process.arguments)}: not found on a stand-in"
        return await Toybox(self._files, process).run() or _failed(unknown, 127)

    def _apps(self, process: Process) -> ShellResult | str | None:
        phone = self._phone
        match process.arguments:
            case ["monkey", "-p", package, "-c", category, *_, "1"] if category == _LAUNCHER:
                if package not in phone.packages():
                    return ShellResult(
                        b"** No activities found to run, monkey aborted.\n", b"", 252
                    )
                phone.act(OpenApp(package=package))
                # Android's releases the rotation lock as it exits, whoever set it.
                phone.state.put_setting("system", "accelerometer_rotation", "1")
                return "Events injected: 1\n"
            case ["am", "start", *_, "-n", activity]:
                started = f"Starting: Intent {{ cmp={activity} }}\n"
                if (package := activity.partition("/")[0]) not in phone.packages():
                    missing = f"Error type 3\nError: Activity class {{{activity}}} does not exist."
                    return ShellResult(started.encode(), f"{missing}\n".encode())
                phone.act(OpenApp(package=package))
                return started
            case ["am", "force-stop", package]:
                if package in phone.packages():
                    phone.act(CloseApp(package=package))
                return ""
            case ["pm", "clear", package]:
                if package in content.PACKAGES:
                    self._providers.clear(package)
                elif package in phone.packages():
                    phone.clear(package)
                else:
                    return _failed("Failed")
                return "Success\n"
            case ["cmd", "package", "query-activities", "--brief", "-a", action, "-c", category]:
                if (action, category) == (_MAIN, _LAUNCHER):
                    return formats.activities(phone.packages())
            case ["cmd", "package", "resolve-activity", "--brief", "-a", action, "-c", category]:
                if (action, category) == (_MAIN, "android.intent.category.HOME"):
                    return (
                        "priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true"
                        f"\n{phone.state.launcher()}/.Launcher\n"
                    )
            case ["appops", "set", "com.android.shell", "WRITE_SMS", "allow"]:
                self._providers.may_write_sms = True
                return ""
            case ["content", verb, *options]:
                return self._providers.call(verb, options)
        return None

    def _system(self, process: Process) -> str | None:
        state = self._phone.state
        match process.arguments:
            case ["settings", "get", namespace, key] if namespace in _NAMESPACES:
                value = state.get_setting(namespace, key)
                return "null\n" if value is None else f"{value}\n"
            case ["settings", "put", namespace, key, value] if namespace in _NAMESPACES:
                state.put_setting(namespace, key, value)
                return ""
            case ["svc" | "cmd", *_] if switch := _SWITCHES.get(" ".join(process.arguments)):
                state.put_setting(*switch)
                return ""
        return None


def _failed(message: str, status: int = 1) -> ShellResult:
    return ShellResult(stderr=f"{message}\n".encode(), status=status)
