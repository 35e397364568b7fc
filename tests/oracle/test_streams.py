"""Sound as data, and models that get their own state back, judged by loops and features written in Python."""

import numpy as np
import onnx
import pytest
import soundfile
from float_graphs import Net
from runtimes import session, sqnr

RATE = 16_000


def chirp(rate, seconds=1.0):
    time = np.arange(int(rate * seconds)) / rate
    return 0.4 * np.sin(2 * np.pi * (200 * time + 900 * time**2))


def fed(cli, folder, shape, sound, *options, name="x"):
    """The input of each step."""
    n = Net()
    onnx.save(n.model(n.op("Relu", n.input(shape, name=name))), folder / "model.onnx")
    cli.run("samples", folder / "model.onnx", "--data", sound, *options, "-o", folder / "samples")
    return [np.load(file)[name] for file in sorted((folder / "samples").iterdir())]


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", RATE, 1, "PCM_16"),
        ("a.WAV", 44_100, 2, "PCM_24"),
        ("a.flac", 8_000, 1, "PCM_16"),
        ("a.wav", 48_000, 2, "FLOAT"),
    ],
)
def test_any_file_gives_the_same_waveform(cli, tmp_path, name, rate, channels, subtype):
    gains = [1.0] if channels == 1 else [1.5, 0.5]
    soundfile.write(tmp_path / name, chirp(rate)[:, None] * gains, rate, subtype)
    (waveform,) = fed(cli, tmp_path, [1, "n"], tmp_path / name)
    assert waveform.shape == (1, RATE)
    assert sqnr(chirp(RATE)[200:-200], waveform[0, 200:-200]) > 60


def test_frames_follow_their_context(cli, tmp_path):
    soundfile.write(tmp_path / "a.wav", chirp(RATE), RATE, "FLOAT")
    steps = fed(cli, tmp_path, [1, 500], tmp_path / "a.wav", "--sound", "frames", "--frame", "400")
    padded = np.concatenate([np.zeros(100), chirp(RATE)])
    np.testing.assert_allclose(np.concatenate(steps), [padded[at : at + 500] for at in range(0, RATE, 400)], atol=1e-6)


def whisper_features(sound, bands):
    """From the description of Whisper's front end, with Slaney's mel scale."""
    padded = np.pad(np.pad(sound, (0, 30 * RATE - len(sound))), 200, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, 400)[::160][:3000]
    power = np.abs(np.fft.rfft(frames * np.hanning(401)[:400])) ** 2
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(8) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.arange(201) * 40
    bank = [np.interp(hertz, edges[k : k + 3], [0, 2 / (edges[k + 2] - edges[k]), 0]) for k in range(bands)]
    levels = np.log10(np.maximum(np.array(bank) @ power.T, 1e-10))
    return (np.maximum(levels, levels.max() - 8) + 4) / 4


@pytest.mark.parametrize("bands", [80, 128])
def test_log_mel_features_are_whisper_s(cli, tmp_path, bands):
    sound = chirp(RATE, 2) + np.random.default_rng(0).normal(0, 0.01, 2 * RATE)
    soundfile.write(tmp_path / "a.wav", sound, RATE, "FLOAT")
    (features,) = fed(cli, tmp_path, [1, bands, 3000], tmp_path / "a.wav", name="input_features")
    np.testing.assert_allclose(features[0], whisper_features(sound, bands), atol=2e-3)


def test_a_damaged_sound_is_refused_by_name(cli, tmp_path):
    n = Net()
    onnx.save(n.model(n.op("Relu", n.input([1, "n"]))), tmp_path / "model.onnx")
    (tmp_path / "noise.wav").write_bytes(b"RIFF" + bytes(40))
    done = cli.run("samples", tmp_path / "model.onnx", "--data", tmp_path, "-o", tmp_path / "out", exit_code=2)
    assert "noise.wav" in done.stderr


def closed_loop(model, steps, state):
    """The first output of each step. The second is the next step's `state`, a pair of a name and a first value."""
    loaded, (name, value), outputs = session(model), state, []
    for step in steps:
        output, value = loaded.run(None, step | {name: value})
        outputs.append(output)
    return np.array(outputs)


@pytest.mark.parametrize(
    ("given", "made", "options"), [("h", "h_out", []), ("carry", "kept", ["--state", "kept=carry"])]
)
def test_a_recurrent_model_is_calibrated_and_compared_in_its_closed_loop(cli, tmp_path, given, made, options):
    n = Net()
    x, state = n.input([1, 16]), n.input([1, 16], name=given)
    # It sums its inputs, so its state grows far past what one step from zero shows.
    n.op("Add", n.op("MatMul", state, n.const(0.97 * np.eye(16))), n.op("MatMul", x, n.weight(16, 16)))
    n.nodes[-1].output[0] = made
    source, result = tmp_path / "model.onnx", tmp_path / "quantized.onnx"
    onnx.save(n.model(n.op("MatMul", made, n.weight(16, 8)), made), source)
    sequences = np.random.default_rng(0).uniform(0, 1, (4, 60, 1, 16)).astype(np.float32)
    (tmp_path / "data").mkdir()
    for index, sequence in enumerate(sequences):
        np.savez(tmp_path / "data" / f"{index}.npz", x=sequence)
    forgotten = cli.run("quantize", source, "--data", tmp_path / "data", *options, "-o", result, exit_code=2)
    assert "add --sequences" in forgotten.stderr
    data = ["--data", tmp_path / "data", "--sequences", *options]
    cli.run("quantize", source, *data, "-o", result)
    start = (given, np.zeros((1, 16), np.float32))
    outputs = [
        [closed_loop(model, [{"x": step} for step in steps], start) for steps in sequences]
        for model in (source, result)
    ]
    assert sqnr(*outputs) > 15
    assert cli.json("compare", source, result, *data)["sqnr_db"] == pytest.approx(sqnr(*outputs), abs=0.1)


def test_silero_from_a_wav_file_agrees_with_a_closed_loop(cli, corpus, tmp_path):
    source, sound = corpus / "models" / "float" / "silero_vad.onnx", corpus / "data" / "audio" / "speech_16k.wav"
    cli.run("quantize", source, "--data", sound, "--no-check", "-o", tmp_path / "quantized.onnx")
    values = np.concatenate([np.zeros(64, np.float32), soundfile.read(sound, dtype="float32")[0]])
    steps = [{"input": values[None, at : at + 576], "sr": np.array(RATE)} for at in range(0, len(values) - 575, 512)]
    start = ("state", np.zeros((2, 1, 128), np.float32))
    wanted = sqnr(*(closed_loop(model, steps, start) for model in (source, tmp_path / "quantized.onnx")))
    assert cli.json("compare", source, tmp_path / "quantized.onnx", "--data", sound)["sqnr_db"] == pytest.approx(
        wanted, abs=0.1
    )
