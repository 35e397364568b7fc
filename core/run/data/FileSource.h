#pragma once

#include "core/run/data/SampleSource.h"

namespace qs {

/// What a model must be fed.
struct ModelInputs {
    std::vector<std::string> names;
    std::map<std::string, ValueType> types;

    static ModelInputs of(const Model& model);
    /// Picks each input's array by its name, and conforms it. An Error names `file`.
    Feed from(const Feed& arrays, const Path& file) const;
};

/// The samples of one kind that were found at a path.
struct SampleFiles {
    Path path;
    /// What the names are relative to.
    Path folder;
    std::vector<std::string> names;
};

/// The base of the sources that have a file or a folder for each sample.
class FileSource : public SampleSource {
public:
    FileSource(SampleFiles files, ModelInputs inputs);

    const std::vector<std::string>& names() const override { return m_files.names; }
    std::string identity(std::size_t index) const override;
    Path path() const override { return m_files.path; }
    Path file(std::size_t index) const override { return m_files.folder / m_files.names[index]; }

protected:
    const SampleFiles& files() const { return m_files; }
    const ModelInputs& inputs() const { return m_inputs; }

private:
    SampleFiles m_files;
    ModelInputs m_inputs;
};

/// How Dataset::open knows and opens a kind of data.
struct FileFormat {
    bool (*holdsSample)(const std::filesystem::directory_entry& entry);
    SampleSourcePtr (*open)(SampleFiles files, ModelInputs inputs, const Preprocessing& preprocessing);
};

FileFormat imageFormat();
FileFormat arrayFormat();
FileFormat testDataSetFormat();

/// Ignores letter case. The suffix starts with its dot.
bool hasSuffix(const Path& file, const char* suffix);
/// “a”, “b”
QString quotedList(const std::vector<std::string>& names);

} // namespace qs
