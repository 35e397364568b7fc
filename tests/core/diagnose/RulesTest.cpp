#include "core/targets/target/Rules.h"

#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/target/TargetTable.h"
#include "tests/support/QdqBuilder.h"

#include <gmock/gmock.h>

namespace qs::test {
namespace {

using enum DataType;
using enum Status;
using B = QdqBuilder;
using Text = std::string;

/// One graph in two versions: the rule must fire for the first and not for the second.
struct Case {
    std::string rule;
    Status status;
    const char* target;
    std::function<std::string(B&, bool fires)> build;
    TargetSettings settings;
};

constexpr const char* cpu = "ort-cpu";
constexpr const char* htp = "qnn-htp";
constexpr const char* trt = "tensorrt";
constexpr const char* timvx = "opencv-timvx";

const Attributes pool{{"kernel_shape", Ints{2, 2}}};
const Attributes pointwise{{"kernel_shape", Ints{1, 1}}};

Attributes with(Attributes attributes, const std::string& key, Attribute value)
{
    attributes[key] = std::move(value);
    return attributes;
}

Attributes number(const std::string& key, std::int64_t value)
{
    return {{key, value}};
}

std::string conv(B& b, const B::Weight& weight = {})
{
    return b.unit("Conv", {b.source(), b.stored(weight)});
}

std::string resize(B& b, const Attributes& attributes)
{
    return b.unit("Resize", {b.source(), "", b.constant(Tensor::fromFloats({4}, {1, 1, 2, 2}))}, attributes);
}

std::string gelu(B& b, float half)
{
    const Text x = b.source();
    const Text erf = b.unit("Erf", {b.unit("Div", {x, b.scalar(1.4142135F)})});
    return b.unit("Mul", {b.unit("Mul", {x, b.unit("Add", {erf, b.scalar(1)})}), b.scalar(half)});
}

std::string layerNorm(B& b, std::int64_t axis)
{
    const Text x = b.source();
    const Text centred = b.unit("Sub", {x, b.unit("ReduceMean", {x, b.ints({axis})})});
    const Text variance = b.unit("ReduceMean", {b.unit("Pow", {centred, b.scalar(2)}), b.ints({axis})});
    return b.unit("Div", {centred, b.unit("Sqrt", {b.unit("Add", {variance, b.scalar(1e-5F)})})});
}

std::string branches(B& b)
{
    const Text x = b.input("x", {4});
    const auto body = [&](const char* op) { return b.subgraph([&] { return std::vector{b.node(op, {x})}; }); };
    return b.node("If", {b.input("condition", {}, Bool)},
                  {{"then_branch", body("Relu")}, {"else_branch", body("Tanh")}});
}

std::vector<Case> harmlessCases()
{
    return {
        {"constant", Absorbed, cpu,
         [](B& b, bool fires) { return b.node("Neg", {fires ? b.weight({4}) : b.input("x", {4})}); }},
        {"removed", Absorbed, cpu,
         [](B& b, bool fires) { return b.node(fires ? "Identity" : "Neg", {b.input("x", {4})}); }},
        {"fused", Absorbed, cpu, [](B& b, bool fires) { return b.unit(fires ? "Sigmoid" : "Tanh", {b.source()}); }},
        {"quantized-kernel", Integer, cpu,
         [](B& b, bool fires) { return b.unit(fires ? "Sigmoid" : "Tanh", {b.source()}); }},
        {"conversion", Float, cpu, [](B& b, bool fires) { return b.unit(fires ? "Tanh" : "Sigmoid", {b.source()}); }},
        {"not-numeric", Float, cpu,
         [](B& b, bool fires) { return b.node("Neg", {b.input("x", {4}, fires ? Int64 : Float32)}); }},
        {"io-conversion", HostIo, htp,
         [](B& b, bool fires) { return b.node("Tanh", {fires ? b.source() : b.input("x", {4})}); }},
        {"convert", Integer, htp,
         [](B& b, bool fires) {
             const Text x = b.unit("Tanh", {b.source()});
             b.type = fires ? UInt16 : UInt8;
             return b.unit("Tanh", {b.pair(x)});
         }},
        {"weight-only", Float, trt,
         [](B& b, bool fires) {
             return b.node("MatMul",
                           {b.input("x", {1, 64}), fires ? b.stored({{64, 4}, Int4, 0, 64}) : b.weight({64, 4})});
         }},
    };
}

std::vector<Case> floatCases()
{
    return {
        {"not-quantized", Float, cpu,
         [](B& b, bool fires) { return fires ? b.conv(b.input("x", {1, 4, 6, 6}), 4, 4) : conv(b); }},
        {"no-quantized-kernel", Float, cpu,
         [](B& b, bool fires) { return b.unit(fires ? "Tanh" : "Sigmoid", {b.source()}); }},
        {"input-not-quantized", Float, cpu,
         [](B& b, bool fires) {
             return b.unit("Add", {b.source(), fires ? b.weight({4, 1, 1}) : b.stored({{4, 1, 1}, UInt8})});
         }},
        {"output-not-quantized", Float, cpu,
         [](B& b, bool fires) { return fires ? b.node("Conv", {b.source(), b.stored({})}) : conv(b); }},
        {"shared-output", Float, cpu,
         [](B& b, bool fires) {
             const Text real = b.node("Sigmoid", {b.source()});
             const Text restored = b.pair(real);
             return b.node("Sub", {restored, fires ? real : restored});
         }},
        {"activation-kept", Float, cpu,
         [](B& b, bool fires) {
             return b.qdq(b.node("Relu", {b.node("Conv", {b.source(), b.stored({})})}), 0.1F, fires ? 128 : 0);
         }},
        {"scale-mismatch", Float, cpu,
         [](B& b, bool fires) {
             return b.qdq(b.node("Flatten", {b.source()}), fires ? 0.1F : B::activationScale, 128);
         }},
        {"type-mismatch", Float, cpu,
         [](B& b, bool fires) { return b.qdq(b.node("Sigmoid", {b.source()}), 0.1F, 0, fires ? UInt16 : UInt8); }},
        {"int8-fan-out", Float, cpu,
         [](B& b, bool fires) {
             b.type = fires ? Int8 : UInt8;
             const Text x = b.source();
             return b.unit("Add", {x, b.unit("Sigmoid", {x})});
         }},
        {"int8-unconverted", Float, cpu,
         [](B& b, bool fires) {
             b.type = fires ? Int8 : UInt8;
             return b.unit("Add", {b.source(), b.stored({{4, 1, 1}, b.type})});
         }},
        {"unsupported-type", Float, cpu,
         [](B& b, bool fires) {
             b.type = fires ? UInt16 : UInt8;
             return conv(b);
         }},
        {"weight-type", Float, cpu, [](B& b, bool fires) { return conv(b, {.type = fires ? Int4 : Int8}); }},
        {"bias-form", Float, cpu,
         [](B& b, bool fires) {
             return b.unit("Conv", {b.source(), b.stored({}), fires ? b.stored({{4}}) : b.bias()});
         }},
        {"operator-version", Float, cpu,
         [](B& b, bool fires) {
             b = B(UInt8, fires ? 22 : 21);
             return b.unit("MaxPool", {b.source()}, pool);
         }},
        {"computed-parameters", Float, cpu,
         [](B& b, bool fires) {
             const Text scale = fires ? b.input("scale", {}) : b.scalar(B::activationScale);
             return b.node("QuantizeLinear", {b.node("Flatten", {b.source()}), scale,
                                              b.constant(Tensor::fromIntegers({}, {128}, UInt8))});
         }},
        {"weight-only-form", Float, cpu,
         [](B& b, bool fires) {
             return b.node("MatMul", {b.input("x", {1, 64}), b.stored({{64, 4}, Int4, 0, fires ? 8 : 16})});
         }},
        {"float-weight", Float, cpu,
         [](B& b, bool fires) {
             const Text x = b.node("MatMul", {b.input("x", {1, 64}), b.stored({{64, 64}, Int4, 0, 16})});
             return b.node("MatMul", {x, fires ? b.weight({64, 4}) : b.stored({{64, 4}, Int4, 0, 16})});
         }},
        {"decomposed-gelu", Fallback, htp, [](B& b, bool fires) { return gelu(b, fires ? 0.5F : 0.4F); }},
        {"decomposed-layer-norm", Float, cpu, [](B& b, bool fires) { return layerNorm(b, fires ? -1 : 1); }},
    };
}

std::vector<Case> faultCases()
{
    return {
        {"invalid-scales", Rejected, cpu,
         [](B& b, bool fires) {
             return b.node("DequantizeLinear", b.storedParts({{4, 3, 1, 1}, Int8, 0}),
                           fires ? Attributes() : number("axis", 0));
         }},
        {"opset-too-old", Rejected, cpu,
         [](B& b, bool fires) {
             b = B(UInt8, fires ? 11 : 13);
             return conv(b, {.axis = 0});
         }},
        {"bias-scale", Unsafe, cpu,
         [](B& b, bool fires) {
             return b.unit("Conv", {b.source(), b.stored({}), fires ? b.bias(4, 0.001F) : b.bias()});
         }},
        {"channel-axis", Unsafe, cpu, [](B& b, bool fires) { return conv(b, {.axis = fires ? 1 : 0}); }},
        {"weight-zero-points", Rejected, cpu,
         [](B& b, bool fires) {
             auto parts = b.storedParts({.axis = 0});
             parts[2] = b.constant(Tensor::fromIntegers({4}, {1, 1, 1, fires ? 2 : 1}, Int8));
             return b.unit("Conv", {b.source(), b.node("DequantizeLinear", parts, number("axis", 0))});
         }},
        {"blocked-weight", Rejected, cpu,
         [](B& b, bool fires) { return conv(b, {.axis = 0, .block = fires ? 2 : 0}); }},
        {"blocked-weight", Rejected, trt,
         [](B& b, bool fires) {
             return b.node("MatMul", {b.input("x", {1, 64}), b.stored({{64, 4}, Int4, 0, fires ? 32 : 64})});
         }},
        {"blocked-weight",
         Unsafe,
         timvx,
         [](B& b, bool fires) {
             return b.node("MatMul", {b.input("x", {1, 8}), b.stored({{8, 4}, Int8, 0, fires ? 4 : 0})});
         },
         {{"version", "4.10"}}},
        {"per-channel-activation", Rejected, cpu,
         [](B& b, bool fires) {
             return b.unit("Add", {b.source(), b.stored({{4, 1, 1}, UInt8, fires ? std::optional(0) : std::nullopt})});
         }},
        {"clip-overshoot", Rejected, cpu,
         [](B& b, bool fires) {
             const Text clip = b.node("Clip", {b.node("Conv", {b.source(), b.stored({})}), b.scalar(0), b.scalar(6)});
             return b.qdq(clip, (fires ? 6.005F : 5.99F) / 255, 0);
         }},
        {"vector-scale", Rejected, cpu,
         [](B& b, bool fires) {
             return b.unit("Add", {b.source(), b.qdq(b.source(), fires ? 0.1F : B::activationScale, 128)});
         }},
        {"shared-weight",
         Rejected,
         cpu,
         [](B& b, bool fires) {
             const Text weight = b.stored({.peak = 127});
             return b.unit("Conv", {b.unit("Conv", {b.source(), weight}), fires ? weight : b.stored({.peak = 127})});
         },
         {{"x64quantprecision", "1"}}},
        {"saturation", Integer, cpu, [](B& b, bool fires) { return conv(b, {.peak = fires ? 65 : 64}); }},
        {"softmax-overflow", Unsafe, cpu,
         [](B& b, bool fires) { return b.qdq(b.node("Softmax", {b.source({4, fires ? 1 : 2})}), 1.0F / 255, 0); }},
        {"softmax-wrap",
         Unsafe,
         cpu,
         [](B& b, bool fires) {
             b.type = Int8;
             return b.qdq(b.node("Softmax", {b.source({4, 2})}), 1.0F / (fires ? 256 : 255), -128, Int8);
         },
         {{"qdqisint8allowed", "1"}}},
        {"pool-overhang", Unsafe, cpu,
         [](B& b, bool fires) {
             return b.unit("AveragePool", {b.source()},
                           {{"kernel_shape", Ints{fires ? 3 : 2, 2}},
                            {"strides", Ints{2, 2}},
                            {"ceil_mode", std::int64_t(1)},
                            {"count_include_pad", std::int64_t(1)}});
         }},
        {"resize-extrapolation", Unsafe, cpu,
         [](B& b, bool fires) {
             const Text region = b.constant(Tensor::fromFloats({8}, {0, 0, 0, 0, 1, 1, 1, fires ? 1.5F : 1}));
             return b.unit("Resize", {b.source(), region, "", b.ints({1, 4, 8, 8})},
                           {{"coordinate_transformation_mode", Text("tf_crop_and_resize")}});
         }},
    };
}

std::vector<Case> refusalCases()
{
    return {
        {"dynamic-shape", Fallback, htp,
         [](B& b, bool fires) { return b.unit("Tanh", {b.source({fires ? -1 : 1, 4})}); }},
        {"unsupported-operator", Fallback, htp,
         [](B& b, bool fires) { return b.unit(fires ? "Celu" : "Elu", {b.source()}); }},
        {"qoperator-format", Rejected, trt,
         [](B& b, bool fires) {
             b.type = Int8;
             return fires ? b.qoperator("QLinearConv", b.input("x", {1, 4, 6, 6}), b.storedParts({})) : conv(b);
         }},
        {"qdq-format", Fallback, timvx,
         [](B& b, bool fires) {
             return fires ? conv(b)
                          : b.qoperator("QLinearConv", b.input("x", {1, 4, 6, 6}), b.storedParts({}), pointwise);
         }},
        {"control-flow", Fallback, htp, [](B& b, bool fires) { return fires ? branches(b) : conv(b); }},
        {"lone-per-channel", Fallback, htp,
         [](B& b, bool fires) {
             return b.node("Conv",
                           {b.input("x", {1, 4, 6, 6}), b.stored({.axis = fires ? std::optional(0) : std::nullopt})});
         }},
        {"lone-conversion", Fallback, htp,
         [](B& b, bool fires) { return b.quantize(b.node(fires ? "Celu" : "Elu", {b.input("x", {4})}), 1, 0, UInt8); }},
        {"host-kernel", Fallback, timvx,
         [](B& b, bool fires) {
             return b.qoperator(fires ? "com.microsoft.QLinearGlobalAveragePool" : "com.microsoft.QLinearSigmoid",
                                b.input("x", {1, 4, 6, 6}));
         }},
        {"zero-point", Rejected, trt,
         [](B& b, bool fires) { return b.qdq(b.input("x", {4}), 1, fires ? 3 : 0, Int8); }},
        {"zero-point",
         Fallback,
         trt,
         [](B& b, bool fires) { return b.qdq(b.input("x", {4}), 1, fires ? 3 : 0, Int8); },
         {{"runtime", "onnxruntime"}}},
        {"unsupported-type", Unsafe, trt,
         [](B& b, bool fires) { return b.qdq(b.input("x", {4}), 1, 0, fires ? UInt8 : Int8); }},
        {"unsupported-type", Rejected, trt,
         [](B& b, bool fires) { return b.qdq(b.input("x", {4}), 1, 0, fires ? Int16 : Int8); }},
        {"integer-bias", Rejected, trt,
         [](B& b, bool fires) {
             b.type = Int8;
             return b.node("Conv", {b.source(), b.stored({}), fires ? b.bias() : b.weight({4})});
         }},
        {"integer-bias", Unsafe, timvx,
         [](B& b, bool fires) { return b.unit("Gemm", {b.source({fires ? 2 : 1, 4}), b.stored({{4, 4}}), b.bias()}); }},
    };
}

std::vector<Case> limitCases()
{
    return {
        {"pool-dilations", Rejected, cpu,
         [](B& b, bool fires) {
             return b.unit("AveragePool", {b.source()}, fires ? with(pool, "dilations", Ints{1, 1}) : pool);
         }},
        {"resize-mode", Rejected, cpu,
         [](B& b, bool fires) { return resize(b, {{"mode", Text(fires ? "cubic" : "linear")}}); }},
        {"resize-options", Fallback, htp,
         [](B& b, bool fires) { return resize(b, number("antialias", fires ? 1 : 0)); }},
        {"rank", Fallback, htp, [](B& b, bool fires) { return b.unit("Tanh", {b.source(Shape(fires ? 6 : 5, 2))}); }},
        {"tensor-type", Fallback, htp,
         [](B& b, bool fires) { return b.node("Tanh", {b.input("x", {4}, fires ? Float64 : Float32)}); }},
        {"dilation", Fallback, htp,
         [](B& b, bool fires) {
             return b.unit("MaxPool", {b.source()}, with(pool, "dilations", Ints{1, fires ? 2 : 1}));
         }},
        {"extra-output", Rejected, trt,
         [](B& b, bool fires) {
             return b.nodeWithOutputs("MaxPool", {b.input("x", {1, 4, 6, 6})}, fires ? 2 : 1, pool).front();
         }},
        {"input-count",
         Fallback,
         htp,
         [](B& b, bool fires) { return b.node("Max", std::vector(fires ? 3 : 2, b.input("x", {4}))); },
         {{"version", "1.24"}}},
        {"gemm-factors", Fallback, htp,
         [](B& b, bool fires) {
             return b.unit("Gemm", {b.source({2, 4}), b.stored({{4, 4}})}, {{"alpha", fires ? 2.0F : 1.0F}});
         }},
        {"inner-axis", Fallback, htp,
         [](B& b, bool fires) {
             return b.node("LayerNormalization", {b.input("x", {1, 1, 4}), b.weight({4})},
                           number("axis", fires ? 1 : 2));
         }},
        {"pad-options", Fallback, htp,
         [](B& b, bool fires) {
             return b.unit("Pad", {b.source({4}), b.ints({1, 1})}, {{"mode", Text(fires ? "wrap" : "edge")}});
         }},
        {"computed-operand", Fallback, htp,
         [](B& b, bool fires) {
             return b.node("Clip", {b.input("x", {4}), fires ? b.input("low", {}) : b.scalar(1)});
         }},
        {"attribute-value", Fallback, htp,
         [](B& b, bool fires) { return b.node("ArgMax", {b.source()}, number("select_last_index", fires ? 1 : 0)); }},
        {"weight-form", Rejected, htp,
         [](B& b, bool fires) { return conv(b, {.type = Int4, .axis = fires ? std::nullopt : std::optional(0)}); }},
        {"block-size", Fallback, htp,
         [](B& b, bool fires) {
             return b.node(
                 "com.microsoft.MatMulNBits",
                 {b.input("x", {1, 64}), b.storedParts({{4, 2, 16}, UInt8}).front(), b.weight({8})},
                 {{"K", std::int64_t(64)}, {"N", std::int64_t(4)}, {"block_size", std::int64_t(fires ? 16 : 32)}});
         }},
        {"zero-point-ignored", Unsafe, htp,
         [](B& b, bool fires) {
             return b.qdq(b.node("Flatten", {b.source()}), B::activationScale, fires ? 100 : 128);
         }},
        {"bare-integers", Rejected, htp,
         [](B& b, bool fires) { return fires ? b.onCodes("MaxPool", {}, pool) : b.onCodes("Flatten", {}); }},
        {"norm-scale-type", Fallback, htp,
         [](B& b, bool fires) {
             return b.unit("LayerNormalization", {b.source(), b.stored({{6}, fires ? Int8 : UInt8})});
         }},
        {"fails-to-compile", Rejected, htp,
         [](B& b, bool fires) {
             b.type = fires ? UInt16 : UInt8;
             return b.unit("PRelu", {b.source(), b.stored({{4, 1, 1}, b.type})});
         }},
        {"missing-attribute", Rejected, timvx,
         [](B& b, bool fires) {
             return b.qoperator("QLinearConv", b.input("x", {1, 4, 6, 6}), b.storedParts({}),
                                fires ? Attributes() : pointwise);
         }},
        {"wrong-on-integers", Unsafe, timvx,
         [](B& b, bool fires) {
             return fires ? b.onCodes("Slice", {b.ints({0}), b.ints({2}), b.ints({1})}) : b.onCodes("Transpose", {});
         }},
        {"pool-padding", Unsafe, timvx,
         [](B& b, bool fires) {
             return b.qoperator("com.microsoft.QLinearAveragePool", b.input("x", {1, 4, 6, 6}), {},
                                with(pool, "pads", Ints(4, fires ? 1 : 0)));
         }},
    };
}

std::vector<Case> releaseCases()
{
    const auto gridSample = [](B& b, bool fires) {
        return b.node("GridSample", {b.input("x", {1, 1, 4, 4}), b.input("grid", {1, 2, 2, 2})},
                      {{"mode", Text(fires ? "linear" : "nearest")}});
    };
    return {
        {"negative-scale", Float, cpu,
         [](B& b, bool fires) {
             const float scale = fires ? -1 : 1;
             return b.qdq(b.node("MaxPool", {b.qdq(b.input("x", {1, 4, 6, 6}), scale, 128)}, pool), scale, 128);
         }},
        {"missing-zero-point", Rejected, cpu,
         [](B& b, bool fires) {
             std::vector<Text> weight = b.storedParts({.shape = {4, 4}, .axis = 1});
             weight.resize(fires ? 2 : 3);
             return b.unit("Gemm", {b.source({2, 4}), b.node("DequantizeLinear", weight, number("axis", 1))});
         }},
        {"stated-type",
         Rejected,
         cpu,
         [](B& b, bool fires) {
             b.type = fires ? Int8 : UInt8;
             return b.node("Tanh", {b.node("Transpose", {b.source()})});
         },
         {{"version", "1.27"}}},
        {"version-too-new", Rejected, "rknn",
         [](B& b, bool fires) {
             b = B(Int8, fires ? 21 : 19);
             return b.node("Tanh", {b.input("x", {4})});
         }},
        {"unasked", Unknown, "rknn",
         [](B& b, bool fires) {
             b = B(Int8, 19);
             return fires ? b.node("Tanh", {b.source()}) : b.source();
         }},
        {"grid-sample-mode", Unsafe, trt, gridSample},
        {"opset",
         Rejected,
         trt,
         [](B& b, bool fires) {
             b = B(Int8, fires ? 21 : 18);
             return b.node("GroupNormalization", {b.input("x", {1, 2, 4}), b.weight({2}), b.weight({2})},
                           number("num_groups", 2));
         },
         {{"version", "10.0"}}},
        {"top-k", Rejected, trt,
         [](B& b, bool fires) {
             return b.nodeWithOutputs("TopK", {b.input("x", {5000}), b.ints({fires ? 3840 : 3839})}, 2).front();
         }},
        {"attention-form", Rejected, trt,
         [](B& b, bool fires) {
             b = B(Int8, 23);
             const Text x = b.input("x", {1, 2, 4, 8});
             return b.node("Attention", {x, x, x}, fires ? number("softmax_precision", 1) : Attributes());
         }},
    };
}

std::vector<Case> allCases()
{
    std::vector<Case> all;
    for (const auto& some : {harmlessCases(), floatCases(), faultCases(), refusalCases(), limitCases(), releaseCases()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

std::set<Status> statusesUnderRule(const Case& test, bool fires)
{
    B builder;
    const std::string output = test.build(builder, fires);
    Target target = Target::load(test.target, test.settings);
    if (target.id() == cpu)
        target = target.with("cpu", "x86");
    const Diagnosis diagnosis = diagnose(builder.model({output}), target);
    std::set<Status> statuses;
    for (const Verdict& verdict : diagnosis.verdicts) {
        EXPECT_FALSE(verdict.reason.isEmpty() || verdict.reason.contains('%')) << verdict.node;
        if (verdict.rule == test.rule)
            statuses.insert(verdict.status);
    }
    for (const Finding& finding : diagnosis.findings)
        EXPECT_FALSE(finding.nodes.empty() || finding.cause.isEmpty() || finding.remedy.isEmpty()) << finding.rule;
    return statuses;
}

TEST(Rules, EachFiresWhereItShouldAndNotOtherwise)
{
    for (const Case& test : allCases()) {
        SCOPED_TRACE(test.rule + " on " + test.target);
        EXPECT_THAT(statusesUnderRule(test, true), testing::Contains(test.status));
        EXPECT_THAT(statusesUnderRule(test, false), testing::IsEmpty());
    }
}

TEST(Rules, NoneIsWithoutACase)
{
    std::set<std::string> untested;
    for (const auto& [rule, name] : spellings(RuleId{}))
        if (rule != RuleId::Limit)
            untested.emplace(name);
    for (const Target& target : Target::builtIn())
        for (const TargetOption& option : target.options())
            for (const TargetOption::Value& value : option.values)
                for (const Target chosen = target.with(option.key, value.name);
                     const Limit& limit : chosen.table().limits)
                    untested.insert(limit.rule);
    for (const Case& test : allCases())
        untested.erase(test.rule);
    EXPECT_THAT(untested, testing::IsEmpty());
}

} // namespace
} // namespace qs::test
