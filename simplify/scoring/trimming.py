"""Cuts a multilingual model to the scripts of our languages: half of its pieces are in others.

Text in those scripts is split as before.
"""

import json

import regex
import tokenizers
import torch
from wordfreq.language_info import get_language_info

from index.languages.lookup import language_codes
from simplify.scoring.network import Network
from simplify.scoring.tokenizer import Tokenizer


def trim(network: Network) -> None:
    """Only a SentencePiece vocabulary can lose pieces without changing how others are found."""
    old = network.tokenizer
    described = json.loads(old.backend.to_str())
    if described["model"]["type"] != "Unigram":
        return
    scripts = {"Common", "Inherited", *(get_language_info(c)["script"] for c in language_codes())}
    ours = regex.compile("[{}]+".format("".join(rf"\p{{Script={name}}}" for name in scripts)))
    vocabulary = described["model"]["vocab"]
    # The model and the tokenizer know their first special pieces by number, so those stay put.
    fixed = max(old.padding, *old.opening, *old.between, *old.closing, described["model"]["unk_id"])
    kept = [i for i, (text, _) in enumerate(vocabulary) if i <= fixed or ours.fullmatch(text)]
    described["model"]["vocab"] = [vocabulary[i] for i in kept]
    backend = tokenizers.Tokenizer.from_str(json.dumps(described))
    kept += range(len(vocabulary), network.model.config.vocab_size)  # pieces added after it
    network.tokenizer = Tokenizer(backend, kept.index(old.mask), old.padding)
    _keep_rows(network, kept)


def _keep_rows(network: Network, kept: list[int]) -> None:
    first, last = network.model.get_input_embeddings(), network.model.get_output_embeddings()
    tied = first.weight is last.weight
    first.weight = torch.nn.Parameter(first.weight[kept], False)
    last.weight = first.weight if tied else torch.nn.Parameter(last.weight[kept], False)
    if last.bias is not None:
        last.bias = torch.nn.Parameter(last.bias[kept], False)
    network.model.config.vocab_size = len(kept)
