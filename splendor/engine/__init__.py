"""The rules, event-sourced. Internal: the public names are those exported by `splendor`.

Nothing here touches pygame, files, the clock or the global random generator. It knows no deck by name, and gives
reasons that `splendor.text` puts into words.
"""
