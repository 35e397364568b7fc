#pragma once

#include "core/base/Error.h"
#include "core/model/Tensor.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace qs::test {

/// The folder with real models and data (QUANTSCOPE_CORPUS); empty when there is none.
Path corpus();

#define SKIP_WITHOUT_CORPUS()                                                                                          \
    if (qs::test::corpus().empty())                                                                                    \
    GTEST_SKIP() << "QUANTSCOPE_CORPUS is not set"

/// Every .onnx file of the corpus, sorted.
std::vector<Path> corpusModels();

/// A file of the repository, such as "resources/sample/shapes.onnx".
Path sourceFile(const Path& relative);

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

/// The message of the Error that `action` throws; fails the test if it throws none.
std::string errorOf(const std::function<void()>& action);

/// In dB, computed apart from the product's own metrics.
double sqnr(const Tensor& reference, const Tensor& actual);

} // namespace qs::test
