"""render, diff and cut, judged by an XML parser, ONNX's checker, ONNX Runtime and its Python quantizer."""

import os
from xml.etree import ElementTree

import numpy as np
import onnx
import pytest
from onnxruntime.quantization import QuantFormat
from runtimes import Level, plain_run, python_quantized, random_feed, session


def words_of(svg):
    return [element.text for element in ElementTree.parse(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_render_needs_no_display_and_shows_the_verdicts(cli, sample, tmp_path):
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    picture = tmp_path / "graph.svg"
    result = cli.json("render", sample / "shapes.onnx", "-o", picture, "--target", "qnn-htp", env=environment)
    assert result["nodes"] == len(onnx.load(sample / "shapes.onnx").graph.node)
    assert {"image", "logits", "Celu", "Fallback"} <= set(words_of(picture))


@pytest.mark.parametrize(("command", "name"), [("render", "graph.png"), ("report", "report.html")])
def test_a_system_without_fonts_gets_a_message_and_no_picture_of_boxes(cli, sample, tmp_path, command, name):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    environment = os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    arguments = [sample / "shapes.onnx", "-o", tmp_path / name]
    assert f"{name}: no font" in cli.run(command, *arguments, exit_code=2, env=environment).stderr
    assert not (tmp_path / name).exists()


def test_render_draws_every_model(cli, corpus, tmp_path):
    models = sorted((corpus / "models").rglob("*.onnx"))
    assert models
    for model in models:
        cli.run("render", model, "-o", tmp_path / "graph.svg", "--raw", "--groups", "open", "--color", "operator")
        assert {node.op_type for node in onnx.load(model).graph.node} <= set(words_of(tmp_path / "graph.svg")), model


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "g.gif"], "must end in"),
        (["-o", "g.svg", "--color", "plaid"], "plaid"),
        (["-o", "no/g.svg"], "no/g.svg"),
    ],
)
def test_render_refuses_with_the_cause(cli, sample, tmp_path, arguments, cause):
    assert cause in cli.run("render", sample / "shapes.onnx", *arguments, exit_code=2, cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("form", [QuantFormat.QDQ, QuantFormat.QOperator])
def test_diff_pairs_every_conv_with_the_one_that_the_python_quantizer_made_of_it(cli, sample, tmp_path, form):
    source, quantized = sample / "shapes.onnx", tmp_path / "renamed.onnx"
    model = python_quantized(onnx.load(source), tmp_path, quant_format=form)
    partners = {}
    for number, node in enumerate(model.graph.node):
        partners[node.name.removesuffix("_quant")] = node.name = f"n{number}"
    onnx.save(model, quantized)

    found = {change["before"]: change["after"] for change in cli.json("diff", source, quantized)["changes"]}
    convs = [node.name for node in onnx.load(source).graph.node if node.op_type == "Conv"]
    assert len(convs) > 3
    assert {name: found[name] for name in convs} == {name: partners[name] for name in convs}


def test_diff_gates_a_job(cli, sample, tmp_path):
    source = sample / "shapes.onnx"
    assert cli.json("diff", source, source, "--fail-on-change")["changes"] == []
    model = onnx.load(source)
    model.graph.node[0].name = "renamed"
    onnx.save(model, tmp_path / "other.onnx")
    summary = cli.json("diff", source, tmp_path / "other.onnx", "--fail-on-change", exit_code=1)["summary"]
    assert (summary["renamed"], summary["changed"], summary["added"]) == (1, 0, 0)


def test_a_cut_computes_what_the_whole_model_computed_there(cli, corpus, tmp_path):
    source, part = corpus / "models" / "quantized" / "mobilenet_v2_qdq.onnx", tmp_path / "part.onnx"
    result = cli.json("cut", source, "--from", "Conv_345", "--to", "Add_365", "-o", part)
    onnx.checker.check_model(part, full_check=True)
    assert [node.op_type for node in onnx.load(part).graph.node].count("Conv") == 3

    whole = onnx.load(source)
    whole.graph.output.extend(onnx.ValueInfoProto(name=name) for name in result["inputs"] + result["outputs"])
    loaded, feed = session(whole, Level.ORT_DISABLE_ALL), random_feed(whole)
    at_the_cut = dict(zip(result["inputs"], loaded.run(result["inputs"], feed), strict=True))
    np.testing.assert_array_equal(plain_run(part, at_the_cut), loaded.run(result["outputs"], feed))


@pytest.mark.parametrize("name", ["quantized/shufflenet_v2_int8", "float/silero_vad", "float/vit_tracker"])
def test_no_trained_weight_survives_in_a_random_cut(cli, corpus, tmp_path, name):
    source, part = corpus / "models" / f"{name}.onnx", tmp_path / "part.onnx"
    model = onnx.load(source)
    names = [word for node in model.graph.node for word in ("--node", node.name)]
    cli.run("cut", source, *names, "--random-weights", "-o", part)

    def tensors(graph):
        yield from graph.initializer
        for attribute in (attribute for node in graph.node for attribute in node.attribute):
            yield from tensors(attribute.g) if attribute.HasField("g") else [attribute.t] * attribute.HasField("t")

    weights = [onnx.numpy_helper.to_array(tensor) for tensor in tensors(model.graph) if len(tensor.dims) > 1]
    weights = [weight.tobytes() for weight in weights if len(np.unique(weight)) > 16]
    written = part.read_bytes()
    assert len(weights) > 5
    assert not any(weight in written for weight in weights)


def test_diff_says_by_how_much_and_takes_a_tolerance(cli, sample, tmp_path):
    model = onnx.load(sample / "shapes.onnx")
    weight = next(tensor for tensor in model.graph.initializer if len(tensor.dims) == 4)
    values = onnx.numpy_helper.to_array(weight).copy()
    values.flat[3] += 0.002
    weight.CopyFrom(onnx.numpy_helper.from_array(values, weight.name))
    onnx.save(model, tmp_path / "nudged.onnx")
    both = [sample / "shapes.onnx", tmp_path / "nudged.onnx", "--fail-on-change"]
    (change,) = cli.json("diff", *both, "--tolerance", "0.001", exit_code=1)["changes"]
    assert change["max_difference"] == pytest.approx(0.002, rel=1e-3)
    cli.run("diff", *both, "--tolerance", "0.003")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("node,cycles,power\n{0},7.25,1\n{1},3,2\n", "utf-8"),
        ("cycles;power;node\r\n7,25;1;{0}\r\n3;2;{1}\r\n9;9;nobody\r\n", "utf-8-sig"),
        ('node\tcycles\n"{0}"\t7.25\n{1}\t3\n', "utf-16"),
    ],
)
def test_a_table_of_figures_colours_the_graph(cli, sample, tmp_path, text, encoding):
    layers = [node.name for node in onnx.load(sample / "shapes.onnx").graph.node if node.op_type == "Conv"]
    (tmp_path / "figures.csv").write_bytes(text.format(*layers).encode(encoding))
    options = [sample / "shapes.onnx", "--figures", tmp_path / "figures.csv", "-o", tmp_path / "graph.svg"]
    done = cli.run("render", *options, "--column", "cycles", "--compact")
    assert {"7.25", "cycles: 3 to 7.25"} <= set(words_of(tmp_path / "graph.svg"))
    assert ("1 row" in done.stderr) == ("nobody" in text)
    assert "cycles" in cli.run("render", *options, "--column", "time", exit_code=2).stderr
    (tmp_path / "figures.csv").write_text(f"{layers[0]};1,250\n")
    assert "decimal mark" in cli.run("render", *options, exit_code=2).stderr


