#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Tensor.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <mutex>

class QColor;

namespace qs::test {

/// The folder with real models and data (QUANTSCOPE_CORPUS); empty when there is none.
Path corpus();

#define SKIP_WITHOUT_CORPUS()                                                                                          \
    if (qs::test::corpus().empty())                                                                                    \
    GTEST_SKIP() << "QUANTSCOPE_CORPUS is not set"

/// Every .onnx file of the corpus, sorted.
std::vector<Path> corpusModels();

/// A file of the repository, such as "docs/rules.md".
Path sourceFile(const Path& relative);
/// A file in tests/fixtures.
Path fixture(const Path& name);
Path sampleModel();
Path sampleImages();

QByteArray contentsOf(const Path& file);

/// A folder that is removed with the object.
class Scratch {
public:
    Path path() const { return toPath(m_folder.path()); }
    Path operator/(const Path& name) const { return path() / name; }
    Path write(const Path& name, const QByteArray& contents) const;
    /// The names in the folder, hidden ones too, sorted.
    std::vector<std::string> entries() const;

private:
    QTemporaryDir m_folder;
};

/// Collects what its task is warned of, from any thread.
class Warnings {
public:
    Task task();
    const std::vector<std::string>& texts() const { return m_texts; }

private:
    std::mutex m_lock;
    std::vector<std::string> m_texts;
};

/// The message of the Error that `action` throws; fails the test if it throws none.
std::string errorOf(const std::function<void()>& action);

/// Runs the event loop until the condition holds, or fails the test by throwing. Its time limit is there to end a
/// hang, and says nothing about speed.
void waitFor(const std::function<bool()>& condition, const char* what);

/// In dB, computed apart from the product's own metrics.
double sqnr(const Tensor& reference, const Tensor& actual);

/// The ratio as WCAG defines it, from 1 to 21.
double contrast(const QColor& first, const QColor& second);

} // namespace qs::test
