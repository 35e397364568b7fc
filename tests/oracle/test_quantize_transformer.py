"""A real sentence encoder from Hugging Face, in each format that suits a transformer."""

import json
import os
import urllib.error
import urllib.request
from http import HTTPStatus
from pathlib import Path

import numpy as np
import onnx
import pytest
from runtimes import run

REPOSITORY = "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/"
SENTENCES = [
    "the cat sat on the warm window and watched the rain",
    "our train leaves the station at seven in the morning",
    "prices rose again after the bank cut its interest rate",
    "she wrote a short program to sort the list of names",
    "the team won the final game by two goals",
    "add salt and water , then let the bread rest",
    "a storm is moving north along the coast tonight",
    "the doctor said that he should sleep more",
]


def download(name):
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "quantscope"
    path = Path(os.environ.get("QUANTSCOPE_CACHE", cache)) / "all-MiniLM-L6-v2" / Path(name).name
    if not path.exists():
        try:
            with urllib.request.urlopen(REPOSITORY + name, timeout=120) as response:
                contents = response.read()
        except OSError as failure:
            if isinstance(failure, urllib.error.HTTPError) and failure.code == HTTPStatus.NOT_FOUND:
                raise
            pytest.skip(f"Hugging Face cannot be reached: {failure}")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(contents)
        path.with_suffix(".part").rename(path)
    return path


@pytest.fixture(scope="module")
def encoder(corpus):
    """Asks for the corpus only so that a plain test run downloads nothing."""
    vocabulary = json.loads(download("tokenizer.json").read_text())["model"]["vocab"]

    def sample(sentence):
        ids = [vocabulary[word] for word in ["[CLS]", *sentence.split(), "[SEP]"]]
        padded = np.array([ids + [0] * (16 - len(ids))])
        return {"input_ids": padded, "attention_mask": (padded > 0).astype(np.int64), "token_type_ids": 0 * padded}

    return onnx.load(download("onnx/model.onnx")), [sample(sentence) for sentence in SENTENCES]


@pytest.mark.parametrize(
    ("options", "kernels", "least_cosine"),
    [
        ([], {"MatMulIntegerToFloat", "QLinearMatMul"}, 0.95),
        (["--format", "qoperator"], {"QLinearMatMul"}, 0.9),
        (["--format", "dynamic"], {"DynamicQuantizeMatMul", "MatMulIntegerToFloat"}, 0.95),
        (["--weights", "int4"], {"MatMulNBits"}, 0.9),
    ],
)
def test_embeddings_survive(bench, encoder, options, kernels, least_cosine):
    model, samples = encoder
    result = bench.quantize(model, samples[2:], *options, calibrated=options in ([], ["--format", "qoperator"]))
    found = result.kernels()
    assert sum(found[kernel] for kernel in kernels) >= 36
    assert result.report["bytes"] < 0.3 * result.report["source_bytes"]
    for sample, (exact,), (actual,) in zip(
        samples[:2], run(model, samples[:2]), run(result.path, samples[:2]), strict=True
    ):
        first, second = (tokens[sample["attention_mask"] > 0].mean(0) for tokens in (exact, actual))
        assert first @ second / np.linalg.norm(first) / np.linalg.norm(second) > least_cosine
