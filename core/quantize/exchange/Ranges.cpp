// Takes the ranges of activations from another tool's calibration, or from the scales of a quantized file, in place of
// our own statistics. Each becomes a histogram of its two ends, so that every method picks exactly that range.

#include "core/quantize/exchange/Ranges.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/graph/operators/Operators.h"
#include "core/graph/operators/QuantizationParameters.h"
#include "core/graph/rewrite/ToQdq.h"
#include "core/quantize/prepare/Passes.h"

#include <QTextStream>

#include <bit>
#include <cmath>

namespace qs {
namespace {

using Ranges = std::unordered_map<std::string, Range>;

constexpr std::int64_t maxCacheBytes = 256'000'000;

/// After its first line, "name: hex", where the digits are those of the float32 scale.
Ranges readTensorRtCache(const Path& file, const QStringList& lines)
{
    Ranges ranges;
    for (qsizetype i = 1; i < lines.size(); ++i) {
        const QString line = lines[i].trimmed();
        if (line.isEmpty())
            continue;
        const qsizetype colon = line.lastIndexOf(": ");
        bool isHex = false;
        const float reach = 127 * std::bit_cast<float>(line.mid(colon + 2).toUInt(&isHex, 16));
        if (colon < 1 || !isHex || !std::isfinite(reach) || reach < 0)
            throw Error(file, Tr::tr("line %1 is not a tensor's name and its scale.").arg(i + 1));
        ranges[line.left(colon).toStdString()] = {-reach, reach};
    }
    return ranges;
}

Ranges readCalibrationJson(const Path& file)
{
    const auto number = [](const JsonReader& array) {
        // From ONNX Runtime 1.32 on, most methods write plain numbers.
        const JsonReader data = array.value().isObject() ? array["data"] : array;
        const auto values = data.value().isArray() ? data.items() : std::vector{data};
        if (values.size() != 1)
            data.fail(Tr::tr("one number is expected; ranges per channel cannot be imported."));
        return float(values.front().toNumber());
    };
    Ranges ranges;
    for (const auto& [name, entry] : JsonReader::open(file)["data"].members()) {
        const Range range{number(entry["lowest"]), number(entry["highest"])};
        if (!(range.min <= range.max) || !std::isfinite(range.width()))
            entry.fail(Tr::tr("“lowest” must be finite and not above “highest”."));
        ranges[name] = range;
    }
    return ranges;
}

/// Other tools list only one side of a clamp or of data movement, so the other side gets its range from that.
Statistics statisticsOf(Ranges ranges, const Model& prepared)
{
    const std::vector<const Node*> nodes = allNodes(prepared.graph);
    const auto handOn = [&](const std::string& from, const std::string& to) {
        if (const auto known = ranges.find(from); known != ranges.end())
            ranges.try_emplace(to, Range(known->second));
    };
    for (const Node* node : nodes | std::views::reverse)
        if (node->is("Relu") || node->is("Clip"))
            handOn(node->output(), node->input(0));
    for (const Node* node : nodes) {
        const OpFamily family = ruleFor(*node).family;
        const auto isKnown = [&](const std::string& input) { return ranges.contains(input); };
        if (family == OpFamily::Movement || family == OpFamily::Clamp) {
            for (const std::string& output : node->outputs)
                handOn(node->input(0), output);
        } else if (family == OpFamily::Concat && !isKnown(node->output()) &&
                   std::ranges::all_of(node->inputs, isKnown)) {
            Range united;
            for (const std::string& input : node->inputs)
                united = united.united(ranges.at(input));
            ranges[node->output()] = united;
        }
    }

    Statistics statistics{.fingerprint = fingerprintOf(prepared)};
    forEachGraph(prepared.graph, [&](const GraphIndex& index) {
        for (auto [name, range] : ranges) {
            const Node* producer = index.producer(name);
            if (!producer && !index.isInput(name))
                continue;
            // A symmetric range would waste half the codes on what the clamp cuts off.
            if (const auto bounds = producer ? clampBounds(*producer, index) : std::nullopt)
                range = {std::max(range.min, bounds->min), std::min(range.max, bounds->max)};
            statistics.tensors[name] = {.histogram = Histogram::of(std::array{range.min, range.max}),
                                        .observations = 1};
        }
    });
    return statistics;
}

} // namespace

Statistics importRanges(const Path& file, const Model& prepared)
{
    QByteArray bytes = readFile(file, maxCacheBytes);
    const QString text = QTextStream(&bytes, QIODevice::ReadOnly).readAll().trimmed();
    if (!text.startsWith("TRT-") && !text.startsWith('{'))
        throw Error(file,
                    Tr::tr("this is neither ONNX Runtime's calibration.json nor a TensorRT calibration cache. ONNX "
                           "Runtime's calibration.cache lacks the negative ends; use the .json beside it."));
    Statistics statistics = statisticsOf(
        text.startsWith('{') ? readCalibrationJson(file) : readTensorRtCache(file, text.split('\n')), prepared);
    if (statistics.tensors.empty())
        throw Error(file, Tr::tr("none of its tensors is in %1.").arg(pathText(prepared.path().filename())));
    return statistics;
}

std::optional<Statistics> existingRanges(const Model& source, const Model& prepared)
{
    bool isQuantized = false;
    forEachNode(source.graph, [&](const Node& node) { isQuantized |= node.isQuantize() || isQOperator(node.op); });
    if (!isQuantized)
        return std::nullopt;
    // The same steps as in prepare(), so that tensors get the same names.
    Model model = source;
    removeTrivialNodes(model);
    convertToQdq(model);

    Ranges ranges;
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const auto stated =
                node.isQuantize() || node.isDequantize() ? QuantizationParameters::of(node, index) : std::nullopt;
            if (const auto range = stated ? stated->range() : std::nullopt) {
                ranges.try_emplace(node.input(0), *range);
                ranges.try_emplace(node.output(), *range);
            }
        }
    });
    return statisticsOf(std::move(ranges), prepared);
}

} // namespace qs
