#pragma once

#include "app/gui/Controller.h"

namespace qs {

class Autosave;

/// Opens models and projects, saves projects and recipes, and sees to it that no work is lost.
class FileController : public Controller {
    Q_OBJECT

public:
    explicit FileController(const Context& context);

    void askAndOpen();
    /// If that fails, what was open stays open.
    void open(const Path& file);
    void openSample();
    /// Opens work that a crash left behind.
    void recover(const Path& project);
    void close();

    void save(std::function<void()> then = {});
    void saveAs(std::function<void()> then = {});
    /// Calls `then` at once if there is no unsaved work, else once it is saved or given up.
    void whenWorkIsSafe(const std::function<void()>& then);

    void loadRecipe();
    void saveRecipe();

    /// The newest first.
    static std::vector<Path> recentFiles();
    void clearRecentFiles();

signals:
    void recentFilesChanged();

private:
    void read(std::function<Project()> reader, const Path& projectFile, std::function<void()> then);
    void write(const Path& file, std::function<void()> then);
    void remember(const Path& file);

    Job* m_saving;
    Job* m_savingRecipe;
    Job* m_loadingRecipe = addJob();
    Autosave* m_autosave;
};

} // namespace qs
