"""What `--cwi` may name. Every command imports this: keep it light."""

from pathlib import Path

LEXICON = "lexicon"
SHIPPED = ("combined", "pimienta")
# In a folder, this file stands beside the fine-tuned model.
FILE_NAME = "classifier.json"


def classifier_file(name: str, lang: str) -> Path:
    if name in SHIPPED:
        return Path(__file__).parent / "weights" / f"{name}-{lang}.json"
    return Path(name) / FILE_NAME if Path(name).is_dir() else Path(name)
