"""Kills adds and removals at random moments, and checks that the corpus stays whole.

python -m benchmarks.kills --kills 120
"""

import multiprocessing
import os
import random
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import click

from index.adding import add_files
from index.annotate import workers
from index.errors import StoreError
from index.removing import remove_corpus, remove_documents
from index.store import writer
from index.store.catalogue import corpus_exists, open_corpus
from index.store.checking import check_corpus
from index.store.corpus import Corpus

# Most are imports, which spend their time in commits where tagging spends it in spaCy.
ACTIONS = (*["add"] * 4, *["create", "remove documents"] * 2, "tag", "remove corpus")
_NAME = "victim"
_WORDS = "el banco sube los precios y la empresa vende más acero en otro mercado".split()
_FILES = 12

# Each document's letters, by its name
State = dict[str, str]


def trials(
    count: int, seed: int, folder: Path, actions: Sequence[str] = ACTIONS
) -> Iterator[tuple[str, str]]:
    """For each kill, the action and whether it came before, during or after its changes."""
    rng = random.Random(seed)
    seconds: dict[str, float] = {}
    while count:
        action = actions[count % len(actions)]
        files = Path(tempfile.mkdtemp(dir=folder))
        before, after = _prepare(action, files, rng)
        # Each action first runs to its end, beside a reader, to learn how long it takes.
        delay = rng.uniform(0, seconds[action]) if action in seconds else None
        killed, taken = _run(action, files, delay, before, after)
        seconds[action] = seconds.get(action, taken) if killed else taken
        state = _verify(action, files, before, after)
        if killed:
            count -= 1
            yield action, "before" if state == before else "after" if state == after else "during"


def _prepare(action: str, folder: Path, rng: random.Random) -> tuple[State, State]:
    if corpus_exists(_NAME):
        remove_corpus(_NAME)
    suffix = ".txt" if action == "tag" else ".vrt"
    names = [f"{i:02}{suffix}" for i in range(_FILES)]
    before = {} if action == "create" else _write(folder, names[::2], rng)
    if before:
        add_files([folder], _NAME, "es")
    if action == "remove corpus":
        return before, {}
    if action == "remove documents":
        return before, dict(list(before.items())[::2])
    return before, before | _write(folder, names[2:], rng)


def _write(folder: Path, names: Sequence[str], rng: random.Random) -> State:
    state = {}
    for name in names:
        is_raw = name.endswith(".txt")
        words = [w for _ in range(20 if is_raw else 400) for w in (*rng.sample(_WORDS, 9), ".")]
        words[0] = f"palabra{rng.randrange(10**6)}"  # so that the vocabulary grows too
        (folder / name).write_text((" " if is_raw else "\n").join(words), "utf-8")
        state[name] = "".join(words)
    return state


def _act(action: str, folder: Path) -> None:
    if action == "remove corpus":
        remove_corpus(_NAME)
    elif action == "remove documents":
        remove_documents(_NAME, list(open_corpus(_NAME).documents)[1::2])
    else:
        add_files([folder], _NAME, "es", check_language=False)


def _child(action: str, folder: Path, ready: Connection) -> None:
    writer._FLUSH_TOKENS = 1  # a commit for each document, so that many kills land in one
    if action == "tag":
        workers._JOB_SIZE, workers._MAX_WORKERS = 500, 1
    # A rehearsal, so that the kills do not land in imports.
    add_files(sorted(folder.iterdir())[:1], "rehearsal", "es", check_language=False)
    remove_corpus("rehearsal")
    ready.send(True)
    _act(action, folder)
    os._exit(0)  # a kill during the interpreter's slow exit would test nothing


def _run(
    action: str, folder: Path, delay: float | None, before: State, after: State
) -> tuple[bool, float]:
    context = multiprocessing.get_context("spawn")
    waiting, ready = context.Pipe()
    child = context.Process(target=_child, args=(action, folder, ready))
    child.start()
    assert waiting.poll(300), "the child did not start"
    started = time.monotonic()
    if delay is None:
        while child.is_alive():
            _query(action, before, after)
    else:
        time.sleep(delay)
        child.kill()
    taken = time.monotonic() - started
    child.join()
    assert child.exitcode != 1, "the child failed"
    return child.exitcode != 0, taken


def _query(action: str, before: State, after: State) -> None:
    """A reader beside the writer sees a whole corpus, or none if it is being made or removed."""
    with suppress(*[StoreError] * (action in ("create", "remove corpus"))):
        _assert_whole(_state(open_corpus(_NAME)), before, after)


def _verify(action: str, folder: Path, before: State, after: State) -> State:
    state = _state(check_corpus(_NAME)) if corpus_exists(_NAME) else {}
    _assert_whole(state, before, after)
    if action.startswith("remove"):
        assert state in (before, after), "a removal was left half done"
        return state
    report = add_files([folder], _NAME, "es", check_language=False)
    left = {name for name in after if state.get(name) != after[name]}
    assert {*report.added, *report.replaced} == left, "the rerun repeated or missed work"
    corpus = check_corpus(_NAME)
    assert _state(corpus) == after
    assert len(list(corpus.folder.glob("*.seg"))) == len(corpus.segments), "files were left over"
    return state


def _assert_whole(state: State, before: State, after: State) -> None:
    for name in {*state, *before, *after}:
        assert state.get(name) in (before.get(name), after.get(name)), f"{name} is not whole"


def _state(corpus: Corpus) -> State:
    state, start = {}, 0
    while start < corpus.size:
        _, end = corpus.bounds("documents", start)
        words = (token.word for token in corpus.sentence(start, end).tokens)
        state[corpus.document_at(start).name], start = "".join(words), end
    assert len(state) == len(corpus.documents), "a document is stored twice"
    return state


@click.command(help=__doc__)
@click.option("--kills", default=120, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(kills: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KWIC_HOME"] = folder
        outcomes = Counter(trials(kills, seed, Path(folder)))
    for (action, moment), count in sorted(outcomes.items()):
        print(f"{action:18}{moment:8}{count:4}")
    print(f"The corpus was whole after all {outcomes.total()} kills.")


if __name__ == "__main__":
    main()
