"""The rules of Splendor, event-sourced. Internal: the public names are those exported by `splendor`.

Nothing here touches pygame, files, the clock or the global random generator.
"""
