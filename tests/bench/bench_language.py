"""A small language model, Whisper and a sentence classifier, beside ONNX Runtime's quantizers, its builder and NNCF.

Plain ONNX Runtime and Hugging Face's tokenizers judge every file. The models come from Hugging Face by name.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime as ort
from harness import CLI, Word, cached, corpus, measure, peak_private_gb, print_table
from tokenizers import Tokenizer

HERE = Path(__file__).parent
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
WINDOW = 128
WINDOWS = 16
Feed = dict[str, np.ndarray]


def tool(*arguments: Word) -> None:
    def install(folder: Path) -> None:
        measure(sys.executable, "-m", "venv", folder)
        measure(folder / "bin" / "python", "-m", "pip", "install", "-r", HERE / "language-requirements.txt")

    measure(cached("language-env", install) / "bin" / "python", HERE / "language_tools.py", *arguments)


def exported(name: str, repository: str, task: str) -> Path:
    return cached(name, lambda folder: tool("export", repository, task, folder))


def text_half(half: int) -> Path:
    """The first calibrates and the second judges. They share no article but the one that is cut."""

    def write(path: Path) -> None:
        lines = (corpus() / "data" / "text" / "wikitext2_valid.txt").read_text().splitlines(keepends=True)
        path.write_text("".join(lines[len(lines) // 2 :] if half else lines[: len(lines) // 2]))

    return cached(f"wikitext.{half}.txt", write)


def windows_of(tokenizer: Path, text: Path, count: int) -> np.ndarray:
    ids = Tokenizer.from_file(str(tokenizer)).encode(text.read_text()).ids
    starts = np.linspace(0, len(ids) - WINDOW, count).astype(int)
    return np.array([ids[start : start + WINDOW] for start in starts])


class Decoder:
    def __init__(self, model: Path, threads: int = 0) -> None:
        options = ort.SessionOptions()
        options.intra_op_num_threads = threads
        self.session = ort.InferenceSession(model, options)
        self.inputs = {given.name: given.shape for given in self.session.get_inputs()}

    def feed(self, ids: np.ndarray, past: Feed | None = None) -> Feed:
        caches = {name: shape for name, shape in self.inputs.items() if name.startswith("past_key_values")}
        past = past or {name: np.zeros((1, shape[1], 0, shape[3]), np.float32) for name, shape in caches.items()}
        seen = next(iter(past.values())).shape[2]
        own = {
            "input_ids": ids[None],
            "attention_mask": np.ones((1, seen + len(ids)), np.int64),
            "position_ids": np.arange(seen, seen + len(ids))[None],
        }
        return {name: value for name, value in own.items() if name in self.inputs} | past

    def log_probabilities(self, ids: np.ndarray) -> np.ndarray:
        logits = self.session.run(["logits"], self.feed(ids))[0][0]
        logits -= logits.max(-1, keepdims=True)
        return logits - np.log(np.exp(logits).sum(-1, keepdims=True))

    def step_after(self, prompt: np.ndarray) -> Feed:
        names = [output.name for output in self.session.get_outputs()][1:]
        caches = self.session.run(names, self.feed(prompt[:-1]))
        past = {name.replace("present", "past_key_values"): cache for name, cache in zip(names, caches, strict=True)}
        return self.feed(prompt[-1:], past)


def divergence(reference: list[np.ndarray], model: Path, windows: np.ndarray) -> float:
    """The mean KL divergence from float's next token, in nats."""
    decoder = Decoder(model)
    pairs = zip(reference, windows, strict=True)
    return statistics.fmean(
        float((np.exp(p) * (p - decoder.log_probabilities(ids))).sum(-1).mean()) for p, ids in pairs
    )


def decoding_speed(source: Path, model: Path, prompt: np.ndarray) -> float:
    """The source's time for a token over the model's, on one thread, in turns."""
    decoders = [Decoder(file, threads=1) for file in (source, model)]
    steps = [decoder.step_after(prompt) for decoder in decoders]
    times: list[list[float]] = [[], []]
    for _ in range(6):
        for decoder, step, own in zip(decoders, steps, times, strict=True):
            for _ in range(4):
                start = time.perf_counter()
                decoder.session.run(None, step)
                own.append(time.perf_counter() - start)
    return statistics.median(times[0]) / statistics.median(times[1])


def megabytes(model: Path) -> str:
    return f"{sum(file.stat().st_size for file in model.parent.glob(model.name + '*')) / 1e6:.0f}"


