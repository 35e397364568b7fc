// Runs the float model on every step of every sample while an Observer takes the statistics of its tensors. Since
// ranges from bad data fail silently, it then looks for what is usually wrong: samples of one value, repeated samples,
// NaNs, ranges that one more sample would widen, and a float model that scores nothing.

#include "core/run/calibrate/Calibrate.h"

#include "core/run/calibrate/Observer.h"
#include "core/run/data/Samples.h"
#include "core/run/scoring/FloatCheck.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace qs {
namespace {

/// What is noted of each sample to judge the data by.
struct SampleNotes {
    SampleRecord record;
    bool constant = false;
};

std::uint64_t digestOf(const Sample& sample)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const auto& [name, tensor] : sample.steps | std::views::join) {
        if (tensor.type() != DataType::String)
            hash.addData(QByteArrayView(tensor.bytes().data(), std::ssize(tensor.bytes())));
        else
            for (const std::string& text : tensor.strings())
                hash.addData(QByteArrayView(text));
    }
    return qFromLittleEndian<quint64>(hash.resultView().data());
}

/// Also true of an image of one colour, whose planes or pixels repeat.
bool isConstant(const Tensor& tensor)
{
    if (tensor.type() == DataType::String)
        return false;
    const Shape& shape = tensor.shape();
    const bool isImage = shape.size() == 4 && tensor.size() > 3;
    const std::int64_t period = isImage && shape[3] == 3 ? 3 : 1;
    const std::int64_t plane =
        isImage && shape[1] == 3 && shape[2] * shape[3] > 1 ? shape[2] * shape[3] : tensor.size();
    for (std::int64_t index = period, size = tensor.size(); index < size; ++index)
        if (index % plane != 0 && tensor.at(index) != tensor.at(index - period))
            return false;
    return true;
}

bool isConstant(const Feed& sample)
{
    return std::ranges::any_of(sample, [](const auto& input) { return input.second.size() > 1; }) &&
           std::ranges::all_of(sample, [](const auto& input) { return isConstant(input.second); });
}

void warnOfPoorSamples(const std::vector<SampleNotes>& samples, const Task& task)
{
    if (const auto first = std::ranges::find_if(samples, &SampleNotes::constant); first != samples.end())
        task.warn(Tr::tr("%n sample(s) held nothing but one value, such as “%1”.", nullptr,
                         int(std::ranges::count_if(samples, &SampleNotes::constant)))
                      .arg(qstr(first->record.name)));

    std::map<std::uint64_t, const std::string*> originals;
    std::vector<const SampleRecord*> repeats;
    for (const SampleNotes& sample : samples)
        if (!originals.emplace(sample.record.digest, &sample.record.name).second)
            repeats.push_back(&sample.record);
    if (!repeats.empty())
        task.warn(Tr::tr("%n sample(s) only repeated another: “%1” is the same as “%2”.", nullptr, int(repeats.size()))
                      .arg(qstr(repeats.front()->name), qstr(*originals[repeats.front()->digest])));
}

void reportFaults(const Observer& observer, const Statistics& statistics, const Dataset& data, const Task& task)
{
    const auto faults = observer.faults();
    for (const Observer::Fault& fault : faults)
        if (const Histogram& histogram = statistics.find(fault.tensor)->histogram;
            histogram.empty() && histogram.counts().nans > 0) {
            const QString cause = Tr::tr("The tensor “%1” is NaN throughout, in “%2” and every other sample, so it has "
                                         "no range.")
                                      .arg(qstr(fault.tensor), qstr(fault.sample));
            throw data.path().empty() ? Error(cause) : Error(data.path(), cause);
        }
    if (faults.empty())
        return;
    QString message = Tr::tr("The tensor “%1” has %n NaN or infinite value(s) in the sample “%2”. Ranges come from the "
                             "finite values.",
                             nullptr, int(std::min<std::uint64_t>(faults.front().count, INT_MAX)))
                          .arg(qstr(faults.front().tensor), qstr(faults.front().sample));
    if (faults.size() > 1)
        message += ' ' + Tr::tr("Such values are also in %n later tensor(s).", nullptr, int(faults.size() - 1));
    task.warn(message);
}

/// If leaving out one sample shrinks many ranges a lot, then one more sample would as likely widen them.
void warnOfUnsettledRanges(const Statistics& statistics, const Task& task)
{
    constexpr float notableGrowth = 1.5F;
    const auto unsettled = std::ranges::count_if(statistics.tensors, [](const auto& entry) {
        return entry.second.histogram.bounds().magnitude() > notableGrowth * entry.second.runnerUpMagnitude;
    });
    if (10 * std::size_t(unsettled) > statistics.tensors.size())
        task.warn(Tr::tr("The ranges have not settled: for %1 of %2 tensors, a single sample widens the range by half "
                         "or more. Calibrate on more samples, or look for an odd one.")
                      .arg(unsettled)
                      .arg(statistics.tensors.size()));
}

} // namespace

Statistics calibrate(const Model& prepared, const Dataset& data, const CalibrationSettings& settings, const Task& task)
{
    const QString stage = Tr::tr("Calibrating");
    task.report(stage);
    Observer observer(prepared);
    std::vector<SampleNotes> samples(data.size());
    FloatCheck check(settings.scoring || !settings.labels ? settings.scoring
                                                          : Scoring::resolve({}, prepared, data, task, settings.labels),
                     data);
    forEachSample(data, stage, settings.threads, task, [&](std::size_t index, const Sample& sample) {
        samples[index] = {.record = {data.name(index), digestOf(sample)},
                          .constant =
                              std::ranges::all_of(sample.steps, [](const Feed& step) { return isConstant(step); })};
        for (Rollout steps(sample); !steps.isDone();) {
            const Feed outputs =
                steps.advance([&](const Feed& inputs) { return observer.run(inputs, data.name(index), task); });
            check.add(index, sample, steps.isDone(), outputs);
        }
    });

    Statistics statistics{.fingerprint = fingerprintOf(prepared), .tensors = observer.statistics()};
    for (const SampleNotes& sample : samples)
        statistics.samples.push_back(sample.record);
    std::ranges::sort(statistics.samples);

    reportFaults(observer, statistics, data, task);
    warnOfPoorSamples(samples, task);
    check.conclude(prepared, task);
    if (settings.warnIfUnsettled)
        warnOfUnsettledRanges(statistics, task);
    return statistics;
}

bool cameFrom(const Statistics& statistics, const Dataset& data)
{
    if (data.empty() || statistics.samples.size() != data.size())
        return false;
    for (std::size_t index = 0; index < data.size(); ++index)
        if (!std::ranges::binary_search(statistics.samples, data.name(index), {}, &SampleRecord::name))
            return false;
    return std::ranges::binary_search(statistics.samples, SampleRecord{data.name(0), digestOf(data.read(0))});
}

bool shareSamples(const Statistics& statistics, const Dataset& data)
{
    for (std::size_t index = 0; index < data.size(); ++index)
        if (std::ranges::binary_search(statistics.samples, data.name(index), {}, &SampleRecord::name) &&
            std::ranges::binary_search(statistics.samples, SampleRecord{data.name(index), digestOf(data.read(index))}))
            return true;
    return false;
}

} // namespace qs
