"""Leads a reference solution past the system: to the drawer, and out of interruptions."""

from phoneyard.phone import Action, Click, Point, Scroll, Wait
from phoneyard_world.engine.finder import SceneFinder


class Guide(SceneFinder):
    def find(self, label: str) -> Point | Scroll:
        device = self._device
        at_home = not (device.app_in_front() or device.overlay or device.in_drawer)
        in_drawer_only = label not in (app.name for app in device.variation.home)
        if at_home and in_drawer_only and label in (app.name for app in device.installed_apps()):
            return Scroll(points=((500, 750), (500, 300)))
        return super().find(label)

    def way_past_interruption(self) -> Action | None:
        overlay = self._device.overlay
        if not overlay or not overlay.unasked:
            return None
        if not overlay.buttons:
            return Wait()
        found = self.find(overlay.buttons[-1].label)
        return found if isinstance(found, Scroll) else Click(points=(found,))
