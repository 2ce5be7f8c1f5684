"""The settings, by posted events."""


def test_the_music_has_a_switch_and_a_volume_of_its_own_which_are_remembered(launch):
    ui = launch()
    effects = ui.app.settings.muted, ui.app.settings.volume
    ui.click("Settings", "music false")
    ui.click_at(ui.pixel("music volume", across=0.99))
    ui.click("Done")
    settings = launch().app.settings
    assert (settings.music, settings.music_volume, (settings.muted, settings.volume)) == (False, 1, effects)
