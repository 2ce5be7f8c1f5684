"""Runs the game on a desktop of its own, and uses it as a screen reader does: through AT-SPI, and nothing else.

The display and the buses are private, so a desktop that is in use neither sees nor hears any of it.
"""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from jeepney import DBusAddress, HeaderFields, MatchRule, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import DBusErrorResponse, unwrap_msg

T = TypeVar("T")
RETURN, ESCAPE, LEFT, RIGHT, DOWN = 0xFF0D, 0xFF1B, 0xFF51, 0xFF53, 0xFF54
_PATIENCE = 30.0  # Seconds. Only a failure waits this long.
_ASK_AGAIN = 3.0
_ATSPI, _PROPERTIES = "org.a11y.atspi.", "org.freedesktop.DBus.Properties"
_REGISTRY = "org.a11y.atspi.Registry"
_BY_KEYSYM = 3
_ROLES = {16: "dialog", 23: "frame", 27: "image", 29: "label", 39: "panel", 43: "button", 44: "radio button"}
_ROLES |= {51: "slider", 55: "table", 56: "cell", 62: "toggle button", 75: "application", 79: "entry", 90: "row"}
_PASSIVE = "label", "panel", "dialog", "frame", "application"
Address = tuple[str, str]


class _Unread(Exception):
    """A node told only part of itself, or nothing: a game that is just joining the bus can drop a question."""


def missing() -> str:
    """Why AT-SPI cannot be tried on this computer, or nothing."""
    has_bus = Path("/usr/share/dbus-1/services/org.a11y.Bus.service").exists()
    found = has_bus and shutil.which("dbus-daemon") and shutil.which("Xvfb")
    return "" if found else "AT-SPI needs Linux, with the packages xvfb, dbus and at-spi2-core"