def small_language_model(scratch: Path) -> None:
    source = exported("smollm2", SMOL, "text-generation-with-past") / "model.onnx"
    built, built_int4 = (
        cached(f"smollm2.{precision}", lambda folder, p=precision: tool("build", SMOL, p, folder)) / "model.onnx"  # type: ignore[misc]
        for precision in ("fp32", "int4")
    )
    tokenizer = source.parent / "tokenizer.json"
    windows = windows_of(tokenizer, text_half(1), WINDOWS)
    float_model = Decoder(source)
    reference = [float_model.log_probabilities(ids) for ids in windows]
    rows: list[list[object]] = []

    def judge(title: str, model: Path, cost: str = "") -> None:
        speed = decoding_speed(source, model, windows[0][:64])
        rows.append([title, megabytes(model), f"{divergence(reference, model, windows):.3f}", speed, cost])
        print(*rows[-1], file=sys.stderr, flush=True)

    def ours(title: str, model: Path, *options: Word) -> None:
        run = measure(CLI, "quantize", model, *options, "--no-check", "-o", scratch / "ours.onnx")
        judge(title, scratch / "ours.onnx", f"{run.seconds:.0f} s, {run.peak_gb:.1f} GB")

    def write_feeds(folder: Path) -> None:
        folder.mkdir()
        for index, ids in enumerate(windows_of(tokenizer, text_half(0), 32)):
            np.savez(folder / f"{index:02}.npz", **float_model.feed(ids))  # type: ignore[arg-type]

    def peer(title: str, key: str, make: Callable[[Path], object]) -> None:
        judge(title, cached(f"smollm2.{key}.onnx", make))

    data: list[Word] = ["--data", text_half(0)]
    ours("QuantScope, int4 with data", source, "--weights", "int4", *data)
    ours("The same within 110 MB", source, "--weights", "int4", *data, "--max-size", "110MB")
    ours("QuantScope, int4 without data", source, "--weights", "int4")
    for method in ("nearest", "hqq", "k-quant"):
        peer(f"ONNX Runtime, {method}", method, lambda path, m=method: tool("runtime", source, m, path))  # type: ignore[misc]
    judge("The builder's int4", built_int4)
    ours("QuantScope, int4 with data, of the builder's float", built, "--weights", "int4", *data)
    ours("QuantScope, weight-only int8", source, "--format", "weight-only")
    ours("QuantScope for HTP, 16-bit activations", source, "--target", "qnn-htp", "--activations", "uint16", *data)
    peer(
        "NNCF, AWQ with scale estimation",
        "nncf",
        lambda path: tool("nncf", source, cached("smollm2.feeds", write_feeds), path),
    )
    print_table(
        f"{SMOL}, on {WINDOWS} × {WINDOW} tokens of other articles", ["File", "MB", "KL", "Decoding", "Took"], rows
    )


def models_held_aside(scratch: Path) -> None:
    """They set no constant."""
    rows: list[list[object]] = []
    cases: list[tuple[str, list[Word]]] = [("with data", ["--data", text_half(0)]), ("without data", [])]
    result = scratch / "aside.onnx"
    for repository in ("distilbert/distilgpt2", "HuggingFaceTB/SmolLM2-360M-Instruct"):
        name = repository.split("/")[1]
        source = exported(name, repository, "text-generation-with-past") / "model.onnx"
        windows = windows_of(source.parent / "tokenizer.json", text_half(1), WINDOWS)
        reference = list(map(Decoder(source).log_probabilities, windows))
        for title, options in cases:
            peak = peak_private_gb(CLI, "quantize", source, "--weights", "int4", *options, "--no-check", "-o", result)
            kl, speed = divergence(reference, result, windows), decoding_speed(source, result, windows[0][:64])
            rows.append([f"{name} ({megabytes(source)} MB), {title}", megabytes(result), f"{kl:.3f}", speed, peak])
    print_table("In int4", ["File", "MB", "KL", "Decoding", "Peak private GB"], rows)


def speech_and_sentences(scratch: Path) -> None:
    whisper = exported("whisper", "openai/whisper-tiny", "automatic-speech-recognition-with-past")
    sentences = exported("sst2", "distilbert/distilbert-base-uncased-finetuned-sst-2-english", "text-classification")
    sound, table = corpus() / "data" / "audio", corpus() / "data" / "text" / "sst2_dev.tsv"
    rows: list[list[object]] = []
    decoder = whisper / "decoder_model_merged.onnx"
    cases: list[tuple[str, Path, list[Word]]] = [
        ("Whisper-tiny's encoder", whisper / "encoder_model.onnx", ["--data", sound])
    ]
    for form in ("qdq", "qoperator", "dynamic", "weight-only"):
        cases.append((f"Its merged decoder, {form}", decoder, ["--data", sound, "--format", form]))
    cases.append(("DistilBERT on SST-2", sentences / "model.onnx", ["--data", table]))
    for title, model, options in cases:
        check = measure(CLI, "quantize", model, *options, "-o", scratch / "ours.onnx", "--json").json()["check"]
        metric = check["metric"]
        score = f"{metric['name']}: {metric['float']:.2f} → {metric['quantized']:.2f}"
        rows.append([title, check["verdict"], check["sqnr_db"], score, check["speedup"]])
    print_table("By the export's own check", ["Model", "Verdict", "SQNR (dB)", "Score", "Speed"], rows)


def main(*only: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for part in (small_language_model, models_held_aside, speech_and_sentences):
            if not only or part.__name__ in only:
                part(Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
