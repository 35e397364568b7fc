// Every operator, at every opset from 7 up that changed it, between two layers, prepared and quantized for each target.
// ONNX's backend tests give the attributes and inputs, and ONNX Runtime's answer for the source is the reference.
// By default one case of each version runs, on every other target; QUANTSCOPE_THOROUGH=1 runs all, and
// QUANTSCOPE_SWEEP=TEXT those so named.

#include "core/graph/model/Structure.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/operators/Operators.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/run/runtime/ErrorSums.h"
#include "core/targets/diagnose/Accepted.h"
#include "core/targets/diagnose/Diagnose.h"
#include "tests/support/Support.h"

#include <cmath>
#include <iostream>
#include <random>
#include <set>

namespace qs {
namespace {

constexpr std::int64_t firstOpset = 7;
constexpr std::int64_t lastOpset = 24;

struct Case {
    Model model;
    Feed inputs;
    Feed expected;
};

/// An input that was an attribute before an opset.
struct FormerAttribute {
    std::string_view op;
    std::int64_t until;
    std::size_t input;
    std::string_view name;
};

constexpr FormerAttribute formerAttributes[]{
    {"Clip", 11, 1, "min"},       {"Clip", 11, 2, "max"},       {"Pad", 11, 1, "pads"},       {"Pad", 11, 2, "value"},
    {"Slice", 10, 1, "starts"},   {"Slice", 10, 2, "ends"},     {"Slice", 10, 3, "axes"},     {"Split", 13, 1, "split"},
    {"Squeeze", 13, 1, "axes"},   {"Unsqueeze", 13, 1, "axes"}, {"ReduceSum", 13, 1, "axes"}, {"TopK", 10, 1, "k"},
    {"Upsample", 9, 1, "scales"}, {"Dropout", 12, 1, "ratio"},  {"DFT", 20, 2, "axis"}};

/// The suite spells each operator in its newest form.
void spellAsIn(std::int64_t opset, Node& node, const Graph& graph)
{
    std::vector<FormerAttribute> all(std::from_range, formerAttributes);
    if (node.op.starts_with("Reduce") && node.op != "ReduceSum")
        all.push_back({node.op, 18, 1, "axes"});
    for (const auto& [op, until, input, name] : all) {
        if (op != node.op || opset >= until || !graph.initializers.contains(node.input(input)))
            continue;
        const Tensor& value = graph.initializers.at(std::exchange(node.inputs[input], {}));
        Attribute& attribute = node.attributes[std::string(name)];
        if (isFloat(value.type()))
            attribute = value.rank() == 0 ? Attribute(float(value.at(0))) : value.toFloats();
        else
            attribute = value.rank() == 0 || name == "k" ? Attribute(std::int64_t(value.at(0))) : value.toIntegers();
    }
    if (node.is("Resize") && opset == 10)
        node.inputs = {node.input(0), node.input(2)};
    if (node.is("GridSample") && opset < 20 && node.stringOr("mode", "nearest") != "nearest")
        node.attributes["mode"] = "bi" + node.stringOr("mode", "");
    if (node.is("GroupNormalization") && opset < 21)
        node.attributes["num_groups"] = graph.initializers.at(node.input(1)).size();
    while (!node.inputs.empty() && node.inputs.back().empty())
        node.inputs.pop_back();
}

/// A layer that changes nothing, so that the operator still gets the values that it was meant for.
std::optional<Node> identityLayer(const Tensor& value, const std::string& from, const std::string& to, Graph& graph)
{
    if (value.type() != DataType::Float32 || value.rank() == 0 || value.size() == 0 ||
        !std::ranges::all_of(value.toFloats(), [](float each) { return std::isfinite(each); }))
        return std::nullopt;
    const bool isImage = value.rank() == 4;
    const std::int64_t size = isImage ? value.shape()[1] : value.shape().back();
    std::vector<float> weight(size * size);
    for (std::int64_t i = 0; i < size; ++i)
        weight[i * (size + 1)] = 1;
    graph.initializers[to + "_weight"] =
        Tensor::fromFloats(isImage ? Shape{size, size, 1, 1} : Shape{size, size}, weight);
    return Node{.op = isImage ? "Conv" : "MatMul", .inputs = {from, to + "_weight"}, .outputs = {to}};
}

Feed runPlainly(const Model& model, const Feed& inputs)
{
    return Session(model, {.optimization = Optimization::None, .threads = 1}).run(inputs);
}

/// Absent where the runtime does not take the operator so.
std::optional<Case> makeCase(const Model& single, const std::vector<Tensor>& values, std::int64_t opset)
{
    Case made{single};
    Graph& graph = made.model.graph;
    made.model.opsets[""] = opset;
    for (std::size_t i = 1; i < values.size(); ++i)
        graph.initializers[graph.inputs[i]] = values[i];
    graph.inputs.resize(1);
    spellAsIn(opset, graph.nodes.back(), graph);
    made.inputs[graph.inputs[0]] = values[0];
    if (const auto layer = identityLayer(values[0], "source", graph.inputs[0], graph)) {
        graph.nodes.insert(graph.nodes.begin(), *layer);
        graph.types["source"] = graph.types[graph.inputs[0]];
        graph.inputs = {"source"};
        made.inputs = {{"source", values[0]}};
    }
    for (const std::string& output : graph.outputs)
        graph.types[output].dims.reset();
    try {
        Feed outputs = runPlainly(made.model, made.inputs);
        for (const auto& [name, value] : outputs)
            graph.types[name] = ValueType::of(value.type(), value.shape());
        if (const auto first = outputs.find(graph.outputs[0]); first != outputs.end()) {
            if (const auto layer = identityLayer(first->second, first->first, "result", graph)) {
                graph.nodes.push_back(*layer);
                graph.types["result"] = graph.types[first->first];
                graph.outputs[0] = "result";
            }
        }
        nameNodes(made.model);
        resetOrigins(graph);
        inferShapes(made.model);
        made.expected = runPlainly(made.model, made.inputs);
    } catch (const Error&) {
        return std::nullopt;
    }
    return made;
}

/// Of the worst output.
double sqnrOf(const Feed& expected, const Feed& actual, bool floatsOnly = false)
{
    double worst = ErrorSums::exactSqnr;
    for (const auto& [name, value] : expected) {
        const Tensor& other = actual.at(name);
        if (value == other || (floatsOnly && !isFloat(value.type())))
            continue;
        if (value.shape() != other.shape() || value.type() == DataType::String)
            return -ErrorSums::exactSqnr;
        ErrorSums sums;
        sums.add(value, other);
        worst = std::min(worst, sums.sqnr());
    }
    return worst;
}

/// What 8 bits may leave: some operators jump, or amplify, when their operands move by a step.
double leastQuantizedSqnr(const Case& tried)
{
    std::mt19937 random(1);
    const auto shaken = [&](const Tensor& value) {
        if (value.type() != DataType::Float32)
            return value;
        std::vector<float> values = value.toFloats();
        const float step = value.bounds().magnitude() / 127;
        for (float& each : values)
            each += std::uniform_real_distribution(-step, step)(random);
        return Tensor::fromFloats(value.shape(), std::move(values));
    };
    Model model = tried.model;
    const Node& node = model.graph.nodes[model.graph.inputs[0] == "source" ? 1 : 0];
    Feed operands = tried.inputs;
    for (int input = 1; input < std::ssize(node.inputs); ++input) {
        if (auto operand = ruleFor(node).isData(input) ? model.graph.initializers.extract(node.inputs[input])
                                                       : decltype(model.graph.initializers)::node_type()) {
            model.graph.inputs.push_back(operand.key());
            operands[operand.key()] = operand.mapped();
        }
    }
    const Session session(model, {.optimization = Optimization::None, .threads = 1});
    double worst = 30;
    for (int trial = 0; trial < 12; ++trial) {
        Feed inputs = operands;
        for (Tensor& value : inputs | std::views::values)
            value = shaken(value);
        try {
            worst = std::min(worst, sqnrOf(tried.expected, session.run(inputs), true));
        } catch (const Error&) {
            // A size depends on the values, which must then stay exact.
            break;
        }
    }
    return worst - 8;
}

struct Variant {
    Target target;
    Recipe recipe;
    std::string name;
};

/// Each target's defaults, and the types that raise the opset.
std::vector<Variant> variants()
{
    std::vector<Variant> all;
    for (const Target& target : Target::builtIn())
        all.push_back({target, {}, target.id()});
    all.push_back({Target::load("qnn-htp"), {.defaults = {.activations = DataType::UInt16}}, "qnn-htp, uint16"});
    all.push_back(
        {Target(), {.defaults = {.activations = DataType::Int8, .method = Method::MinMax}}, "ort-cpu, int8, minmax"});
    return all;
}

/// `step` names what was being tried when it threw.
void check(const Case& tried, std::string& step, std::size_t turn, bool isThorough)
{
    static const std::vector<Variant> all = variants();
    // float16 is widened, which takes its rounding away.
    const bool hasHalves =
        std::ranges::contains(tried.model.graph.types | std::views::values, DataType::Float16, &ValueType::element);
    const double same = hasHalves ? 40 : 80;
    const auto prepared = std::make_shared<const Model>(prepare(tried.model));
    ASSERT_GT(sqnrOf(tried.expected, runPlainly(*prepared, tried.inputs)), same) << "preparation";
    const auto statistics =
        std::make_shared<const Statistics>(calibrate(*prepared, Dataset::fromFeeds({tried.inputs}), {}));
    const Quantizer quantizer(prepared, statistics);
    const bool isValid = !checkerComplaint(tried.model);
    const double least = leastQuantizedSqnr(tried);
    for (const auto& [target, recipe, name] :
         all | std::views::drop(isThorough ? 0 : turn % 2) | std::views::stride(isThorough ? 1 : 2)) {
        step = name;
        const Quantized result = quantizeFor(target, quantizer, recipe, nullptr);
        if (result.unquantized.opset() != prepared->opset())
            ASSERT_GT(sqnrOf(tried.expected, runPlainly(result.unquantized, tried.inputs)), same) << name << ": opset";
        if (isValid)
            ASSERT_EQ(checkerComplaint(result.model).value_or("").toStdString(), "") << name;
        ASSERT_GT(sqnrOf(tried.expected, runPlainly(result.model, tried.inputs), true), least) << name << ": plain";
        const Session optimized(result.model, {.threads = 1, .exactIntegers = true});
        ASSERT_GT(sqnrOf(tried.expected, optimized.run(tried.inputs), true), least) << name << ": optimized";
        // A target may lack the operator in any form, but no form of ours may be the cause.
        if (diagnose(result.model, target).summary.count(Status::Rejected) > 0)
            ASSERT_GT(diagnose(result.unquantized, target).summary.count(Status::Rejected), 0) << name << ": rejected";
    }
}

std::vector<Tensor> inputsIn(const Path& folder, const Model& model)
{
    std::vector<Tensor> values;
    for (const std::string& input : model.graph.inputs) {
        if (!model.graph.types.at(input).opaque.empty())
            return {};
        values.push_back(loadTensor(folder / ("input_" + std::to_string(values.size()) + ".pb")).second);
    }
    return values;
}

TEST(Sweep, NoOperatorIsRefusedOrChanged)
{
    const Path suite = qEnvironmentVariable("QUANTSCOPE_ONNX_SUITE").toStdString();
    if (suite.empty())
        GTEST_SKIP() << "QUANTSCOPE_ONNX_SUITE is not set";
    const std::string wanted = qEnvironmentVariable("QUANTSCOPE_SWEEP").toStdString();
    const bool isThorough = qEnvironmentVariableIntValue("QUANTSCOPE_THOROUGH") != 0 || !wanted.empty();
    const std::set<Path> folders(std::from_range, std::filesystem::directory_iterator(suite / "node"));
    std::set<std::pair<std::string, std::int64_t>> versions;
    int cases = 0;
    for (const Path& folder : folders) {
        const std::string name = folder.filename();
        if (name.contains("_expanded") || name.contains("training") || name.contains("bernoulli") ||
            !name.contains(wanted))
            continue;
        const Model single = loadModel(folder / "model.onnx");
        const std::vector<Tensor> values = inputsIn(folder / "test_data_set_0", single);
        const Node& node = single.graph.nodes.back();
        if (values.empty() || !node.domain.empty())
            continue;
        for (std::int64_t opset = firstOpset; opset <= lastOpset; ++opset) {
            const int version = schemaVersion(node.op, opset);
            if (version == 0 || (opset > firstOpset && version != opset) ||
                (!isThorough && versions.contains({node.op, opset})))
                continue;
            const auto tried = makeCase(single, values, opset);
            if (!tried)
                continue;
            SCOPED_TRACE(name + " at opset " + std::to_string(opset));
            versions.emplace(node.op, opset);
            ++cases;
            std::string step = "preparation";
            try {
                check(*tried, step, versions.size(), isThorough);
            } catch (const Error& error) {
                ADD_FAILURE() << step << ": " << error.message().toStdString();
            }
        }
    }
    std::cout << cases << " cases of " << versions.size() << " versions of operators\n";
    EXPECT_GT(versions.size(), wanted.empty() ? 350U : 0U);
}

} // namespace
} // namespace qs
