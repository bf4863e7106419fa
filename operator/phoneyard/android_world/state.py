"""The `PhoneState` of an emulator of which only pixels can be had."""

from typing import NoReturn

from phoneyard.errors import StateError


class HiddenState:
    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise StateError("AndroidWorld's server gives no shell, settings, databases or UI tree")

    foreground = focus_owner = launcher = nodes = open_app = _refuse
    get_setting = put_setting = shell = output = sql = query_file = _refuse
