"""The programs on a stand-in: Android's, in the forms that Phoneyard and its example tasks use."""

import shlex

from phoneyard.adb import ShellResult
from phoneyard.phone import CloseApp, OpenApp
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.render.paint import encode
from phoneyard_world.standin import content, formats
from phoneyard_world.standin.files import Files
from phoneyard_world.standin.identity import Identity
from phoneyard_world.standin.input import send_input
from phoneyard_world.standin.sh import Process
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
        self._identity = identity
        self._phone = phone
        self._files = files
        self._providers = content.Providers(phone.state)

    async def execute(self, process: Process) -> ShellResult:
        for family in (self._identity.answer, self._screen, self._apps, self._system):
            if (result := family(process)) is not None:
                return ShellResult(result.encode()) if isinstance(result, str) else result
        unknown = f"/system/bin/sh: {shlex.join(process.arguments)}: not found on a stand-in"
        return await Toybox(self._files, process).run() or _failed(unknown, 127)

    def _screen(self, process: Process) -> ShellResult | str | None:
        phone = self._phone
        match process.arguments:
            case ["input", *rest]:
                send_input(phone, rest)
                return ""
            case ["screencap"]:
                return ShellResult(formats.screencap(phone.pixels()))
            case ["screencap", "-p"]:
                return ShellResult(encode(phone.pixels(), "png"))
            case ["screencap", "-p", name]:
                self._files.write(process.path(name), encode(phone.pixels(), "png"))
                return ""
            case ["screencap", name] if name.endswith(".png"):
                return self._screen(process._replace(arguments=["screencap", "-p", name]))
            case ["dumpsys", "window"] | ["dumpsys", "window", "displays"]:
                return formats.window_displays(phone.state.foreground())
            case ["wm", "size"]:
                return f"Physical size: {phone.width}x{phone.height}\n"
            case ["uiautomator", "dump", *names] if len(names) <= 1:
                path = process.path(names[0] if names else "/sdcard/window_dump.xml")
                nodes, package = phone.state.nodes(), phone.state.foreground()
                xml = formats.hierarchy(nodes, package, phone.width, phone.height)
                self._files.write(path, xml)
                return f"UI hierchary dumped to: {path}\n"  # The spelling is Android's.
        return None

    def _apps(self, process: Process) -> ShellResult | str | None:
        phone = self._phone
        match process.arguments:
            case ["monkey", "-p", package, "-c", category, *_, "1"] if category == _LAUNCHER:
                if package not in phone.packages():
                    return ShellResult(
                        b"** No activities found to run, monkey aborted.\n", b"", 252
                    )
                phone.act(OpenApp(package=package))
                return "Events injected: 1\n"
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
            case ["pm", "list", "packages"]:
                packages = (*phone.packages(), *content.PACKAGES)
                return "".join(f"package:{package}\n" for package in packages)
            case ["cmd", "package", "query-activities", "--brief", "-a", action, "-c", category]:
                if (action, category) == (_MAIN, _LAUNCHER):
                    return formats.activities(phone.packages())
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
