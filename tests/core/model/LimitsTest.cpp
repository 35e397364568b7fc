// Models that were made to do harm. They are written in ONNX's text syntax, since a Model cannot hold most of them.
#include "core/graph/model/Limits.h"

#include "core/base/Files.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/operators/Cost.h"
#include "core/quantize/emit/Quantizer.h"
#include "core/targets/diagnose/Diagnose.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

#include <onnx/defs/parser.h>

namespace qs::test {
namespace {

using testing::HasSubstr;

class Hostile : public testing::Test {
protected:
    static onnx::ModelProto parsed(const QString& text)
    {
        const std::string whole = R"(<ir_version: 9, opset_import: ["": 18, "local": 1]> )" + text.toStdString();
        onnx::ModelProto proto;
        const auto status = onnx::OnnxParser::Parse(proto, whole.c_str());
        EXPECT_TRUE(status.IsOK()) << status.ErrorMessage();
        return proto;
    }

    Model load(const onnx::ModelProto& proto) const
    {
        return loadModel(scratch.write("model/m.onnx", QByteArray::fromStdString(proto.SerializeAsString())));
    }

    std::string refusalOf(const onnx::ModelProto& proto) const
    {
        return errorOf([&] { load(proto); });
    }

    static QString function(const QString& name, const QString& body)
    {
        return QString(R"( <domain: "local", opset_import: ["": 18, "local": 1]> %1 (x) => (y) { %2 })")
            .arg(name, body);
    }

    /// Each function calls the next one as `call` says, with %1 for its name.
    static onnx::ModelProto callChain(int length, const QString& call)
    {
        QString text = "g (float[2] x) => (float[2] y) { y = local.f0(x) }";
        for (int i = 0; i < length; ++i)
            text += function(QString("f%1").arg(i), call.arg(QString("local.f%1").arg(i + 1)));
        return parsed(text + function(QString("f%1").arg(length), "y = Relu(x)"));
    }

    static void storeOutside(onnx::TensorProto& tensor, const std::string& location)
    {
        tensor.Clear();
        tensor.set_data_type(onnx::TensorProto::UINT8);
        tensor.add_dims(6);
        tensor.set_data_location(onnx::TensorProto::EXTERNAL);
        auto& entry = *tensor.add_external_data();
        entry.set_key("location");
        entry.set_value(location);
    }

