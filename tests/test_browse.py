"""The app under Textual's pilot, with the real simplifier in a thread."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import kwic as api
from index.errors import ModelError, StoreError
from kwic.browser.app import Browser
from kwic.browser.background import Job, background_process
from kwic.browser.session import Session
from kwic.corpora import choose_corpus
from kwic.decisions.store import Decision, store, stored

TEXT = (
    "Nadie lo sabía. La planta local permitirá esquivar los aranceles. "
    "El arancel [red]sube[/red]. Otra empresa esquivó ayer una multa y un arancel."
)


class User:
    def __init__(self, pilot):
        self.pilot, self.press = pilot, pilot.press

    @property
    def screen(self):
        strips = self.pilot.app.screen._compositor.render_strips()
        return "\n".join(strip.text for strip in strips)

    async def sees(self, text):
        """Waits for it, since the work goes on in the background."""
        for _ in range(900):
            await self.pilot.pause()
            if text in self.screen:
                return
            await asyncio.sleep(0.05)
        pytest.fail(f"{text!r} is not in\n{self.screen}")


@pytest.fixture
def browse(add_text):
    add_text(TEXT)

    def run(script, *queries, executor=None, size=(80, 24), **settings):
        async def use(executor):
            session = Session(choose_corpus(), api.Selection(), api.Learner(), settings)
            app = Browser(session, executor, queries or ["arancel"], "corpus")
            async with app.run_test(size=size) as pilot:
                await script(User(pilot))

        with executor or ThreadPoolExecutor(1) as running:
            asyncio.run(use(running))

    return run


def test_a_review_reaches_the_export(browse, tmp_path):
    path = tmp_path / "starred.jsonl"

    async def script(user):
        await user.sees("→ evitar")
        assert all(key in user.screen for key in ("I know this word", "+- level", "q quit"))
        await user.press("o")
        await user.sees("Your decision, in this line: keep esquivar")
        await user.press("u", "a")
        await user.sees("Your decision, in this line: esquivar → evitar")
        await user.press("enter", *"pagar", "tab", "enter", "tab", "s")
        await user.sees("empresa [pagó]")
        await user.press("e", "ctrl+u", *str(path), "enter")
        await user.sees("Wrote")

    browse(script)
    assert json.loads(path.read_text("utf-8"))["simplified"].startswith("Otra empresa pagó ayer")
    assert [d.kind for d in stored()] == ["substitute", "substitute", "star"]


def test_without_older_decisions_the_export_is_still_what_is_shown(browse, tmp_path):
    store(Decision("known", "es", "esquivar", "esquivar"))
    path = tmp_path / "starred.jsonl"

    async def script(user):
        await user.sees("→ evitar")
        await user.press("enter", *"pagar", "enter", "s")
        await user.sees("[pagar]")
        await user.press("e", "ctrl+u", *str(path), "enter")
        await user.sees("Wrote")

    browse(script, decisions=False)
    assert "permitirá pagar" in json.loads(path.read_text("utf-8"))["simplified"]


def test_a_step_that_could_not_be_undone_is_kept(add_text, monkeypatch):
    def locked(_):
        raise StoreError("locked")

    add_text(TEXT)
    session = Session(choose_corpus(), api.Selection(), api.Learner(), {})
    session.toggle(known := Decision("known", "es", "auge", "auge"))
    with monkeypatch.context() as patch:
        patch.setattr("kwic.browser.session.undo", locked)
        with pytest.raises(StoreError):
            session.undo()
    assert (session.undo(), stored()) == (known, [])


@pytest.mark.parametrize("key", ["n", "minus"])
def test_a_new_query_or_level_tries_again_after_a_failure(key, browse, monkeypatch):
    def interrupted(*_):
        raise ModelError("The download stopped.")

    async def script(user):
        await user.sees("The download stopped.")
        monkeypatch.setattr(Job, "simplify", working)
        await user.press(key)
        await user.sees("[evitar]")

    working = Job.simplify
    monkeypatch.setattr(Job, "simplify", interrupted)
    browse(script)


def test_knowing_and_starring_toggle_and_can_be_undone(browse):
    async def script(user):
        await user.sees("[evitar]")
        await user.press("k", "s")
        await user.sees("You know this word")
        assert "evitar]" not in user.screen
        await user.press("k", "s", "u")
        await user.sees("[evitar]")
        assert [d.kind for d in stored()] == ["star"]
        await user.press(*"uuuu")
        await user.sees("Nothing to undo")

    browse(script)
    assert not stored()


def test_level_query_sort_and_context(browse):
    async def script(user):
        await user.sees("[evitar]")
        await user.press("plus", "plus", "plus")
        await user.sees("for C2")
        assert "[evitar]" not in user.screen
        await user.press("c")
        await user.sees("Nadie lo sabía.")
        await user.press("escape", "r", "down", "down", "down", "enter")
        await user.sees("sort: L1")
        await user.sees("El arancel [red]sube[/red].")
        await user.press("slash", *"[pos=", "enter")
        await user.sees("ends too soon")
        await user.press("n")
        await user.sees("multa (2/3)")
        await user.press("n")
        await user.sees("No hits.")
        await user.press(*"aoksc", "enter", "tab", "left", "end")

    browse(script, "arancel", "multa", "zzz", size=(130, 30))
    assert not stored()


def test_lines_scroll_while_the_simplifier_is_busy(browse, add_text):
    add_text("Sube el arancel. " * 300)
    executor, release = ThreadPoolExecutor(1), threading.Event()
    executor.submit(release.wait)

    async def script(user):
        try:
            await user.sees("1 of 300")
            await user.press("end", "a")
            await user.sees("300 of 300")
            await user.sees("no simplified word here yet")
            await user.sees("Sube el arancel.")
            assert user.pilot.app.review.lines.line.cache_info().misses < 150
        finally:
            release.set()

    browse(script, executor=executor)


def test_the_word_stays_in_view_in_a_long_sentence(browse, add_text):
    add_text("El arancel sube, " + "el pan de la casa es bueno, " * 30 + "y hay que esquivar eso.")

    async def script(user):
        await user.sees("[evitar]")
        await user.press("enter", *"xyz")
        await user.sees("[xyz]")

    browse(script)


def test_a_failure_is_shown_and_the_app_goes_on(browse, tmp_path):
    async def script(user):
        await user.sees("1 of 3")
        await user.press("s", "e", "ctrl+u", *"deck.doc", "enter")
        await user.sees("Cannot tell the format")
        await user.sees("usable")

    (tmp_path / "empty").mkdir()
    browse(script, model=str(tmp_path / "empty"))


def test_the_background_process_gives_the_same_results(add_text):
    add_text(TEXT)
    job, lines = Job("test", api.Learner(), {}), list(api.search("arancel"))
    expected = job.simplify(lines)
    with background_process() as executor:
        assert executor.submit(job.simplify, lines).result() == expected


def test_browsing_needs_a_terminal(add_text, kwic):
    add_text(TEXT)
    assert "needs a terminal" in kwic("browse", "arancel", status=1).stderr
