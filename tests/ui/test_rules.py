"""The pages of the rules, and About."""

import pygame

from tests.support.screen import text


def test_every_page_of_the_rules_opens_and_rare_cases_are_set_apart(ui):
    ui.click("Rules")
    pages = set()
    for name in [name for name in ui.spots if name.startswith("page ")]:
        ui.click(name)
        pages.add(text(ui))
    assert len(pages) > 4
    assert any("Good to know" in page for page in pages)
    ui.press(pygame.K_ESCAPE)
    ui.click("About")
    assert "Night Court" in text(ui)


def test_the_rules_and_about_keep_to_our_own_world(ui):
    ui.click("About")
    read = [text(ui)]
    ui.click("Close", "Rules")
    for page in [name for name in ui.spots if name.startswith("page ")]:
        ui.click(page)
        read.append(text(ui))
    assert not [word for word in ("splendor", "merchant", "publish") if word in " ".join(read).lower()]
    assert "One gold pays for any one gem" in " ".join(read)
