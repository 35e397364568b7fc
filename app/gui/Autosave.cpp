#include "app/gui/Autosave.h"

#include "app/gui/Document.h"
#include "views/common/Job.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTimer>

#include <mutex>

namespace qs {
namespace {

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// A lock is stale only when its process is gone, however old it is.
bool acquire(QLockFile& lock)
{
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

struct Autosave::Folder {
    QTemporaryDir directory{recoveryFolder() + "/XXXXXX"};
    QLockFile lock{directory.filePath("lock")};
    std::mutex writing;
    StatisticsPtr written;

    void write(Project project, const StatisticsPtr& statistics, const Task& task)
    {
        const std::scoped_lock guard(writing);
        task.throwIfStopped();
        const Path file = toPath(directory.path()) / project.model.stem().concat(Project::extension);
        if (statistics)
            project.statistics = statisticsFileOf(file);
        saveProject(std::move(project), statistics == written ? nullptr : statistics.get(), file);
        written = statistics;
    }
};

Autosave::Autosave(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_delay(new QTimer(this)), m_job(new Job(this))
{
    m_delay->setSingleShot(true);
    m_delay->setInterval(std::chrono::seconds(1));
    connect(m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::savedStateChanged, this, [this] {
        if (!m_document.hasUnsavedWork()) {
            m_delay->stop();
            m_job->cancel();
            m_folder.reset();
        } else if (!m_delay->isActive()) {
            m_delay->start();
        }
    });
}

void Autosave::write()
{
    if (!m_folder) {
        QDir().mkpath(recoveryFolder());
        const auto folder = std::make_shared<Folder>();
        if (!folder->directory.isValid() || !acquire(folder->lock)) {
            if (!std::exchange(m_hasWarned, true))
                emit warned(
                    tr("%1 cannot be written, so unsaved work would not survive a crash.").arg(recoveryFolder()));
            return;
        }
        m_folder = folder;
    }
    m_job->start(
        {},
        [folder = m_folder, project = m_document.project(),
         statistics = m_document.workspace().storedStatistics()](const Task& task) {
            folder->write(project, statistics, task);
            return true;
        },
        [this](bool) {
            if (!m_takenOver.empty())
                discard(std::exchange(m_takenOver, {}));
        });
}

std::vector<Path> Autosave::abandoned()
{
    std::vector<Path> projects;
    for (const QFileInfo& entry : QDir(recoveryFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QDir folder(entry.filePath());
        QLockFile lock(folder.filePath("lock"));
        if (acquire(lock))
            for (const QFileInfo& file :
                 folder.entryInfoList({'*' + qstr(Project::extension)}, QDir::Files | QDir::Hidden))
                projects.push_back(toPath(file.filePath()));
    }
    std::ranges::sort(projects, std::greater(),
                      [](const Path& file) { return QFileInfo(pathText(file)).lastModified(); });
    return projects;
}

void Autosave::discard(const Path& abandonedProject)
{
    if (abandonedProject.parent_path().parent_path() == toPath(recoveryFolder()))
        QDir(pathText(abandonedProject.parent_path())).removeRecursively();
}

void Autosave::takeOver(const Path& abandonedProject)
{
    m_takenOver = abandonedProject;
    m_delay->stop();
    write();
}

} // namespace qs
