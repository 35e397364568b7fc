#include "core/graph/onnx/MessageLimits.h"

#include "core/base/System.h"
#include "core/graph/model/Limits.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/io/zero_copy_stream_impl.h>
#include <google/protobuf/wire_format_lite.h>
#include <onnx/onnx_pb.h>

namespace qs {
namespace {

using google::protobuf::Descriptor;
using Wire = google::protobuf::internal::WireFormatLite;
namespace io = google::protobuf::io;

class Counter {
public:
    explicit Counter(int file) : m_stream(file), m_input(&m_stream) {}

    /// `type` is null in a group, which ONNX has none of, but which protobuf would keep as unknown fields.
    bool count(const Descriptor* type)
    {
        if (type == m_node)
            requireNodeCount(++m_nodes);
        if (!m_input.IncrementRecursionDepth())
            return false;
        std::uint32_t tag = 0;
        while ((tag = m_input.ReadTag()) != 0 && Wire::GetTagWireType(tag) != Wire::WIRETYPE_END_GROUP)
            if (!countField(tag, type ? type->FindFieldByNumber(Wire::GetTagFieldNumber(tag)) : nullptr))
                return false;
        m_input.DecrementRecursionDepth();
        return type ? m_input.ConsumedEntireMessage() : tag != 0;
    }

private:
    bool countField(std::uint32_t tag, const google::protobuf::FieldDescriptor* field)
    {
        // A weight may be spelled out number by number, and those take little room.
        const bool isNumber = field && Wire::GetTagWireType(tag) != Wire::WIRETYPE_LENGTH_DELIMITED;
        if (!isNumber && ++m_entries > maxEntries)
            throw Error(
                Tr::tr("It has more than %L1 names, attributes, dimensions and other entries.").arg(maxEntries));
        if (Wire::GetTagWireType(tag) == Wire::WIRETYPE_START_GROUP)
            return count(nullptr);
        if (isNumber || !field || !field->message_type())
            return Wire::SkipField(&m_input, tag);
        int length = 0;
        if (!m_input.ReadVarintSizeAsInt(&length))
            return false;
        const auto limit = m_input.PushLimit(length);
        const bool isRead = count(field->message_type());
        m_input.PopLimit(limit);
        return isRead;
    }

    io::FileInputStream m_stream;
    io::CodedInputStream m_input;
    const Descriptor* m_node = onnx::NodeProto::descriptor();
    std::int64_t m_nodes = 0;
    std::int64_t m_entries = 0;
};

} // namespace

bool isMessageWithinLimits(int file, const Descriptor& type)
{
    return Counter(file).count(&type) && os::rewind(file);
}

} // namespace qs