@dataclass(frozen=True)
class Node:
    address: Address
    role: str
    name: str
    description: str
    children: tuple["Node", ...]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Reader:
    """`heard` has every announcement so far."""

    def __init__(self, bus: Any) -> None:
        self.heard: list[str] = []
        self._bus = bus
        self._focus: Address | None = None
        self._next_to_hear = 0
        self._known: dict[Address, tuple[str, str, str, list[Address]]] = {}
        self._events: deque[Any] = deque()
        for member in ("Announcement", "StateChanged", "PropertyChange", "ChildrenChanged"):
            rule = MatchRule(type="signal", interface=_ATSPI + "Event.Object", member=member)
            bus.send_and_get_reply(message_bus.AddMatch(rule))
            bus.filter(rule, queue=self._events)

    def until(self, find: Callable[[], T | None], what: str) -> T:
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            self._listen(0)
            with suppress(DBusErrorResponse, _Unread):  # A node went while it was being read.
                if found := find():
                    return found
            self._listen(0.05)
        raise TimeoutError(f"Waited in vain for {what}. Last heard: {self.heard[-5:]}")

    def hear(self, pattern: str, skipping: Node | None = None) -> str:
        """The next announcement that matches. Meanwhile the scene `skipping` is clicked, to hurry its animations."""

        def find() -> str | None:
            while self._next_to_hear < len(self.heard):
                text = self.heard[self._next_to_hear]
                self._next_to_hear += 1
                if re.search(pattern, text):
                    self._known.clear()  # The news of what else has changed may still be on its way.
                    return text
            if skipping:
                self.click(skipping)
            return None

        return self.until(find, f"the words {pattern!r}")

    def tree(self) -> Node:
        """The scene on top."""

        def read() -> Node | None:
            games = self._call((_REGISTRY, "/org/a11y/atspi/accessible/root"), "Accessible", "GetChildren")
            game = self._read(games)[0] if games else None
            return game.children[0].children[0] if game and game.children else None

        return self.until(read, "the game to appear")

    def find(self, name: str, description: str = "") -> Node:
        """The first control whose name starts with that pattern, and whose description has those words."""

        def look() -> Node | None:
            named = (node for node in self.tree().walk() if re.match(name, node.name) and node.role not in _PASSIVE)
            return next((node for node in named if description in node.description), None)

        return self.until(look, f"a control called {name!r}")

    def click(self, node: Node | str) -> None:
        """One that is named is looked for again if it has just gone."""
        if isinstance(node, str):
            self.until(lambda: self._press_control(self.find(node)), f"{node!r} to take a click")
        else:
            self._press_control(node)

    def caret(self, node: Node) -> int:
        return int(self._call(node.address, _PROPERTIES, "Get", "ss", _ATSPI + "Text", "CaretOffset")[1])

    def focus(self, node: Node) -> None:
        self._call(node.address, "Component", "GrabFocus")
        self.wait_for_focus(node)

    def wait_for_focus(self, node: Node) -> None:
        self.until(lambda: self._focus == node.address, f"the focus to reach {node.name!r}")

    def press(self, *keys: int | str) -> None:
        """X's key symbols, or letters to type."""
        keyboard = _REGISTRY, "/org/a11y/atspi/registry/deviceeventcontroller"
        for key in keys:
            for symbol in map(ord, key) if isinstance(key, str) else [key]:
                self._call(keyboard, "DeviceEventController", "GenerateKeyboardEvent", "isu", symbol, "", _BY_KEYSYM)

    def _press_control(self, node: Node) -> Node:
        self._call(node.address, "Action", "DoAction", "i", 0)
        return node

    def _call(
        self,
        at: Address,
        interface: str,
        method: str,
        signature: str | None = None,
        *body: object,
        wait: float = _PATIENCE,
    ) -> Any:
        name = interface if "." in interface else _ATSPI + interface
        message = new_method_call(DBusAddress(at[1], at[0], name), method, signature, body)
        return next(iter(unwrap_msg(self._bus.send_and_get_reply(message, timeout=wait))), None)

    def _read(self, addresses: Sequence[Address]) -> tuple[Node, ...]:
        return tuple(map(self._read_one, addresses))

    def _read_one(self, at: Address) -> Node:
        """As real readers do, it asks again only when an event says that a node has changed."""
        if at not in self._known:
            try:
                facts = self._call(at, _PROPERTIES, "GetAll", "s", _ATSPI + "Accessible", wait=_ASK_AGAIN)
                name, description, count = (facts[key][1] for key in ("Name", "Description", "ChildCount"))
            except (TimeoutError, KeyError) as error:
                raise _Unread from error
            children = self._call(at, "Accessible", "GetChildren") if count else []
            role = self._call(at, "Accessible", "GetRole")
            self._known[at] = _ROLES.get(role, str(role)), name, description, children
        role, name, description, children = self._known[at]
        return Node(at, role, name, description, self._read(children))

    def _listen(self, seconds: float) -> None:
        with suppress(TimeoutError):
            while True:
                self._note(self._bus.recv_until_filtered(self._events, timeout=seconds))
                seconds = 0

    def _note(self, event: Any) -> None:
        fields, (kind, is_set, _, (_, text), *_) = event.header.fields, event.body
        at = fields[HeaderFields.sender], fields[HeaderFields.path]
        if fields[HeaderFields.member] == "Announcement":
            self.heard.append(text)
        elif fields[HeaderFields.member] != "StateChanged":
            self._known.pop(at, None)
        elif kind == "focused" and is_set:
            self._focus = at


@contextmanager
def read_by_atspi(command: Sequence[str], home: Path) -> Iterator[Reader]:
    """Start the game, with its data in `home`, and a reader."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())  # Short enough for a socket's name.
        environment = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder, "LANG": "C.UTF-8"}
        environment |= {"GSETTINGS_BACKEND": "memory", "SPLENDOR_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        environment |= {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}

        def start(*words: str) -> subprocess.Popen[str]:
            process = subprocess.Popen(words, env=environment, stdout=subprocess.PIPE, text=True, process_group=0)
            stack.enter_context(process)
            stack.callback(_stop, process)
            return process

        def first_line(*words: str) -> str:
            output = start(*words).stdout
            assert output
            return output.readline().strip()

        environment["DISPLAY"] = ":" + first_line("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24")
        address = first_line("dbus-daemon", "--session", "--print-address", f"--address=unix:path={folder}/bus")
        environment["DBUS_SESSION_BUS_ADDRESS"] = address
        session = stack.enter_context(open_dbus_connection(address))
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        (accessibility,) = unwrap_msg(session.send_and_get_reply(new_method_call(launcher, "GetAddress")))
        for switch in ("IsEnabled", "ScreenReaderEnabled"):
            body = "org.a11y.Status", switch, ("b", True)
            session.send_and_get_reply(new_method_call(launcher.with_interface(_PROPERTIES), "Set", "ssv", body))
        reader = Reader(stack.enter_context(open_dbus_connection(accessibility)))
        start(*command)
        yield reader


def _stop(process: subprocess.Popen[str]) -> None:
    """With whatever it started."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