def test_a_group_goes_by_the_modules_that_the_exporter_noted(cli, sample, tmp_path):
    model = onnx.load(sample / "shapes.onnx")
    for position, node in enumerate(model.graph.node):
        module = "head" if position > 5 else "stem"
        node.name = f"n{position}"
        node.metadata_props.add(key="pkg.torch.onnx.name_scopes", value=str(["", module, f"{module}.0", "op"]))
    onnx.save(model, tmp_path / "model.onnx")
    cli.run("render", tmp_path / "model.onnx", "-o", tmp_path / "graph.svg")
    assert any(word.startswith("head") for word in words_of(tmp_path / "graph.svg"))
    options = ["--data", sample / "images", "--group", "stem:format=float", "-o", tmp_path / "q.onnx"]
    cli.run("quantize", tmp_path / "model.onnx", *options)
    graph = onnx.load(tmp_path / "q.onnx").graph
    stored = {tensor.name for tensor in graph.initializer}
    in_float = {int(node.name[1:]): node.input[1] in stored for node in graph.node if node.op_type == "Conv"}
    assert in_float == {position: position <= 5 for position in in_float} and len(set(in_float.values())) == 2


def test_a_layer_that_took_in_its_normalization_keeps_its_own_module(cli, sample, tmp_path):
    model = onnx.load(sample / "shapes.onnx")
    layer = next(node for node in model.graph.node if node.op_type == "Conv")
    weight = next(tensor for tensor in model.graph.initializer if tensor.name == layer.input[1])
    layer.name, layer.input[1], weight.name = "n0", "front.conv_dw.weight", "front.conv_dw.weight"
    scopes = ["", "front", "front.bn1", "_native_batch_norm_legit_no_training"]
    layer.metadata_props.add(key="pkg.torch.onnx.name_scopes", value=str(scopes))
    onnx.save(model, tmp_path / "model.onnx")
    cli.run("render", tmp_path / "model.onnx", "-o", tmp_path / "graph.svg")
    words = " ".join(words_of(tmp_path / "graph.svg"))
    assert "conv_dw" in words and "front/bn1" not in words


def test_inspect_quotes_the_operators_documentation(cli, sample):
    assert "**W**" in cli.json("inspect", sample / "shapes.onnx", "--operator", "Conv")["manual"]
    assert "Konv" in cli.run("inspect", sample / "shapes.onnx", "--operator", "Konv", exit_code=2).stderr
