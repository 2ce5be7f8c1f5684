"""Stands in for lock.h where there is no compiler. Python would not run faster on more threads, so one searches."""


def lock(flag: list[int]) -> None:
    assert not flag[0], "An uncompiled search must keep to one thread."
    flag[0] = 1


def unlock(flag: list[int]) -> None:
    flag[0] = 0


def give_way() -> None:
    """There is no other thread to give way to."""
