"""The names exported here are the public API; every submodule is internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from splendor.api import Game, IllegalMove, load, save
    from splendor.storage.errors import SaveError

__all__ = ["Game", "IllegalMove", "SaveError", "load", "save"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Importing the API reads content files, which must wait until `__main__` can report a damaged one."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from splendor import api
        from splendor.storage.errors import SaveError

        return SaveError if name == "SaveError" else getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
