"""Lays out the whole screen: system bars, and the launcher or a page."""

from dataclasses import replace

from phoneyard_world.render import keyboard
from phoneyard_world.render.page import draw_page
from phoneyard_world.render.popups import popup, sheet, toast
from phoneyard_world.render.scene import CELL, Rect, Scene
from phoneyard_world.render.system.launcher import launcher
from phoneyard_world.render.system.overlays import overlay
from phoneyard_world.render.system.status import status_bar
from phoneyard_world.render.theme import Look, theme_for
from phoneyard_world.render.view import PageView, View

_SYSTEM_COLOR = "#1A73E8"


def lay_out(view: View, look: Look, aspect: float) -> Scene:
    look = replace(look, dark=view.settings.get(("secure", "ui_night_mode")) == "2")
    page = view.content if isinstance(view.content, PageView) else None
    system = theme_for(_SYSTEM_COLOR, look)
    theme = theme_for(page.app.color, look, page.app.theme) if page else system
    width, height = look.width, look.width * aspect
    scene = Scene(theme, view.offsets, width=width, height=height)
    floor = height - (keyboard.HEIGHT if page and page.focus else CELL)
    if isinstance(view.content, PageView):
        draw_page(scene, view.content, floor)
    else:
        icons = launcher(scene, view.content)
        scene.scroll(icons, Rect(0, 2 * CELL, width, floor - 2 * CELL), "body")
    status_bar(scene, view.settings, view.notices, scene.status_ink or theme.muted)
    if page and page.sheet:
        sheet(scene, page.sheet, floor)
    if page and page.focus:
        own = theme_for(_SYSTEM_COLOR, Look(dark=theme.dark)) if theme.design else theme
        keyboard.keyboard(scene, page.keys, own)
    scene.box(Rect(width / 2 - 54, height - 14, 108, 4), theme.muted, 2)
    if page and page.popup:
        popup(scene, page.popup)
    if view.overlay:
        overlay(scene, view.overlay)
    if view.toast:
        toast(scene, view.toast, floor - 2 * CELL)
    return scene
