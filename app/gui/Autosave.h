#pragma once

#include "core/base/Text.h"

#include <QObject>

#include <memory>
#include <vector>

class QTimer;

namespace qs {

class Document;
class Job;

/// Keeps a copy of unsaved work in a folder of its own. The folder is removed when the work is saved or given up,
/// so one that no running window has locked was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, QObject* parent);

    /// Project files, the newest first.
    static std::vector<Path> abandoned();
    static void discard(const Path& abandonedProject);
    /// Discards it as soon as this window has its own copy.
    void takeOver(const Path& abandonedProject);

signals:
    void warned(const QString& message);

private:
    struct Folder;

    void write();

    Document& m_document;
    QTimer* m_delay;
    Job* m_job;
    std::shared_ptr<Folder> m_folder;
    Path m_takenOver;
    bool m_hasWarned = false;
};

} // namespace qs
