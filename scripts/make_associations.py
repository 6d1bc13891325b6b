# /// script
# dependencies = ["huggingface_hub", "numpy", "onnxruntime", "tokenizers<0.23"]
# ///
"""List, for each common word, the four-letter words that are nearest to it in meaning.

Bots guess charades and write topic lists from the result. Nearness is measured by the
all-MiniLM-L6-v2 sentence model (Apache-2.0), which the game itself never needs:

    uv run --with-editable . scripts/make_associations.py
"""

import lzma
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from wordparty.core.words.judge import load_judge

MODEL = "Xenova/all-MiniLM-L6-v2"
CUES, ANSWERS = 20_000, 16_000  # Ranks: how rare a cue, and a word that it suggests, may be.
NEAREST = 20
BATCH = 128
TARGET = Path(__file__).parent.parent / "core/fourwords/bots" / "data" / "nearest.txt.xz"


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def embed(texts: Sequence[str]) -> np.ndarray:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    batches = []
    for start in range(0, len(texts), BATCH):
        encoded = tokenizer.encode_batch(texts[start : start + BATCH])
        ids = np.array([text.ids for text in encoded])
        mask = np.array([text.attention_mask for text in encoded])
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        batches.append((session.run(None, inputs)[0] * mask[..., None]).sum(axis=1))
    vectors = unit(np.concatenate(batches))
    # All single words lean one way, which would make a few of them near to everything.
    return unit(vectors - vectors.mean(axis=0))


def main() -> None:
    judge = load_judge()
    cues = sorted(judge.vocabulary("fourwords", CUES) + judge.vocabulary("bluff", CUES))
    cues = list(dict.fromkeys(cues))
    answers = judge.vocabulary("fourwords", ANSWERS, 4)
    # A meaning keeps out words that are only spelled like the cue.
    meanings = embed([judge.define(word) or word for word in answers])
    nearness = embed(cues) @ unit(embed(answers) + meanings).T
    lines = []
    for cue, row in zip(cues, nearness, strict=True):
        nearest = np.argsort(-row, kind="stable")[:NEAREST]
        lines.append(
            f"\n{cue} " + "".join(f"{answers[i]}{min(9, int(row[i] * 12))}" for i in nearest)
        )
    TARGET.write_bytes(lzma.compress("".join(lines).encode()))
    print(f"{len(cues)} cues, {len(answers)} answers, {TARGET.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
