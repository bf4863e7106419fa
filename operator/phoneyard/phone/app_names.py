"""Released checkpoints write an app's name, such as `Settings`, where a package is expected."""

from collections.abc import Callable, Mapping

from phoneyard.phone.actions import Action, CloseApp, OpenApp


def with_package(action: Action, apps: Callable[[], Mapping[str, str]]) -> Action:
    """The action with a package in place of a name that fits just one app.

    Args:
        apps: Gives each package's label, or an empty one where the phone does not tell.
    """
    if not isinstance(action, OpenApp | CloseApp) or "." in action.package:
        return action
    labels, name = apps(), _squashed(action.package)
    if not name or action.package in labels:
        return action
    last_parts = [p for p in labels if _squashed(p.rpartition(".")[2]) == name]
    fitting = [p for p, label in labels.items() if _squashed(label) == name] or last_parts
    return action.model_copy(update={"package": fitting[0]}) if len(fitting) == 1 else action


def _squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
