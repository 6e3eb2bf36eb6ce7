"""Small dialogs: a line to type, one of a few options, and a line's wider context."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widget import AwaitMount
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from kwic.api import Concordance
from kwic.corpora import origin
from kwic.views.concordance import in_context
from kwic.views.terminal import plain

Answer = TypeVar("Answer")

_CONTEXT_STEP = 3  # sentences on each side


def key_help(keys: Mapping[str, str]) -> Text:
    parts = (Text.assemble((key, "bold yellow"), f" {does}") for key, does in keys.items())
    return Text("  ").join(parts)


class Dialog(ModalScreen[Answer | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def ask(self, app: App[Any], then: Callable[[Answer], object]) -> AwaitMount:
        def answered(answer: Answer | None) -> None:
            if answer:
                then(answer)

        return app.push_screen(self, answered)


class Prompt(Dialog[str]):
    def __init__(self, question: str, hint: Callable[[str], str], answer: str = "") -> None:
        super().__init__()
        self._question, self._hint, self._answer = question, hint, answer

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = self._question
            yield Input(self._answer, compact=True)
            yield Static(plain(self._hint(self._answer), "dim"), id="hint")
            yield Static(key_help({"Enter": "go", "Esc": "cancel"}))

    def on_input_changed(self, event: Input.Changed) -> None:
        self.query_one("#hint", Static).update(plain(self._hint(event.value), "dim"))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value.strip() or None)


class Menu(Dialog[str]):
    def __init__(self, question: str, options: Mapping[str, str]) -> None:
        super().__init__()
        self._question, self._options = question, options

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = self._question
            options = (Option(plain(text), key) for key, text in self._options.items())
            yield OptionList(*options, compact=True)
            yield Static(key_help({"Enter": "choose", "Esc": "cancel"}))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_id)


class Context(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "widen"), Binding("q,enter", "dismiss")]

    def __init__(self, hit: Concordance) -> None:
        super().__init__()
        self._hit, self._sentences = hit, 0

    def compose(self) -> ComposeResult:
        document = self._hit.corpus.document_at(int(self._hit.hits.starts[0]))
        about = [f"{key}: {value}" for key, value in document.meta.items()]
        with Vertical(classes="dialog") as box:
            box.border_title = plain(origin(self._hit.corpus))
            with VerticalScroll():
                yield Static(id="text")
                yield Static(plain("\n".join([document.source, "  ".join(about)]), "cyan"))
            yield Static(key_help({"c": "wider", "↑↓": "scroll", "Esc": "back"}))

    def on_mount(self) -> None:
        self.action_widen()

    def action_widen(self) -> None:
        self._sentences += _CONTEXT_STEP
        self.query_one("#text", Static).update(next(in_context(self._hit.lines(self._sentences))))
