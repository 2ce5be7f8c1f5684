"""Everything kept on disk. Internal: the public names are `load`, `save` and `SaveError`, exported by `splendor`.

The window needs only a `library.Library`, which also leads to the settings, the statistics and the logs folder.
"""
