"""Keeps the keys that a later release has added to a file, when this release writes that file again."""

from typing import Any


def with_unknown(new: Any, old: Any, understood: Any) -> Any:
    """`new`, with every key of `old` that is missing from `understood`, which is what this release made of `old`.

    All three are plain JSON values. An object in a list is known by the value of its first key, such as an id.
    """
    if old == understood:
        return new
    if isinstance(new, dict) and isinstance(old, dict) and isinstance(understood, dict):
        known = {key: with_unknown(value, old.get(key), understood.get(key)) for key, value in new.items()}
        return known | {key: value for key, value in old.items() if key not in understood and key not in new}
    if all(isinstance(each, list) for each in (new, old, understood)) and len(old) == len(understood):
        before: dict[str, list[tuple[Any, Any]]] = {}
        for pair in zip(old, understood, strict=True):
            before.setdefault(_name(pair[1]), []).append(pair)
        return [with_unknown(item, *same.pop(0)) if (same := before.get(_name(item))) else item for item in new]
    return new


def _name(item: Any) -> str:
    return repr(next(iter(item.values()), None)) if isinstance(item, dict) else ""
