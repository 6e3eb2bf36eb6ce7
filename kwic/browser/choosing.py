"""The dialog in which a change is accepted, replaced or taken back."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Input, OptionList, Static

from kwic.browser.dialogs import Dialog, key_help
from kwic.browser.rendering import picked_row, sentence
from kwic.decisions.choices import Choice, Chooser
from kwic.decisions.store import Decision
from kwic.views.marking import mark_simplified
from kwic.views.terminal import plain

_LONGEST_TEXT = 200
_ROWS_ABOVE = 3  # of a long sentence, above the word in the preview
_KEYS = {"↑↓": "choose", "Tab": "this line or always", "Enter": "take it", "Esc": "cancel"}


class Choosing(Dialog[Decision]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("tab,shift+tab", "switch_reach"),
    ]

    def __init__(self, chooser: Chooser, heading: Text) -> None:
        super().__init__()
        self._chooser, self._heading = chooser, heading
        self._choices: list[Choice] = []
        self._always = False

    def compose(self) -> ComposeResult:
        options = OptionList(compact=True)
        options.can_focus = False
        with Vertical(classes="dialog"):
            yield Static(self._heading)
            yield options
            yield Input(placeholder="or type your own", max_length=_LONGEST_TEXT, compact=True)
            yield Static(id="preview")
            yield Static(id="reach")
            yield Static(key_help(_KEYS))

    def on_mount(self) -> None:
        self._offer("")
        self._show_reach()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._offer(event.value)

    def _offer(self, typed: str) -> None:
        self._choices = self._chooser.typed(typed) if typed.strip() else self._chooser.offered()
        options = self.query_one(OptionList)
        options.set_options(map(self._label, self._choices))
        options.highlighted = 0 if self._choices else None

    def _label(self, choice: Choice) -> Text:
        about = {"original": "the original", "typed": "as typed: nothing is made to agree"}
        level = self._chooser.level_of(choice)
        return plain(choice.text) + plain(f"  {about.get(choice.decision.kind, level)}", "italic")

    def on_option_list_option_highlighted(self) -> None:
        if choice := self._highlighted():
            preview = sentence(mark_simplified, choice.result, (), self._chooser.target.span)
            console, shown = self.app.console, self.query_one("#preview", Static)
            width = self.query_one(".dialog").size.width or console.width
            top = max(0, picked_row(preview, console, width) - _ROWS_ABOVE)
            shown.update(Text("\n").join(preview.wrap(console, width)[top:]))

    def _highlighted(self) -> Choice | None:
        place = self.query_one(OptionList).highlighted
        return None if place is None else self._choices[place]

    def action_step(self, step: int) -> None:
        options = self.query_one(OptionList)
        (options.action_cursor_down if step > 0 else options.action_cursor_up)()

    def action_switch_reach(self) -> None:
        self._always = not self._always
        self._show_reach()

    def _show_reach(self) -> None:
        line, always = ("( )", "(•)") if self._always else ("(•)", "( )")
        self.query_one("#reach", Static).update(plain(f"{line} for this line   {always} always"))

    def on_input_submitted(self) -> None:
        if choice := self._highlighted():
            self.dismiss(replace(choice.decision, always=self._always))

    def on_option_list_option_selected(self) -> None:
        self.on_input_submitted()
