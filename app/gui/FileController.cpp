#include "app/gui/FileController.h"

#include "app/gui/Autosave.h"
#include "core/base/Files.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "views/common/FileDialogs.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

#include <mutex>

namespace qs {
namespace {

constexpr auto recentKey = "recentFiles";

/// Copies the embedded sample to where the user can write beside it, and returns that folder.
Path unpackSample()
{
    const QString source = QStringLiteral(":/sample");
    const Path folder = toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "sample";
    for (QDirIterator files(source, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile embedded(files.next());
        const Path copy = folder / toPath(QDir(source).relativeFilePath(embedded.fileName()));
        QDir().mkpath(pathText(copy.parent_path()));
        if (embedded.open(QIODevice::ReadOnly))
            writeAtomically(copy, embedded.readAll());
    }
    return folder;
}

} // namespace

FileController::FileController(const Context& context)
    : Controller(context), m_saving(new Job(this)), m_savingRecipe(new Job(this)),
      m_autosave(new Autosave(context.document, this))
{
    connect(m_autosave, &Autosave::warned, &feedback(), &Feedback::warn);
}

void FileController::askAndOpen()
{
    const QString filter =
        tr("Models and projects (*.onnx *%1)").arg(qstr(Project::extension)) + ";;" + tr("All files (*)");
    if (const auto file = askOpenFile(window(), tr("Open a Model or a Project"), filter))
        open(*file);
}

void FileController::open(const Path& file)
{
    const Path path = absolute(file).lexically_normal();
    read(
        [path, target = document().target()] {
            return isProjectFile(path) ? loadProject(path) : Project{.model = path, .target = target};
        },
        isProjectFile(path) ? path : Path(), [this, path] { remember(path); });
}

void FileController::openSample()
{
    const auto sample = [] {
        const Path folder = unpackSample();
        return Project{.model = folder / "shapes.onnx", .data = DataSource{.path = folder / "images"}};
    };
    read(sample, {}, [] {});
}

void FileController::recover(const Path& project)
{
    read([project] { return loadProject(project); }, {},
         [this, project] {
             document().markUnsaved();
             m_autosave->takeOver(project);
         });
}

void FileController::read(std::function<Project()> reader, const Path& projectFile, std::function<void()> then)
{
    const auto open = [reader = std::move(reader)](const Task& task) {
        Workspace workspace = Workspace::open(reader(), task);
        workspace.lookup(task);
        return workspace;
    };
    whenWorkIsSafe([this, open, projectFile, then = std::move(then)] {
        feedback().forget();
        job().start(tr("Opening"), open,
                    [this, projectFile, then, before = document().changeCount()](Workspace opened) {
                        const auto replace = [this, projectFile, then, opened = std::move(opened)] {
                            document().open(opened, projectFile);
                            then();
                        };
                        // The user may have gone on working while a large file was read.
                        before == document().changeCount() ? replace() : whenWorkIsSafe(replace);
                    });
    });
}

void FileController::close()
{
    whenWorkIsSafe([this] {
        feedback().forget();
        document().close();
    });
}

void FileController::save(std::function<void()> then)
{
    if (document().projectFile().empty())
        saveAs(std::move(then));
    else
        write(document().projectFile(), std::move(then));
}

void FileController::saveAs(std::function<void()> then)
{
    const QString extension = qstr(Project::extension);
    const Path suggestion = document().projectFile().empty() ? besideModel(extension) : document().projectFile();
    const auto file = askSaveFile(window(), tr("Save the Project"), tr("Projects (*%1)").arg(extension), suggestion);
    if (file && !isProjectFile(*file))
        feedback().fail(tr("%1: a project's name must end in %2.").arg(pathText(*file), extension));
    else if (file)
        write(*file, std::move(then));
}

void FileController::write(const Path& file, std::function<void()> then)
{
    feedback().dismiss();
    m_saving->start(
        tr("Saving"),
        [file, workspace = document().workspace()](const Task& task) {
            // A save that a newer one has replaced must not finish after it.
            static std::mutex oneAtATime;
            const std::scoped_lock lock(oneAtATime);
            task.throwIfStopped();
            workspace.save(file);
            return workspace.project().model;
        },
        [this, file, then = std::move(then), changes = document().changeCount()](const Path& model) {
            remember(file);
            if (!document().isOpen() || document().project().model != model)
                return;
            document().markSaved(file, changes);
            feedback().succeed(tr("Saved %1.").arg(pathText(file.filename())));
            // The user may have gone on working while it was written.
            if (then)
                whenWorkIsSafe(then);
        });
}

void FileController::whenWorkIsSafe(const std::function<void()>& then)
{
    if (!document().hasUnsavedWork())
        return then();
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved Work"),
                         tr("Save your work on %1?").arg(pathText(document().model()->model()->path().filename())),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window());
    question.setTextFormat(Qt::PlainText);
    question.setInformativeText(tr("A project keeps the data, calibration, choices, fixes and profile runs."));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Save)
        save(then);
    else if (answer == QMessageBox::Discard)
        then();
}

void FileController::loadRecipe()
{
    const auto file = askOpenFile(window(), tr("Load a Recipe"), tr("Recipes (*.json)"));
    if (!file)
        return;
    feedback().dismiss();
    m_loadingRecipe->start(
        tr("Loading the recipe"),
        [file = *file, model = document().model()](const Task& task) {
            Recipe recipe = qs::loadRecipe(file);
            dropUnmatchedChoices(recipe, *model->model(), task);
            return recipe;
        },
        [this](const Recipe& recipe) { document().setRecipe(recipe, tr("Load Recipe")); });
}

void FileController::saveRecipe()
{
    const auto file = askSaveFile(window(), tr("Save the Recipe"), tr("Recipes (*.json)"), besideModel(".recipe.json"));
    if (!file)
        return;
    m_savingRecipe->start(
        tr("Saving"),
        [file = *file, recipe = document().recipe()](const Task&) {
            qs::saveRecipe(recipe, file);
            return file;
        },
        [this](const Path& saved) { feedback().succeed(tr("Saved %1.").arg(pathText(saved.filename()))); });
}

std::vector<Path> FileController::recentFiles()
{
    std::vector<Path> files;
    for (const QString& file : QSettings().value(recentKey).toStringList())
        files.push_back(toPath(file));
    return files;
}

void FileController::clearRecentFiles()
{
    QSettings().remove(recentKey);
    emit recentFilesChanged();
}

void FileController::remember(const Path& file)
{
    constexpr int mostKept = 10;
    QSettings settings;
    rememberFolderOf(file);
    QStringList files = settings.value(recentKey).toStringList();
    files.removeAll(pathText(file));
    files.prepend(pathText(file));
    settings.setValue(recentKey, files.mid(0, mostKept));
    emit recentFilesChanged();
}

} // namespace qs
