"""Show me: the likely continuation of a move, played out on a table of its own."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from splendor.ai.coach.continuation import Continuation, continuation, guess
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Move, Reserve
from splendor.engine.pieces import Noble
from splendor.engine.view import View
from splendor.play.match.match import Match
from splendor.play.modes.commands import Builtin, Command
from splendor.play.modes.mode import Jump, Mode, Next, Reply, Wait
from splendor.play.modes.table_extras import Message, TableExtras
from splendor.play.worker import Job
from splendor.storage.saves.record import Record, Seat, with_clock
from splendor.text import labels
from splendor.text.coach_reasons import shortened
from splendor.text.language import listed, tr, trc, trn
from splendor.text.moves import move_name


class Id(Enum):
    PAUSE = auto()
    STEP = auto()
    AGAIN = auto()
    OTHER_LINE = auto()
    COMPARE = auto()
    DONE = auto()


class ShowMe(Mode):
    """It has only the mover's view, so no real deck is here to be given away.

    `played` is the move of a game under review, and `others` are moves that are still only thought of.
    With a `first_label`, the first move need not be the best.
    """

    def __init__(
        self,
        view: View,
        seats: tuple[Seat, ...],
        nobles: tuple[Noble, ...],
        best: Move,
        played: Move | None = None,
        *,
        others: Sequence[Move] = (),
        start_with: Move | None = None,
        first_label: str = "",
    ) -> None:
        start, self._guessed = guess(view)
        self._game = Game(start, mid_turn=True)
        super().__init__(Match(Record(self._game, with_clock(seats, None)), library=None, human_seats=(start.seat,)))
        self.match.nobles = nobles
        self._view = view
        self._played = played
        self._first_label = first_label or trc("of a move", "Best")
        self._moves = moves = list(dict.fromkeys([best, *([played] if played else []), *others]))
        self._shown = moves.index(start_with or best)
        self._job: Job[Continuation] = Job(lambda stop: (continuation(view, move, stop) for move in moves))
        self._paused = False
        self._steps = 0  # Moves asked for one by one, while it is paused.
        self._begun = False
        self._latest = ""

    def wait(self) -> None:
        """For tools and tests: the window never waits."""
        self._job.wait()

    def prepare(self) -> None:
        """Every reply is in the continuation."""

    def next(self) -> Next:
        only_looking = tr("This is only a forecast. Go back to play.")
        if not self._begun:
            self._begun, self._game.cursor, self._latest = True, 0, ""
            return Jump(self._label(self._shown), move_name(self._view, self._moves[self._shown], self.match.court))
        if self._line is None:
            return Wait(only_looking, thinking=not self._job.done)
        if self._is_over or (self._paused and not self._steps):
            return Wait(only_looking)
        self._steps = max(0, self._steps - 1)
        move = self._line.steps[self._game.cursor].move
        self._latest = self._move_text(move)
        return Reply(move)

    def table_extras(self, settled: bool = True) -> TableExtras:
        ended = tr("The forecast has ended.") if self._is_over else ""
        label, icon = (trc("resume the forecast", "Go on"), "play") if self._paused else (trc("verb", "Pause"), "pause")
        commands: list[Builtin | Command] = [
            Command(Id.PAUSE, label, self._pause, icon, refusal=ended),
            Command(Id.STEP, trc("show one more move", "Step"), self._step, "right", refusal=ended),
            Command(Id.AGAIN, trc("play the forecast again", "Again"), self._again, "first"),
            Builtin.BACK,
        ]
        if len(self._moves) > 1:
            commands.append(Command(Id.OTHER_LINE, tr("Compare"), self._switch, "redo"))
        return TableExtras(commands, tr("Only a forecast"), message=self._message(settled), guessed_cards=self._guessed)

    def _message(self, settled: bool) -> Message:
        played = move_name(self._view, self._moves[self._shown], self.match.court)
        title = labels.within(self._label(self._shown), played)
        if self._line is None:
            return Message(title, tr("The forecast could not be worked out.") if self._job.done else tr("Thinking…"))
        if not (settled and self._is_over):
            return Message(title, self._latest or tr("Cards that nobody has seen yet are guessed, and marked so."))
        if len(self._moves) == 1:
            back = Command(Id.DONE, trc("leave this screen", "Back"), Builtin.BACK, primary=True)
            return Message(title, self._result(), [back])
        return Message(title, self._result(), [Command(Id.COMPARE, tr("Compare"), self._switch, primary=True)])

    @property
    def _line(self) -> Continuation | None:
        return self._job.answers[self._shown] if self._shown < len(self._job.answers) else None

    @property
    def _is_over(self) -> bool:
        return self._begun and self._line is not None and self._game.cursor == len(self._line.steps)

    def _label(self, index: int) -> str:
        if index == 0:
            return self._first_label
        return (
            trc("of a move", "Played")
            if self._moves[index] == self._played
            else trc("heads an alternative move", "Instead")
        )

    def _move_text(self, move: Move) -> str:
        view = replace(self.match.own_view(), seat=self.match.viewer)  # Only the viewer's hand is "your".
        name, said = shortened(self.match.names[view.to_move or 0]), move_name(view, move, self.match.court)
        if isinstance(move, Buy | Reserve) and view.card(move.card) in self._guessed:
            return tr("{name}: {move} (a guess)", name=name, move=said)
        # Translators: a player, and the name of their move.
        return tr("{name}: {move}", name=name, move=said)

    def _result(self) -> str:
        end, names = self._game.state, [shortened(name) for name in self.match.names]
        scores = listed(
            # Translators: one player's score and the points gained, in a list.
            tr("{points} (+{gain}) for {name}", name=name, points=now.points, gain=now.points - then.points)
            for name, now, then in zip(names, end.players, self._view.players, strict=True)
        )
        if end.outcome:
            winners = [names[seat] for seat in end.outcome.winners]
            if len(winners) > 1:
                shared = listed(winners)
                return tr("In this forecast {names} share the win. Points: {scores}", names=shared, scores=scores)
            return tr("In this forecast {name} wins. Points: {scores}", name=winners[0], scores=scores)
        if guesses := sum(card in self._guessed for player in end.players for card in player.cards):
            return trn(
                "Points, with {count} guessed card bought: {scores}",
                "Points, with {count} guessed cards bought: {scores}",
                guesses,
                scores=scores,
            )
        return tr("Likely points: {scores}", scores=scores)

    def _pause(self) -> None:
        self._paused = not self._paused

    def _step(self) -> None:
        self._paused, self._steps = True, self._steps + self._paused

    def _again(self) -> None:
        self._begun, self._paused, self._steps = False, False, 0

    def _switch(self) -> None:
        self._shown = (self._shown + 1) % len(self._moves)
        self._again()
