#include "core/api/Conversions.h"

#include "core/base/Files.h"
#include "core/run/data/Arrays.h"

namespace qs::api {
namespace {

Tensor tensorOf(const quantscope::Tensor& given)
{
    const auto adopt = [&]<typename Element>(const std::vector<Element>& values) {
        if (std::cmp_not_equal(values.size(), elementCount(given.shape)))
            throw Error(
                Tr::tr("The shape %1 does not go with %L2 values.").arg(shapeText(given.shape)).arg(values.size()));
        constexpr DataType type = std::is_same_v<Element, float> ? DataType::Float32
                                  : sizeof(Element) == 1         ? DataType::UInt8
                                                                 : DataType::Int64;
        return Tensor::adopt(type, given.shape, values);
    };
    return std::visit(adopt, given.values);
}

Feed feedOf(const quantscope::Sample& sample, const GraphIndex& index)
{
    Feed feed;
    for (const std::string& input : index.graph().inputs) {
        const auto given = sample.inputs.find(input);
        if (given == sample.inputs.end())
            throw Error(Tr::tr("There is no tensor for the input “%1”.").arg(qstr(input)));
        feed[input] = conformed(tensorOf(given->second), input, index.type(input));
    }
    return feed;
}

quantscope::ErrorCode published(ErrorCode code)
{
    using Public = quantscope::ErrorCode;
    switch (code) {
    case ErrorCode::FileNotFound: return Public::FileNotFound;
    case ErrorCode::CannotRead: return Public::CannotRead;
    case ErrorCode::CannotWrite: return Public::CannotWrite;
    case ErrorCode::BadModel: return Public::BadModel;
    case ErrorCode::BadData: return Public::BadData;
    case ErrorCode::NeedsData: return Public::NeedsData;
    case ErrorCode::Runtime:
    case ErrorCode::Device: return Public::Runtime;
    case ErrorCode::OutOfMemory: return Public::OutOfMemory;
    case ErrorCode::BadInput: break;
    }
    return Public::BadInput;
}

} // namespace

Task taskOf(const quantscope::Monitor& monitor)
{
    Task task{.stop = monitor.stop};
    if (monitor.onProgress)
        task.onProgress = [&monitor](const Progress& step) {
            monitor.onProgress(step.stage.toStdString(), step.done, step.total);
        };
    if (monitor.onWarning)
        task.onWarning = [&monitor](const QString& message) { monitor.onWarning(message.toStdString()); };
    return task;
}

DataSource sourceOf(const std::vector<quantscope::Sample>& samples, const Model& model)
{
    const GraphIndex index(model.graph);
    std::vector<Feed> feeds;
    feeds.reserve(samples.size());
    for (const quantscope::Sample& sample : samples) {
        try {
            if (sample.label.value_or(0) < 0)
                throw Error(Tr::tr("Its label is negative."));
            feeds.push_back(feedOf(sample, index));
        } catch (const Error& error) {
            throw Error(Tr::tr("Sample %1: %2").arg(QString::number(feeds.size()), error.message()),
                        ErrorCode::BadData);
        }
    }

    const auto data = std::make_shared<const Dataset>(Dataset::fromFeeds(std::move(feeds)));
    Labels labels;
    for (std::size_t position = 0; position < samples.size(); ++position)
        if (const auto label = samples[position].label)
            labels.classes[data->name(position)] = *label;
    return {.inMemory = data,
            .labelsInMemory = labels.empty() ? nullptr : std::make_shared<const Labels>(std::move(labels))};
}

quantscope::Diagnosis published(const Diagnosis& diagnosis)
{
    quantscope::Diagnosis result{.integerShare = diagnosis.summary.macShare(Status::Integer)};
    for (const Verdict& verdict : diagnosis.verdicts)
        result.nodes.push_back({verdict.node, verdict.op, std::string(nameOf(verdict.status)), verdict.rule,
                                verdict.reason.toStdString(), verdict.remedy.toStdString()});
    return result;
}

quantscope::Comparison published(const Check& check)
{
    quantscope::Comparison result{.verdict = std::string(nameOf(check.verdict)),
                                  .speedup = check.speed.transform(&Speed::speedup),
                                  .bytes = check.bytes};
    for (const CheckFinding& finding : check.findings)
        result.findings.push_back(
            Tr::tr("%1. %2").arg(finding.title, finding.cause + ' ' + finding.remedy).toStdString());
    if (!check.comparison)
        return result;
    result.samples = check.comparison->samples;
    result.heldOut = check.isHeldOut;
    if (!check.comparison->outputs.empty())
        result.sqnr = check.comparison->sqnr();
    if (const auto& score = check.comparison->score)
        result.score = {score->name.toStdString(), score->reference,     score->quantized,
                        score->interval.low,       score->interval.high, score->labelled};
    return result;
}

quantscope::Error published(const std::exception& failure)
{
    if (dynamic_cast<const Cancelled*>(&failure))
        return {quantscope::ErrorCode::Cancelled, failure.what()};
    const Error error = toError(failure);
    return {published(error.code()), error.what()};
}

} // namespace qs::api
