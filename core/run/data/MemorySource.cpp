#include "core/run/data/MemorySource.h"

#include <atomic>

namespace qs {
namespace {

class MemorySource : public SampleSource {
public:
    explicit MemorySource(std::vector<Sample> samples) : m_samples(std::move(samples))
    {
        static std::atomic<std::uint64_t> made = 0;
        m_serial = ++made;
        m_names.reserve(m_samples.size());
        for (std::size_t index = 0; index < m_samples.size(); ++index)
            m_names.push_back(QStringLiteral("sample_%1").arg(index, 6, 10, QChar('0')).toStdString());
    }

    Kind kind() const override { return Kind::Memory; }
    const std::vector<std::string>& names() const override { return m_names; }
    Sample read(std::size_t index) const override { return m_samples[index]; }
    std::string identity(std::size_t index) const override { return std::to_string(m_serial) + m_names[index]; }

private:
    std::vector<Sample> m_samples;
    std::vector<std::string> m_names;
    std::uint64_t m_serial = 0;
};

} // namespace

SampleSourcePtr memorySource(std::vector<Sample> samples)
{
    return std::make_shared<MemorySource>(std::move(samples));
}

} // namespace qs
