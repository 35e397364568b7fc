#pragma once

#include "core/base/Text.h"

#include <optional>
#include <vector>

class QWidget;

/// File dialogs that start in the folder last used. They return nothing when the user cancels.
namespace qs {

std::optional<Path> askOpenFile(QWidget* parent, const QString& title, const QString& filter);
std::vector<Path> askOpenFiles(QWidget* parent, const QString& title);
std::optional<Path> askFolder(QWidget* parent, const QString& title);
/// A name typed without an extension gets that of `suggestion`, which may be a bare file name.
std::optional<Path> askSaveFile(QWidget* parent, const QString& title, const QString& filter, const Path& suggestion);

/// The next dialog starts beside this file.
void rememberFolderOf(const Path& file);
/// The filter for ONNX files.
QString modelFilter();

} // namespace qs
