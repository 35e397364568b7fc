// Text as samples. A model that predicts tokens gets a .txt file as running text, cut into windows of equal length.
// Otherwise each line or row is a sample.

#include "core/base/Files.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/TextRecords.h"
#include "core/run/data/TextTable.h"
#include "core/run/data/TokenFeeder.h"

#include <format>

namespace qs {
namespace {

/// Running text has no natural end, and this is plenty to calibrate and to judge on.
constexpr std::size_t usualTokens = 12'288;
constexpr qsizetype mostRunningCharacters = 8'000'000;
/// So that the cache is read too.
constexpr std::size_t decodedTokens = 2;

class TextSource : public SampleSource {
public:
    TextSource(const SampleFiles& files, const Model& model, const Preprocessing& preprocessing, const Task& task)
        : m_path(files.path), m_feeder(withFileName(m_path, [&] { return TokenFeeder::open(model, preprocessing); })),
          m_settings(stampOfFile(m_feeder->tokenizerFile()) +
                     QJsonDocument(toJson(preprocessing)).toJson().toStdString())
    {
        for (const auto& [name, type] : m_feeder->inputs().types)
            m_settings += name + type.text().toStdString();
        std::map<std::string, Entry> entries;
        for (const std::string& name : files.names) {
            task.throwIfStopped();
            const Path file = files.folder / name;
            if (m_feeder->predictsTokens() && hasSuffix(file, ".txt"))
                for (std::vector<TokenId>& window : windowsOf(file, task))
                    entries[std::format("{}#{:07}", name, entries.size() + 1)] = {file, {}, std::move(window)};
            else
                for (const TextRecord& record : readRecords(file, preprocessing.text))
                    entries[std::format("{}:{:07}", name, record.line)] = {file, record};
        }
        if (entries.empty())
            throw Error(m_path, Tr::tr("There is no text in it."));
        m_names = entries | std::views::keys | std::ranges::to<std::vector>();
        m_entries = entries | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
    }

    Kind kind() const override { return Kind::Text; }
    const std::vector<std::string>& names() const override { return m_names; }
    Path path() const override { return m_path; }
    Path file(std::size_t index) const override { return m_entries[index].file; }
    QString label(std::size_t index) const override { return m_entries[index].record.label; }
    std::string identity(std::size_t index) const override
    {
        return m_names[index] + stampOfFile(file(index)) + m_settings;
    }

    std::size_t usualCount() const override
    {
        constexpr std::size_t fewest = 32;
        return m_entries.front().window.empty() ? 0 : std::max(usualTokens / m_feeder->length(), fewest);
    }

    Sample read(std::size_t index) const override
    {
        const auto& [file, record, window] = m_entries[index];
        const Tokenizer& tokenizer = m_feeder->tokenizer();
        return withFileName(file, [&] {
            return m_feeder->sampleOf(window.empty() ? tokenizer.encode(record.text, record.pair, m_feeder->length())
                                                     : tokenizer.framed(window),
                                      decodedTokens);
        });
    }

private:
    struct Entry {
        Path file;
        TextRecord record;
        std::vector<TokenId> window;
    };

    /// What is left over at the end is dropped, unless it is all that there is.
    std::vector<std::vector<TokenId>> windowsOf(const Path& file, const Task& task) const
    {
        const QString text = readText(file).replace("\r\n", "\n");
        if (text.size() > mostRunningCharacters)
            task.warn(
                Tr::tr("%1: Only the first %L2 characters are used.").arg(pathText(file)).arg(mostRunningCharacters));
        const std::size_t framing = m_feeder->tokenizer().framed({}).ids.size();
        const std::size_t length = std::max(m_feeder->length(), framing + 1) - framing;
        auto windows = m_feeder->tokenizer().encodePlain(text.left(mostRunningCharacters)) | std::views::chunk(length) |
                       std::ranges::to<std::vector<std::vector<TokenId>>>();
        if (windows.size() > 1 && windows.back().size() < length)
            windows.pop_back();
        return windows;
    }

    Path m_path;
    std::shared_ptr<const TokenFeeder> m_feeder;
    std::string m_settings;
    std::vector<std::string> m_names;
    std::vector<Entry> m_entries;
};

} // namespace

FileFormat textFormat()
{
    return {[](const std::filesystem::directory_entry& entry) {
                return std::ranges::any_of(std::array{".txt", ".jsonl", ".csv", ".tsv"},
                                           [&](const char* suffix) { return hasSuffix(entry, suffix); }) &&
                       !entry.is_directory();
            },
            // NOLINTNEXTLINE(performance-unnecessary-value-param): other formats keep the files
            [](SampleFiles files, const Model& model, const Preprocessing& preprocessing, const Task& task)
                -> SampleSourcePtr { return std::make_shared<TextSource>(files, model, preprocessing, task); },
            true};
}

} // namespace qs
