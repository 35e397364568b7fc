// Reads the events of ONNX Runtime's profiler, which are in Chrome's trace format. A kernel's time is its median over
// the inferences, without the time of the kernels nested in it. The timeline is that of the inference of median length.
#include "core/targets/profile/Trace.h"

#include "core/base/OneOf.h"
#include "core/targets/profile/Latency.h"

#include <QJsonDocument>

namespace qs {
namespace {

constexpr std::size_t maxSpans = 20'000;
constexpr int maxDepth = 100;
constexpr QLatin1StringView kernelSuffix("_kernel_time");

/// In microseconds, as in the file.
struct Event {
    double start = 0;
    double length = 0;
    std::size_t kernel = 0;
    qint64 thread = 0;
    bool hasSubgraphs = false;
    double ownLength = 0;
    int depth = 0;

    double end() const { return start + length; }
};

Event readEvent(const JsonReader& json)
{
    const Event event{json["ts"].toNumber(), json["dur"].toNumber()};
    if (event.length < 0 || event.length > 1e14 || std::abs(event.start) > 1e17)
        json.fail(Tr::tr("this is not a time in microseconds."));
    return event;
}

/// From `"output_type_shape": [{"uint8": [1, 8]}]`, which old releases leave out.
Shape firstOutputShape(const QJsonValue& arguments)
{
    Shape shape;
    for (const auto& sizes : arguments[u"output_type_shape"][0].toObject())
        for (const auto& size : sizes.toArray())
            shape.push_back(size.toInteger());
    return shape;
}

/// The time of If, Loop and Scan includes that of the kernels inside, which are counted on their own.
void subtractNested(std::vector<Event>& events)
{
    std::map<qint64, std::vector<Event*>> openByThread;
    for (Event& event : events) {
        std::vector<Event*>& open = openByThread[event.thread];
        while (!open.empty() && (open.back()->end() <= event.start || open.back()->end() < event.end()))
            open.pop_back();
        event.ownLength = event.length;
        event.depth = std::min(int(open.size()), maxDepth);
        if (!open.empty())
            open.back()->ownLength = std::max(0.0, open.back()->ownLength - event.length);
        if (event.hasSubgraphs)
            open.push_back(&event);
    }
}

std::span<const Event> within(const std::vector<Event>& events, const Event& run)
{
    const auto first = std::ranges::lower_bound(events, run.start, {}, &Event::start);
    return {first, std::ranges::upper_bound(first, events.end(), run.end(), {}, &Event::start)};
}

void summarize(const std::vector<Event>& events, std::vector<Event> runs, Trace& trace)
{
    if (runs.size() > 1)
        runs.erase(runs.begin());
    // The profiler stops recording at its limit, which leaves the last inferences empty.
    std::erase_if(runs, [&](const Event& run) { return within(events, run).empty(); });
    if (runs.empty())
        runs.push_back({events.front().start, std::ranges::max(events, {}, &Event::end).end() - events.front().start});

    std::vector<std::map<std::size_t, double>> byRun(trace.kernels.size());
    for (std::size_t run = 0; run < runs.size(); ++run)
        for (const Event& event : within(events, runs[run]))
            byRun[event.kernel][run] += event.ownLength / 1000;
    for (std::size_t kernel = 0; kernel < byRun.size(); ++kernel) {
        // A kernel that ran in few of the inferences has a median of zero.
        if (2 * byRun[kernel].size() < runs.size())
            continue;
        std::vector<double> times(runs.size());
        for (const auto& [run, ms] : byRun[kernel])
            times[run] = ms;
        trace.kernels[kernel].ms = quantile(times, 0.5);
    }

    std::ranges::sort(runs, {}, &Event::length);
    const Event& typical = runs[(runs.size() - 1) / 2];
    for (const Event& event : within(events, typical) | std::views::take(maxSpans))
        trace.timeline.push_back(
            {event.kernel, (event.start - typical.start) / 1000, event.length / 1000, event.depth});
}

QByteArray withEscapedNames(const QByteArray& text)
{
    constexpr QByteArrayView opening = R"("ph" : "X","name" :")";
    constexpr QByteArrayView closing = R"(","args" : {)";
    QByteArray escaped;
    escaped.reserve(text.size());
    qsizetype done = 0;
    for (qsizetype start = 0; (start = text.indexOf(opening, done)) >= 0;) {
        start += opening.size();
        const qsizetype end = text.indexOf(closing, start);
        if (end < 0)
            break;
        escaped += QByteArrayView(text).sliced(done, start - done);
        for (const char letter : QByteArrayView(text).sliced(start, end - start)) {
            if (letter == '"' || letter == '\\' || uchar(letter) < ' ')
                escaped += "\\u00" + QByteArray(1, letter).toHex();
            else
                escaped += letter;
        }
        done = end;
    }
    return escaped + text.sliced(done);
}

} // namespace

std::optional<JsonReader> parseRuntimeProfile(const QByteArray& text, const Path& source)
{
    // Nor need the names be UTF-8.
    const QJsonDocument events = QJsonDocument::fromJson(QString::fromUtf8(withEscapedNames(text)).toUtf8());
    return events.isArray() ? std::optional(JsonReader(events.array(), source)) : std::nullopt;
}

Trace readTrace(const JsonReader& json)
{
    Trace trace;
    std::vector<Event> events;
    std::vector<Event> runs;
    std::unordered_map<std::string, std::size_t> positions;
    for (const JsonReader& item : (json.value().isArray() ? json : json["traceEvents"]).items()) {
        const QString category = item.value()[u"cat"].toString();
        const QString name = item.value()[u"name"].toString();
        if (category == "Session" && name == "model_run") {
            runs.push_back(readEvent(item));
        } else if (category == "Session" && (name.startsWith("model_loading") || name == "session_initialization")) {
            trace.loadMs = trace.loadMs.value_or(0) + readEvent(item).length / 1000;
        } else if (category == "Node" && name.endsWith(kernelSuffix)) {
            const JsonReader arguments = item["args"];
            const Kernel kernel{.name = name.chopped(kernelSuffix.size()).toStdString(),
                                .op = arguments["op_name"].toString(),
                                .provider = arguments["provider"].toString()};
            // Names that the runtime makes up are unique only within one graph.
            const auto [position, isNew] = positions.emplace(kernel.name + '\n' + kernel.op, trace.kernels.size());
            if (isNew) {
                trace.kernels.push_back(kernel);
                trace.outputShapes.push_back(firstOutputShape(arguments.value()));
            }
            Event& event = events.emplace_back(readEvent(item));
            event.kernel = position->second;
            event.thread = item.value()[u"tid"].toInteger();
            event.hasSubgraphs = isOneOf(kernel.op, {"If", "Loop", "Scan", "BeamSearch", "GreedySearch", "Sampling"});
        }
    }

    const auto byStart = [](const Event& event) { return std::pair(event.start, -event.length); };
    std::ranges::stable_sort(events, {}, byStart);
    std::ranges::stable_sort(runs, {}, byStart);
    for (const Event& run : runs)
        trace.runMs.push_back(run.length / 1000);
    if (!events.empty()) {
        subtractNested(events);
        summarize(events, runs, trace);
    }
    return trace;
}

} // namespace qs
