#pragma once

#include "core/run/data/ModelInputs.h"
#include "core/run/data/SampleSource.h"

namespace qs {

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
    SampleSourcePtr (*open)(SampleFiles files, const Model& model, const Preprocessing& preprocessing,
                            const Task& task);
    /// Such files often come with samples of another kind, as their labels. They count only where they are alone.
    bool isOftenLabels = false;
};

FileFormat imageFormat();
FileFormat arrayFormat();
FileFormat testDataSetFormat();
FileFormat textFormat();
FileFormat soundFormat();

/// Equal only while the file is the same.
std::string stampOfFile(const Path& file);
/// A file of this name in the model's folder or in the one above it; empty if there is none.
Path findBeside(const Model& model, const char* name);

/// Ignores letter case. The suffix starts with its dot.
bool hasSuffix(const Path& file, const char* suffix);
} // namespace qs
