"""Builds a person's move from their clicks on the pieces."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from splendor.engine.moves import ChooseNoble, Move, Pass, Take
from splendor.engine.pieces import Card, Gem, Noble
from splendor.engine.refusals import Refusal
from splendor.engine.state import Phase
from splendor.play.match.draft import Draft
from splendor.storage.settings import Settings
from splendor.text.language import tr
from splendor.text.refusals import why_refused
from splendor.ui.shell.notices import Notices


class Composer:
    """`draft` is None when nobody may act, and then every click is answered with `why_not`."""

    def __init__(
        self, notices: Notices, settings: Settings, on_move: Callable[[Move], None], *, always_confirm: bool = False
    ) -> None:
        self.draft: Draft | None = None
        self.why_not = ""
        self._always_confirm = always_confirm
        self.notices = notices
        self._settings = settings
        self._on_move = on_move

    @property
    def acting(self) -> Draft | None:
        """The draft, if the turn's action is still to be chosen."""
        return self.draft if self.draft and self.draft.view.phase is Phase.ACTION else None

    @property
    def returning(self) -> Draft | None:
        return self.draft if self.draft and self.draft.view.phase is Phase.RETURN else None

    def play(self, move: Move) -> None:
        if self._may_act():
            with self._refusals():
                self._on_move(move)

    def confirm(self) -> None:
        if self.draft and (move := self.draft.move):
            self.play(move)

    def take_advice(self, move: Move) -> None:
        """Compose a suggested move. One that needs no confirming is simply played."""
        if isinstance(move, ChooseNoble | Pass):
            self.play(move)
        elif self.draft:
            self.draft.fill(move)

    def cancel(self) -> None:
        if self.draft:
            self.draft.clear()

    def click_pile(self, gem: Gem) -> None:
        if draft := self._may_act():
            wanted_pair = draft.gems == [gem] and draft.view.supply[gem] < draft.player.rules.pile_for_pair
            with self._refusals():
                draft.click_pile(gem)
                self.notices.sounds.play("chip")
                if wanted_pair:
                    needed = draft.player.rules.pile_for_pair
                    self.notices.say(
                        tr("That gem is put back. Two of a colour need a pile of {count} or more.", count=needed)
                    )
                self._confirm_unasked(draft)

    def put_back(self, gem: Gem) -> None:
        if self.draft and gem in self.draft.gems:
            self.draft.put_back(gem)
            self.notices.sounds.play("chip")

    def click_token(self, seat: int, gem: Gem) -> None:
        draft = self.returning
        if draft is None or seat != draft.view.seat:
            why = tr("Tokens are spent by buying a card, and given back only when you are over your limit.")
            self.notices.refuse(why)
            return
        with self._refusals():
            draft.click_held(gem)
            self.notices.sounds.play("chip")
            self._confirm_unasked(draft)

    def choose(self, *, card: Card | None = None, deck: int | None = None) -> None:
        if draft := self._may_act():
            with self._refusals():
                draft.choose(card=card, deck=deck)
                self.notices.sounds.play("click")

    def swap_payment(self, gem: Gem) -> None:
        if self.draft:
            with self._refusals():
                self.draft.swap_payment(gem)
                self.notices.sounds.play("gold")

    def click_noble(self, noble: Noble) -> None:
        if self.draft and self.draft.view.phase is Phase.NOBLE:
            self.play(ChooseNoble(noble.id))
        else:
            why = tr("A noble cannot be bought, but visits whoever owns the cards shown. Tokens do not count.")
            self.notices.refuse(why)

    def _confirm_unasked(self, draft: Draft) -> None:
        asks = self._settings.confirm_moves or self._always_confirm
        if not asks and draft.is_ready and not (isinstance(draft.move, Take) and draft.can_grow):
            self.confirm()

    def _may_act(self) -> Draft | None:
        if self.draft is None:
            self.notices.refuse(self.why_not)
        return self.draft

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.notices.refuse(why_refused(refusal))
