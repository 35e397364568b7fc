#pragma once

#include "core/base/Json.h"
#include "core/base/Task.h"
#include "core/graph/model/Model.h"

/// An installation is what the user names as their own runtime: a library, a Python program, its environment's folder,
/// or a folder of Python packages. No project or target file can name one.
namespace qs {

/// A file below the installation's packages, by a pattern such as "libonnxruntime.so*". Empty if there is none.
Path findInInstallation(const Path& installation, const QString& package, const QString& pattern);

/// The library. Throws an Error if there is none.
Path onnxRuntimeIn(const Path& installation);

struct JudgeReport {
    /// With the "runtime", and its "failure", which is empty if there was none.
    QJsonObject answer;
    QString log;
};

/// Runs resources/judges/ask_`judge`.py on the model, in the installation's Python or else in python3. A vendor's
/// compiler may crash, and its licence keeps it out of this process. Throws an Error if the script lacks its package.
JudgeReport askJudge(const QString& judge, const Model& model, const QStringList& arguments, const Path& installation,
                     const Task& task);

} // namespace qs
