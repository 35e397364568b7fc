// A signature line with the version, then a zlib stream of one CBOR map. Arrays are little-endian byte strings.
#include "core/base/Files.h"
#include "core/run/calibrate/Statistics.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborStreamReader>
#include <QtEndian>

#include <zlib.h>

#include <bit>
#include <cstring>

namespace qs {
namespace {

using namespace Qt::StringLiterals;

static_assert(std::endian::native == std::endian::little);

constexpr QByteArrayView signature = "quantscope-statistics ";
constexpr int version = 1;
constexpr std::int64_t maxBytes = std::int64_t(1) << 30;
/// A byte of CBOR can take a hundred in memory. A tensor has 31 values, and a sample 3.
constexpr std::int64_t maxValues = 16'000'000;

void require(bool intact)
{
    if (!intact)
        throw Error(Tr::tr("The statistics are damaged or cut short. Calibrate again."));
}

std::int64_t integerOf(const QCborValue& value)
{
    require(value.isInteger());
    return value.toInteger();
}

template <typename T>
QByteArray packed(const std::vector<T>& values)
{
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T))};
}

template <typename T>
std::vector<T> unpacked(const QCborValue& value)
{
    const QByteArray bytes = value.toByteArray();
    require(value.isByteArray() && bytes.size() % sizeof(T) == 0);
    std::vector<T> values(bytes.size() / sizeof(T));
    std::ranges::copy(bytes, reinterpret_cast<char*>(values.data()));
    return values;
}

/// Names are kept as bytes, for they need not be valid UTF-8.
QByteArray bytesOf(const std::string& name)
{
    return QByteArray::fromStdString(name);
}

QCborMap encode(const std::string& name, const TensorStatistics& tensor)
{
    const Histogram::Counts& counts = tensor.histogram.counts();
    return {{"name"_L1, bytesOf(name)},
            {"observations"_L1, qint64(tensor.observations)},
            {"runner_up"_L1, tensor.runnerUpMagnitude},
            {"min"_L1, counts.bounds.min},
            {"max"_L1, counts.bounds.max},
            {"keys"_L1, packed(counts.keys)},
            {"counts"_L1, packed(counts.counts)},
            {"nans"_L1, qint64(counts.nans)},
            {"huge_negatives"_L1, qint64(counts.hugeNegatives)},
            {"huge_positives"_L1, qint64(counts.hugePositives)},
            {"channel_axis"_L1, tensor.channels.axis},
            {"channel_count"_L1, qint64(tensor.channels.count)},
            {"channel_ranges"_L1, packed(tensor.channels.ranges)},
            {"channel_runners_up"_L1, packed(tensor.channels.runnersUp)},
            {"channel_sums"_L1, packed(tensor.channels.sums)}};
}

bool isPossible(const Histogram::Counts& counts)
{
    constexpr auto hugeKey = std::bit_cast<std::int32_t>(hugeMagnitude) >> 16;
    const auto isKey = [](int key) { return std::abs(key) < hugeKey; };
    const auto isCount = [](std::uint64_t count) { return count > 0 && count < std::uint64_t(1) << 48; };
    return counts.keys.size() == counts.counts.size() && std::ranges::all_of(counts.keys, isKey) &&
           std::ranges::adjacent_find(counts.keys, std::greater_equal()) == counts.keys.end() &&
           std::ranges::all_of(counts.counts, isCount) && counts.bounds.min <= counts.bounds.max &&
           counts.bounds.magnitude() < hugeMagnitude;
}

bool isPossible(const ChannelStatistics& channels)
{
    const auto isSum = [](ExactSum sum) { return sum.fraction >= 0 && sum.fraction < std::int64_t(1) << 48; };
    return channels.sums.size() == channels.size() &&
           (channels.runnersUp.empty() || channels.runnersUp.size() == channels.size()) &&
           std::ranges::all_of(channels.sums, isSum);
}

TensorStatistics decodeTensor(const QCborMap& map)
{
    const auto count = [&](QLatin1StringView key) { return std::uint64_t(integerOf(map[key])); };
    const auto real = [&](QLatin1StringView key) { return float(map[key].toDouble()); };
    Histogram::Counts counts{.keys = unpacked<std::int16_t>(map["keys"_L1]),
                             .counts = unpacked<std::uint64_t>(map["counts"_L1]),
                             .bounds = {real("min"_L1), real("max"_L1)},
                             .nans = count("nans"_L1),
                             .hugeNegatives = count("huge_negatives"_L1),
                             .hugePositives = count("huge_positives"_L1)};
    ChannelStatistics channels{.axis = int(integerOf(map["channel_axis"_L1])),
                               .ranges = unpacked<Range>(map["channel_ranges"_L1]),
                               .sums = unpacked<ExactSum>(map["channel_sums"_L1]),
                               .count = count("channel_count"_L1)};
    if (map.contains("channel_runners_up"_L1))
        channels.runnersUp = unpacked<Range>(map["channel_runners_up"_L1]);
    require(isPossible(counts) && isPossible(channels) && real("runner_up"_L1) >= 0);
    return {Histogram(std::move(counts)), std::move(channels), count("observations"_L1), real("runner_up"_L1)};
}

