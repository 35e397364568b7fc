// Each type lists its members once, in describe(), which both the Writer and the Reader go through.
#include "core/workspace/project/ResultsFile.h"

#include "core/quantize/recipe/RecipeFile.h"

#include <cmath>

namespace qs {
namespace {

template <typename Given, typename Type>
concept Is = std::same_as<std::remove_const_t<Given>, Type>;

void describe(auto& member, Is<ErrorSums> auto& sums)
{
    member("signal", sums.signal);
    member("noise", sums.noise);
    member("product", sums.product);
    member("energy", sums.energy);
    member("max_error", sums.largestError);
    member("count", sums.count);
}

void describe(auto& member, Is<Score> auto& score)
{
    member("name", score.name);
    member("title", score.title);
    member("float", score.reference);
    member("quantized", score.quantized);
    member("drop", score.drop);
    member("least_drop", score.interval.low);
    member("greatest_drop", score.interval.high);
    member("labelled", score.labelled);
    member("samples", score.samples);
    if (score.isCost || !std::is_const_v<std::remove_reference_t<decltype(score)>>)
        member("is_cost", score.isCost);
}

void describe(auto& member, Is<OutputComparison> auto& output)
{
    member("name", output.name);
    member("error", output.error);
}

void describe(auto& member, Is<TensorComparison> auto& tensor)
{
    member("name", tensor.name);
    member("op", tensor.op);
    member("nodes", tensor.nodes);
    member("readers", tensor.readers);
    member("type", tensor.type);
    member("total", tensor.total);
    member("own", tensor.own);
    member("blame", tensor.blame);
    member("cause", tensor.cause);
    member("explanation", tensor.explanation);
}

void describe(auto& member, Is<Accuracy> auto& accuracy)
{
    member("top1", accuracy.top1);
    member("top5", accuracy.top5);
}

void describe(auto& member, Is<Classification> auto& classes)
{
    member("output", classes.output);
    member("agreement", classes.agreement);
    member("labelled", classes.labelled);
    member("float", classes.reference);
    member("quantized", classes.candidate);
}

void describe(auto& member, Is<Measurement> auto& measurement)
{
    auto& comparison = measurement.comparison;
    member("stamp", measurement.stamp);
    member("held_out", measurement.isHeldOut);
    member("sample_names", measurement.samples);
    member("samples", comparison.samples);
    member("distances", comparison.distances);
    member("task", comparison.task);
    member("head", comparison.head);
    member("description", comparison.description);
    member("metric", comparison.score);
    member("agreement", comparison.agreement);
    member("other_metrics", comparison.otherScores);
    member("float_scores_nothing", comparison.floatScoresNothing);
    member("float_merit", comparison.floatMerit);
    member("classification", comparison.classification);
    member("outputs", comparison.outputs);
    member("unequal_outputs", comparison.unequalOutputs);
    member("tensors", comparison.tensors);
}

void describe(auto& member, Is<Sensitivity> auto& layer)
{
    member("node", layer.node);
    member("op", layer.op);
    member("sqnr_db", layer.sqnr);
    member("blame", layer.blame);
    member("mac_share", layer.macShare);
}

void describe(auto& member, Is<TunePoint> auto& point)
{
    member("recipe", point.recipe);
    member("layers", point.layers);
    member("narrowed", point.narrowed);
    member("mac_share", point.macShare);
    member("cost", point.cost);
    member("sqnr_db", point.sqnr);
    member("metric", point.score);
    member("float", point.isFloat);
    member("evidence", point.evidence);
}

void describe(auto& member, Is<TuneResult> auto& tuning)
{
    member("stamp", tuning.stamp);
    member("min_sqnr", tuning.goal.minSqnr);
    member("max_drop", tuning.goal.maxDrop);
    member("objective", tuning.goal.objective);
    member("ranking", tuning.ranking);
    member("curve", tuning.curve);
    member("chosen", tuning.chosen);
    member("float_cost", tuning.floatCost);
    member("calibration_samples", tuning.calibrationSamples);
    member("judging_samples", tuning.judgingSamples);
    member("ran_out_of_time", tuning.ranOutOfTime);
    member("float_scores_nothing", tuning.floatScoresNothing);
}

class Writer {
public:
    void operator()(const char* key, const auto& value)
    {
        if (const QJsonValue json = write(value); !json.isNull())
            m_object[key] = json;
    }

