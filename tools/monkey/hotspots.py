"""Checking that a hotspot tells a screen reader all that its role needs."""

from collections.abc import Iterator

from splendor.ui.shell.controls import Hotspot, Role
from tools.ui_driver import spelt


def faults_of(spot: Hotspot) -> Iterator[str]:
    if not spot.read_label().strip():
        yield f"unnamed: {spelt(spot.id)}"
    if spot.role is Role.OPTION and spot.state.chosen is None:
        yield f"neither chosen nor not: {spelt(spot.id)}"
    if spot.role in (Role.SLIDER, Role.SCROLL_BAR, Role.TEXT_FIELD) and spot.state.value is None:
        yield f"no value: {spelt(spot.id)}"
    if (spot.role in (Role.BUTTON, Role.OPTION, Role.TEXT_FIELD)) != (spot.on_click is not None):
        yield f"the role does not match what a click does: {spelt(spot.id)}"