    Scratch scratch;
};

TEST_F(Hostile, NoTensorAnywhereReachesOutsideTheFolder)
{
    const Path secret = scratch.write("secret", "secret");
    scratch.write("model-2/secret", "secret");
    create_directories(scratch / "model");
    create_directory_symlink(scratch.path(), scratch / "model/up");
    using Proto = onnx::ModelProto;
    const auto attribute = [](Proto& model, onnx::AttributeProto::AttributeType type) {
        auto* added = model.mutable_graph()->mutable_node(0)->add_attribute();
        added->set_name("a");
        added->set_type(type);
        return added;
    };
    using enum onnx::AttributeProto::AttributeType;
    const std::function<onnx::TensorProto*(Proto&)> places[] = {
        [](Proto& m) { return m.mutable_graph()->add_initializer(); },
        [](Proto& m) { return m.mutable_graph()->add_sparse_initializer()->mutable_values(); },
        [&](Proto& m) { return attribute(m, AttributeProto_AttributeType_TENSOR)->mutable_t(); },
        [&](Proto& m) { return attribute(m, AttributeProto_AttributeType_TENSORS)->add_tensors(); },
        [&](Proto& m) { return attribute(m, AttributeProto_AttributeType_GRAPH)->mutable_g()->add_initializer(); },
        [&](Proto& m) { return attribute(m, AttributeProto_AttributeType_GRAPHS)->add_graphs()->add_initializer(); },
        [&](Proto& m) { return attribute(m, AttributeProto_AttributeType_UNDEFINED)->mutable_t(); },
        [](Proto& m) { return m.mutable_functions(0)->add_attribute_proto()->mutable_t(); }};
    for (const auto& place : places) {
        for (const std::string& location :
             std::vector<std::string>{secret, "../secret", "a/../../secret", "../model-2/secret", "up/secret"}) {
            Proto model = callChain(0, {});
            storeOutside(*place(model), location);
            EXPECT_THAT(refusalOf(model), HasSubstr("outside the model's folder")) << &place - places << location;
        }
    }
}

TEST_F(Hostile, AFunctionsExternalDataComesFromBesideTheModel)
{
    scratch.write("model/beside", "beside");
    auto proto = parsed("g (float[2] x) => (uint8[6] y) { y = local.f(x) }" +
                        function("f", "y = Constant <value = uint8[1] {0}> ()"));
    storeOutside(*proto.mutable_functions(0)->mutable_node(0)->mutable_attribute(0)->mutable_t(), "beside");
    Model model = load(proto);
    inlineFunctions(model);
    EXPECT_EQ(std::string_view(constantValue(model.graph.nodes.at(0)).value().elements<char>()), "beside");
}

TEST_F(Hostile, FunctionsCannotMultiplyNestOrRecurseWithoutEnd)
{
    EXPECT_THAT(refusalOf(callChain(50, "t = %1(x) y = %1(t)")), HasSubstr("more than 2,000,000 nodes"));
    EXPECT_THAT(refusalOf(callChain(5000, "y = %1(x)")), HasSubstr("more than 64 levels"));
    EXPECT_THAT(refusalOf(callChain(2, "t = local.f0(x) y = %1(t)")), HasSubstr("“f0” calls itself"));
    EXPECT_EQ(load(callChain(maxNesting - 1, "y = %1(x)")).functions.size(), maxNesting);
}

TEST_F(Hostile, DeepSubgraphsAreRefused)
{
    const auto nested = [](int depth) {
        auto proto = parsed("g (float[2] x) => (float[2] y) { y = Relu(x) }");
        onnx::NodeProto* node = proto.mutable_graph()->mutable_node(0);
        for (int level = 0; level < depth; ++level) {
            auto& body = *node->add_attribute();
            body.set_type(onnx::AttributeProto::GRAPH);
            node = body.mutable_g()->add_node();
        }
        return proto;
    };
    EXPECT_NO_THROW(load(nested(30)));
    EXPECT_THAT(refusalOf(nested(1000)), HasSubstr("nested more than 30 levels"));
}

TEST_F(Hostile, SizesThatLieGetAMessage)
{
    const auto withWeight = [&](const Shape& shape) {
        auto proto = parsed("g (float[2] x) => (float[2] y) <float[2] w = {1, 2}> { y = Add(x, w) }");
        proto.mutable_graph()->mutable_initializer(0)->mutable_dims()->Assign(shape.begin(), shape.end());
        return refusalOf(proto);
    };
    EXPECT_THAT(withWeight({1'000'000'000}), HasSubstr("needs 4000000000 bytes, but has 8"));
    EXPECT_THAT(withWeight({-2}), HasSubstr("is negative"));
    EXPECT_THAT(withWeight({0, 1LL << 32, 1LL << 32}), HasSubstr("2^40 elements"));
    EXPECT_THAT(withWeight(Shape(maxRank + 1, 1)), HasSubstr("65 dimensions"));
}

TEST_F(Hostile, AMalformedNodeOpensAndIsNotQuantized)
{
    const auto prepareNode = [&](const QString& node) {
        const Model model = load(parsed(
            "g (float[1,1,2,2] x) => (float y) <float[1,1,1,1] w = {1}, float[1,1] m = {1}, int64[1,1] i = {0}> {" +
            node + " y = Relu(t) }"));
        return prepare(model);
    };
    EXPECT_THAT(errorOf([&] { prepareNode("t = Conv(x)"); }), HasSubstr("“Conv_0” lacks “W”"));
    EXPECT_THAT(errorOf([&] { prepareNode("t = Mul(, x)"); }), HasSubstr("“Mul_0” lacks “A”"));
    EXPECT_THAT(errorOf([&] { prepareNode("t = Abs(x, x)"); }), HasSubstr("more inputs or outputs than Abs takes"));
    for (const char* node :
         {"t = Conv <strides = [0, 0]> (w, w)", "t = Conv(m, w)", "t = Div(i, i)", "t = Mod(i, i)",
          "t = GatherND <batch_dims = -3> (w, i)", "t, u = LayerNormalization <axis = 4294967295> (w, w)"})
        EXPECT_EQ(prepareNode(node).graph.nodes.size(), 2U) << node;
}

TEST_F(Hostile, OperandsThatDoNotFitTheirOperatorStopNeitherDiagnosisNorPlanning)
{
    const Model product = load(parsed("g (float[3] x) => (float[3] y) <float[0] a = {}, float[3] b = {1, 2, 3}, "
                                      "float[3] t> { t = Mul(a, b) y = Add(x, t) }"));
    EXPECT_EQ(diagnose(product, Target()).verdicts.size(), 2U);

    const Model lstm =
        load(parsed("g (float[1,1,2] x) => (float y) <float[2] w = {1, 2}> { y = LSTM <hidden_size = 1> (x, w, w) }"));
    const Quantizer quantizer(shared(prepare(lstm)), nullptr);
    const Quantized planned = quantizer.preview({.defaults = {.format = Format::Dynamic}}, Target().scheme());
    EXPECT_EQ(planned.nodes.begin()->second.format, Format::Float);
}

TEST_F(Hostile, AFileThatProtobufCannotHoldIsRefusedUnread)
{
    const Path file = scratch.write("huge.onnx", "\x08\x09");
    resize_file(file, 3'000'000'000);
    EXPECT_THAT(errorOf([&] { loadModel(file); }), HasSubstr("cannot hold more than 2 GB"));
    EXPECT_THAT(errorOf([&] { readFile(file, 1000); }), HasSubstr("the limit for such a file is 1.0 kB"));
}

TEST_F(Hostile, NodesAndEntriesAreCountedBeforeTheyAreBuilt)
{
    const auto field = [](int number, const QByteArray& contents) {
        onnx::AttributeProto holder;
        holder.set_name(contents.toStdString());
        return QByteArray::fromStdString(holder.SerializeAsString())
            .replace(0, 1, QByteArray(1, char((number * 8) + 2)));
    };
    const auto refusalOfGraph = [&](const QByteArray& graph) {
        // The damaged end would stop a parser, so only a count on the way can give the message.
        return errorOf([&] { loadModel(scratch.write("m.onnx", field(7, graph) + "\xff")); });
    };
    const QByteArray nodes = field(1, {}).repeated(maxNodes + 1);
    EXPECT_THAT(refusalOfGraph(nodes), HasSubstr("m.onnx: It has more than 2,000,000 nodes"));
    EXPECT_THAT(refusalOfGraph(field(1, field(5, field(6, nodes)))), HasSubstr("more than 2,000,000 nodes"));
    EXPECT_THAT(refusalOfGraph(field(1, field(5, {}).repeated(maxEntries))), HasSubstr("more than 40,000,000 names"));
}

TEST_F(Hostile, FoldingStopsShortOfExhaustingTheMemory)
{
    // The Reshape hides the sizes until it has been folded itself.
    for (const char* start : {"s0 = Neg(c)", "n = Neg(one) s0 = Reshape(c, n)"}) {
        QString doubling = QString("g (int8[1] x) => (int8[?] y) <int8[1] c = {1}, int64[1] one = {1}> {") + start;
        for (int i = 0; i < 36; ++i)
            doubling += QString(" s%2 = Concat <axis = 0> (s%1, s%1)").arg(i).arg(i + 1);
        const Model prepared = prepare(load(parsed(doubling + " y = Add(x, s36) }")));
        const std::int64_t folded = summarize(prepared).parameters;
        EXPECT_GT(folded, 1 << 20) << start;
        EXPECT_LE(folded, 1 << 26) << start;
        EXPECT_TRUE(GraphIndex(prepared.graph).producer("s36")) << start;
    }
}

TEST_F(Hostile, ShapeInferenceIsNotLedToExhaustTheMemory)
{
    QString doubling = "g (int64[1,1] t0, int64[1] s0) => (int64 t60, int64 s60) {";
    for (int i = 0; i < 60; ++i)
        doubling += QString(" t%2 = Gather(t%1, t%1) s%2 = Concat <axis = 0> (s%1, s%1)").arg(i).arg(i + 1);
    const Model model = load(parsed(doubling + '}'));
    EXPECT_EQ(model.graph.types.at("t5").dims.value().size(), 33U);
    EXPECT_EQ(model.graph.types.at("s30").fixedShape(), Shape{1 << 30});

    const Model lists = load(parsed("g (int64[9000000000] n) => (float y) { s = Add(n, n) y = ConstantOfShape(s) }"));
    EXPECT_EQ(lists.graph.types.at("s").fixedShape(), Shape{9'000'000'000});
}

} // namespace
} // namespace qs::test