void requireSize(std::int64_t bytes, std::int64_t values)
{
    if (bytes > maxBytes || values > maxValues)
        throw Error(
            Tr::tr("A statistics file holds at most %1 and %L2 values.").arg(formatBytes(maxBytes)).arg(maxValues));
}

void requireWithinLimits(const QByteArray& cbor)
{
    constexpr int deepest = 3;
    QCborStreamReader reader(cbor);
    std::int64_t values = 0;
    do {
        require(reader.lastError() == QCborError::NoError && reader.containerDepth() <= deepest);
        if (!reader.hasNext()) {
            require(reader.leaveContainer());
        } else {
            requireSize(cbor.size(), ++values);
            require(reader.isContainer() ? reader.enterContainer() : reader.next());
        }
    } while (reader.containerDepth() > 0);
}

/// qUncompress() would take the stated length for a hint, and unpack without end.
QByteArray uncompressed(QByteArrayView stream)
{
    uLongf length = qFromBigEndian<quint32>(stream.data());
    requireSize(std::int64_t(length), 0);
    stream.slice(sizeof(quint32));
    QByteArray bytes(qsizetype(length), Qt::Uninitialized);
    require(uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length, reinterpret_cast<const Bytef*>(stream.data()),
                       stream.size()) == Z_OK &&
            std::cmp_equal(length, bytes.size()));
    return bytes;
}

Statistics decode(const QByteArray& file)
{
    if (!file.startsWith(signature))
        throw Error(Tr::tr("This is not a statistics file. They are made by “quantscope-cli calibrate”."));
    const qsizetype start = file.indexOf('\n') + 1;
    require(start > 0 && file.size() > start + 4);
    const int itsVersion = file.first(start).sliced(signature.size()).trimmed().toInt();
    require(itsVersion >= 1);
    if (itsVersion > version)
        throw Error(Tr::tr("These statistics were made by a newer version of QuantScope."));
    const QByteArray cbor = uncompressed(QByteArrayView(file).sliced(start));
    requireWithinLimits(cbor);
    const QCborMap map = QCborValue::fromCbor(cbor).toMap();
    require(map["tensors"_L1].isArray());

    Statistics statistics{.fingerprint = map["model"_L1].toString().toStdString()};
    if (map.contains("set_size"_L1))
        statistics.setSize = std::size_t(std::max<std::int64_t>(0, integerOf(map["set_size"_L1])));
    for (const QCborValue sample : map["samples"_L1].toArray())
        statistics.samples.push_back({sample[0].toByteArray().toStdString(), std::uint64_t(integerOf(sample[1]))});
    require(std::ranges::is_sorted(statistics.samples));
    for (const QCborValue tensor : map["tensors"_L1].toArray())
        statistics.tensors[tensor["name"_L1].toByteArray().toStdString()] = decodeTensor(tensor.toMap());
    return statistics;
}

} // namespace

void saveStatistics(const Statistics& statistics, const Path& path)
{
    QCborArray samples;
    for (const SampleRecord& sample : statistics.samples)
        samples.append(QCborArray{bytesOf(sample.name), qint64(sample.digest)});
    QCborArray tensors;
    for (const auto& [name, tensor] : statistics.tensors)
        tensors.append(encode(name, tensor));
    QCborMap map{{"model"_L1, qstr(statistics.fingerprint)}, {"samples"_L1, samples}, {"tensors"_L1, tensors}};
    if (statistics.setSize > 0)
        map["set_size"_L1] = qint64(statistics.setSize);
    const QByteArray cbor = map.toCborValue().toCbor();
    withFileName(path, [&] { requireWithinLimits(cbor); });
    writeAtomically(path, signature.toByteArray() + QByteArray::number(version) + '\n' + qCompress(cbor, 1));
}

Statistics loadStatistics(const Path& path)
{
    const QByteArray file = readFile(path, maxBytes);
    return withFileName(path, [&] { return decode(file); });
}

Statistics loadStatistics(const std::vector<Path>& paths, const Model& prepared, const Task& task,
                          const std::function<std::optional<std::string>()>& formerFingerprint)
{
    Statistics merged{.fingerprint = fingerprintOf(prepared)};
    for (std::size_t index = 0; index < paths.size(); ++index) {
        task.report(Tr::tr("Reading statistics"), std::int64_t(index), std::ssize(paths));
        Statistics shard = loadStatistics(paths[index]);
        if (shard.fingerprint != merged.fingerprint && formerFingerprint && shard.fingerprint == formerFingerprint())
            shard.fingerprint = merged.fingerprint;
        withFileName(paths[index], [&] { merged.merge(shard); });
    }
    if (merged.setSize > 0)
        task.warn(Tr::tr("Shards are missing: these statistics hold %1 of the %2 samples.")
                      .arg(merged.samples.size())
                      .arg(merged.setSize));
    return merged;
}

} // namespace qs
