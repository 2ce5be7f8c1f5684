"""The game's data files and their loaders. Internal. Sentences in them are translated where they are shown."""
