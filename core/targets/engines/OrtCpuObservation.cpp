// Asks ONNX Runtime's CPU provider: it saves the graph that it has optimized, whose nodes are its kernels. A run with
// and one without the optimizations then show whether those kernels compute what the file says.
#include "core/graph/model/GraphIndex.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/operators/Operators.h"
#include "core/run/runtime/ErrorSums.h"
#include "core/run/runtime/SyntheticFeed.h"
#include "core/targets/engines/Observation.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace qs {
namespace {

bool computesOnIntegers(const Node& node, const GraphIndex& index)
{
    const DataType type = index.type(node.input(node.op == "Where" ? 1 : 0)).element;
    return isQOperator(node.op) || node.op.starts_with("DynamicQuantize") ||
           isOneOf(node.op, {"MatMulNBits", "GatherBlockQuantized"}) ||
           (isInteger(type) && bitWidth(type) <= 16 && node.op != "Cast" && node.op != "Shape");
}

std::optional<Feed> runPlainly(const Model& model, const Feed& inputs, const ExternalRuntimePtr& runtime,
                               const Task& task)
{
    try {
        return Session(model, {.optimization = Optimization::None, .runtime = runtime}).run(inputs, task);
    } catch (const Error&) {
        return std::nullopt;
    }
}

double worstSqnr(const Feed& reference, const Feed& actual)
{
    double worst = ErrorSums::exactSqnr;
    for (const auto& [name, expected] : reference) {
        if (!isFloat(expected.type()) || expected.shape() != actual.at(name).shape())
            continue;
        ErrorSums sums;
        sums.add(expected, actual.at(name));
        worst = std::min(worst, sums.sqnr());
    }
    return worst;
}

} // namespace

Observation observeCpu(const Model& tagged, const TargetTable& table, const ExternalRuntimePtr& runtime,
                       const Task& task)
{
    const QTemporaryDir folder;
    SessionSettings settings{.optimization = Optimization::Extended,
                             .config = table.provider.sessionConfig,
                             .optimizedModelPath = toPath(folder.filePath("optimized.onnx")),
                             .runtime = runtime};
    settings.config["session.qdqisint8allowed"] = table.has(Trait::SignedToUnsigned) ? "0" : "1";
    settings.config["session.optimized_model_external_initializers_file_name"] = "optimized.data";

    Observation observation{.runtime = "ONNX Runtime " + runtimeVersion(runtime)};
    std::optional<Session> session;
    try {
        // By its file, so that the opset stays as it is.
        saveModel(tagged, toPath(folder.filePath("model.onnx")), {}, task.quiet());
        session.emplace(toPath(folder.filePath("model.onnx")), settings);
    } catch (const Error& error) {
        observation.failure = error.message();
        return observation;
    }
    const Model optimized = loadModel(settings.optimizedModelPath, task.quiet());
    forEachGraph(optimized.graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const bool isInteger = computesOnIntegers(node, index) && !node.isDequantize();
            observation.record(node.name, {.status = isInteger ? Status::Integer : Status::Float,
                                           .text = kernelText(qstr(node.op), isInteger)});
        }
    });

    // Made-up inputs may not suit the model, so a failure counts only if they run without the optimizations.
    task.report(Tr::tr("Running the model"));
    const Feed inputs = syntheticFeed(tagged);
    const auto reference = runPlainly(tagged, inputs, runtime, task);
    try {
        const Feed outputs = session->run(inputs, task);
        observation.sqnr = reference ? worstSqnr(*reference, outputs) : ErrorSums::exactSqnr;
    } catch (const Error& error) {
        if (reference || error.message().contains(QRegularExpression("QLinear|uantizeLinear|QGemm")))
            observation.failure = error.message();
    }
    return observation;
}

} // namespace qs
