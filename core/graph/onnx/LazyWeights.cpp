#include "core/graph/onnx/LazyWeights.h"

#include "core/base/Files.h"
#include "core/base/Parallel.h"
#include "core/base/System.h"

#include <QFile>

#include <google/protobuf/io/zero_copy_stream_impl.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/wire_format_lite.h>

namespace qs {
namespace {

using google::protobuf::MessageLite;
using Wire = google::protobuf::internal::WireFormatLite;
namespace io = google::protobuf::io;

constexpr const char* inThisFile = "#this file";
/// Shape inference may read smaller tensors, and they cost less to read than to come back for.
constexpr int leastLazyBytes = 64 * 1024;

} // namespace

struct LazyWeights::File {
    explicit File(const Path& model) : path(model)
    {
        openToRead(file, path);
        atOpening = os::stampOf(file);
    }

    std::int64_t size() const { return atOpening.size; }

    Tensor read(DataType type, const Shape& shape, std::int64_t offset, std::int64_t length) const
    {
        constexpr std::int64_t piece = 512 * 1024;
        const std::shared_ptr<std::byte[]> bytes = std::make_unique_for_overwrite<std::byte[]>(length);
        parallelFor((length + piece - 1) / piece, [&](std::int64_t i) {
            const std::int64_t size = std::min(piece, length - (i * piece));
            if (os::readAt(file, {&bytes[i * piece], std::size_t(size)}, offset + (i * piece)) != size ||
                os::stampOf(file) != atOpening)
                throw Error(path, Tr::tr("it was changed, or could no longer be read, while it was in use."),
                            ErrorCode::CannotRead);
        });
        return Tensor::view(type, shape, {bytes.get(), std::size_t(length)}, bytes);
    }

    Path path;
    QFile file;
    os::FileStamp atOpening;
    /// Lengths by offset.
    std::unordered_map<std::int64_t, std::int64_t> skipped;
};

/// Steps down model → graph → initializer → raw_data, and leaves every other field to protobuf.
class LazyWeights::Parser {
public:
    explicit Parser(File& file) : m_file(file), m_stream(file.file.handle()), m_input(&m_stream) {}

    bool readModel(onnx::ModelProto& model)
    {
        return read(model, m_file.size(), onnx::ModelProto::kGraphFieldNumber,
                    [&](int length) { return readGraph(*model.mutable_graph(), length); });
    }

private:
    bool readGraph(onnx::GraphProto& graph, int length)
    {
        return read(graph, length, onnx::GraphProto::kInitializerFieldNumber,
                    [&](int size) { return readTensor(*graph.add_initializer(), size); });
    }

    bool readTensor(onnx::TensorProto& tensor, int length)
    {
        std::optional<DataLocation> location;
        const bool isRead = read(tensor, length, onnx::TensorProto::kRawDataFieldNumber, [&](int size) {
            location.reset();
            if (size < leastLazyBytes)
                return m_input.ReadString(tensor.mutable_raw_data(), size);
            location = {inThisFile, m_input.CurrentPosition(), size};
            return m_input.Skip(size);
        });
        if (location && tensor.data_location() != onnx::TensorProto::EXTERNAL) {
            m_file.skipped[location->offset] = location->length;
            setLocation(tensor, *location);
        }
        return isRead;
    }

    /// Merges the next `length` bytes into `message`, but for one field, whose length goes to `readField`.
    bool read(MessageLite& message, std::int64_t length, int field, const std::function<bool(int)>& readField)
    {
        const auto limit = m_input.PushLimit(int(length));
        std::string others;
        {
            io::StringOutputStream sink(&others);
            io::CodedOutputStream copy(&sink);
            while (const std::uint32_t tag = m_input.ReadTag()) {
                int size = 0;
                const bool isRead =
                    tag == Wire::MakeTag(field, Wire::WIRETYPE_LENGTH_DELIMITED)
                        ? m_input.ReadVarintSizeAsInt(&size) && size <= m_input.BytesUntilLimit() && readField(size)
                        : Wire::SkipField(&m_input, tag, &copy);
                if (!isRead)
                    return false;
            }
        }
        const bool isWhole = m_input.BytesUntilLimit() == 0 && m_input.ConsumedEntireMessage();
        m_input.PopLimit(limit);
        return isWhole && message.MergeFromString(others);
    }

    File& m_file;
    io::FileInputStream m_stream;
    io::CodedInputStream m_input;
};

LazyWeights::LazyWeights(const Path& model) : m_file(std::make_shared<File>(model)) {}

bool LazyWeights::parse(onnx::ModelProto& proto)
{
    return Parser(*m_file).readModel(proto);
}

WeightSource LazyWeights::source(WeightSource otherwise) const
{
    return [file = m_file, otherwise = std::move(otherwise)](DataType type, const Shape& shape,
                                                             const DataLocation& at) {
        const auto skipped = file->skipped.find(at.offset);
        if (at.file != inThisFile || skipped == file->skipped.end())
            return otherwise(type, shape, at);
        const auto read = [=, offset = at.offset, length = skipped->second] {
            return file->read(type, shape, offset, length);
        };
        // Reading refuses a size that does not fit the shape, and that must not wait.
        return skipped->second == byteSize(type, elementCount(shape)) ? Tensor::deferred(type, shape, read) : read();
    };
}

} // namespace qs