    template <typename Value>
    static QJsonValue write(const Value& value)
    {
        if constexpr (std::same_as<Value, bool> || std::same_as<Value, QString>) {
            return value;
        } else if constexpr (std::integral<Value>) {
            return qint64(value);
        } else if constexpr (Spelled<Value>) {
            return wordFor(value);
        } else {
            Writer writer;
            describe(writer, value);
            return writer.m_object;
        }
    }

    /// JSON has no infinity and no NaN, so those are words.
    static QJsonValue write(double value) { return std::isfinite(value) ? QJsonValue(value) : QString::number(value); }
    /// A sample's name need not be UTF-8.
    static QJsonValue write(const std::string& name) { return pathText(name); }
    static QJsonValue write(const Recipe& recipe) { return toJson(recipe); }
    static QJsonValue write(DataType type) { return type == DataType::Undefined ? QJsonValue() : wordFor(type); }

    template <typename Value>
    static QJsonValue write(const std::optional<Value>& value)
    {
        return value ? write(*value) : QJsonValue();
    }

    template <typename Value>
    static QJsonValue write(const std::vector<Value>& values)
    {
        QJsonArray array;
        for (const Value& value : values)
            array << write(value);
        return array;
    }

private:
    QJsonObject m_object;
};

/// A member that is absent keeps its default.
class Reader {
public:
    explicit Reader(const JsonReader& json) : m_json(json) {}

    void operator()(const char* key, auto& value) const
    {
        if (const auto json = m_json.find(key))
            read(*json, value);
    }

    template <typename Value>
    static void read(const JsonReader& json, Value& value)
    {
        if constexpr (std::integral<Value>) {
            if (json.toInteger() < 0)
                json.fail(Tr::tr("a count cannot be negative."));
            value = Value(json.toInteger());
        } else if constexpr (Spelled<Value>) {
            value = json.to<Value>();
        } else {
            const Reader reader(json);
            describe(reader, value);
        }
    }

    static void read(const JsonReader& json, bool& value) { value = json.toBool(); }
    static void read(const JsonReader& json, QString& text) { text = json.toText(); }
    static void read(const JsonReader& json, std::string& name) { name = toPath(json.toText()).string(); }
    static void read(const JsonReader& json, Recipe& recipe) { recipe = readRecipe(json); }

    static void read(const JsonReader& json, double& value)
    {
        bool isWord = false;
        value = json.value().toString().toDouble(&isWord);
        if (!isWord)
            value = json.toNumber();
    }

    template <typename Value>
    static void read(const JsonReader& json, std::optional<Value>& value)
    {
        read(json, value.emplace());
    }

    template <typename Value>
    static void read(const JsonReader& json, std::vector<Value>& values)
    {
        for (const JsonReader& item : json.items())
            read(item, values.emplace_back());
    }

private:
    const JsonReader& m_json;
};

} // namespace

QJsonObject writeMeasurement(const Measurement& measurement)
{
    return Writer::write(measurement).toObject();
}

Measurement readMeasurement(const JsonReader& json)
{
    Measurement measurement{.stamp = json["stamp"].toString()};
    Reader::read(json, measurement);
    if (measurement.samples.size() != measurement.comparison.distances.size())
        json.fail(Tr::tr("each of “sample_names” must have one of “distances”."));
    return measurement;
}

QJsonObject writeTuning(const TuneResult& tuning)
{
    return Writer::write(tuning).toObject();
}

TuneResult readTuning(const JsonReader& json)
{
    TuneResult tuning;
    Reader::read(json, tuning);
    if (tuning.chosen >= tuning.curve.size())
        json.fail(Tr::tr("“chosen” must be a position in “curve”."));
    if (std::ranges::any_of(tuning.curve, [&](const TunePoint& point) {
            return point.evidence == GoalState::Unproven && !tuning.floatScoresNothing &&
                   !(point.score && tuning.goal.maxDrop);
        }))
        json.fail(Tr::tr("a point that is unproven must have a “metric”, and the goal a “max_drop”."));
    return tuning;
}

} // namespace qs
