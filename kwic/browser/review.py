"""The part of the app that stores things: the keys that act on the current word and line."""

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message

from index.errors import InputError, StoreError
from kwic.browser.detail import Detail
from kwic.browser.line_list import LineList
from kwic.browser.rendering import headword
from kwic.browser.session import Session
from kwic.decisions.stars import star_of
from kwic.decisions.store import Decision
from kwic.views.decisions import summary

if TYPE_CHECKING:
    from kwic.decisions.choices import Chooser


class Review(Vertical):
    """Actions raise what the user should be told, and the app shows it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "word(-1)"),
        Binding("right", "word(1)"),
        Binding("tab", "hard_word(1)"),
        Binding("shift+tab", "hard_word(-1)"),
        Binding("a", "accept(False)"),
        Binding("A", "accept(True)"),
        Binding("o", "restore(False)"),
        Binding("O", "restore(True)"),
        Binding("k", "know"),
        Binding("s", "star"),
        Binding("u", "undo"),
        # With priority a dialog opens before the next key is read, so fast typing loses nothing.
        Binding("enter", "choose", priority=True),
        Binding("slash", "app.ask", priority=True),
        Binding("e", "app.export", priority=True),
    ]

    class Decided(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def __init__(self, session: Session) -> None:
        self.session = session
        self.lines, self.detail = LineList(session), Detail(session)
        super().__init__(self.lines, self.detail)

    def sync(self) -> Detail:
        """A key may arrive before the message that the cursor has moved."""
        self.detail.show(self.lines.line(self.lines.cursor))
        return self.detail

    def action_word(self, step: int) -> None:
        self.detail.choose(self.sync().place + step)

    def action_hard_word(self, step: int) -> None:
        """Runs on through the lines, as far as they are simplified."""
        detail = self.sync()
        places = [i for i in detail.hard_places if (i - detail.place) * step > 0]
        while not places and detail.row and 0 <= self.lines.cursor + step < self.lines.total:
            self.lines.action_step(step)
            places = self.sync().hard_places
        if places:
            detail.choose(places[::step][0])

    async def action_choose(self) -> None:
        from kwic.browser.choosing import Choosing

        chooser = self._chooser()
        await Choosing(chooser, headword(chooser.target, self.session)).ask(self.app, self._store)

    def action_accept(self, always: bool) -> None:
        self._store(replace(self._chooser().current().decision, always=always))

    def action_restore(self, always: bool) -> None:
        self._store(replace(self._chooser().original().decision, always=always))

    def action_know(self) -> None:
        from kwic.decisions.choices import decision_about

        if word := self.sync().word:
            self.detail.choose(self.detail.place)  # the cursor stays, though it is no longer hard
            known = decision_about(word, self.session.corpus.lang, "known")
            decisions = self.session.standing.decisions
            self._store(
                known, *(d for d in decisions if (d.kind, d.lemma) == ("known", known.lemma))
            )

    def action_star(self) -> None:
        if line := self.sync().line:
            self._store(star_of(line, self.session.corpus.lang), *self.session.stars(line))

    def action_undo(self) -> None:
        undone = self.session.undo()
        nothing = "Nothing to undo in this session. `kwic decisions` lists earlier ones."
        self.post_message(self.Decided(f"Undid: {summary(undone)}" if undone else nothing))

    def _chooser(self) -> "Chooser":
        from kwic.decisions.choices import Chooser

        detail, session = self.sync(), self.session
        if not detail.row or not detail.word:
            raise InputError("There is no simplified word here yet.")
        if detail.word.entry.lemma in session.standing.known:
            raise InputError(f"You know '{detail.word.word}'. Press k to take that back.")
        if detail.place not in detail.hard_places:
            raise InputError(f"'{detail.word.word}' needs no change. Tab finds the next hard word.")
        return Chooser(detail.word, detail.row.own, session.standing, session.reviser)

    def _store(self, decision: Decision, *existing: Decision) -> None:
        try:
            self.session.toggle(decision, existing)
        except StoreError as error:  # a dialog's answer comes outside any action
            self.post_message(self.Decided(f"Not stored. {error}"))
            return
        done = "Removed" if existing else "Stored for always" if decision.always else "Stored"
        self.post_message(self.Decided(f"{done}: {summary(decision)}"))
