#include "views/common/FileDialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace qs {
namespace {

constexpr auto folderKey = "lastFolder";

QString lastFolder()
{
    return QSettings().value(folderKey, QDir::homePath()).toString();
}

std::optional<Path> runDialog(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    Path chosen = toPath(dialog.selectedFiles().constFirst());
    rememberFolderOf(chosen);
    return chosen;
}

} // namespace

std::optional<Path> askOpenFile(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runDialog(dialog);
}

std::vector<Path> askOpenFiles(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    std::vector<Path> files;
    if (runDialog(dialog))
        for (const QString& file : dialog.selectedFiles())
            files.push_back(toPath(file));
    return files;
}

std::optional<Path> askFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return runDialog(dialog);
}

std::optional<Path> askSaveFile(QWidget* parent, const QString& title, const QString& filter, const Path& suggestion)
{
    QFileDialog dialog(parent, title, suggestion.has_parent_path() ? pathText(suggestion.parent_path()) : lastFolder(),
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(pathText(suggestion.extension()));
    dialog.selectFile(pathText(suggestion.filename()));
    return runDialog(dialog);
}

void rememberFolderOf(const Path& file)
{
    QSettings().setValue(folderKey, QFileInfo(pathText(file)).absolutePath());
}

QString modelFilter()
{
    return Tr::tr("ONNX models (*.onnx)");
}

} // namespace qs
