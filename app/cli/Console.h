#pragma once

#include "core/base/Task.h"

#include <QElapsedTimer>
#include <QStringList>

#include <cstdio>
#include <mutex>

namespace qs::cli {

/// Control characters are replaced, so that names from a model cannot steer the terminal.
void print(std::FILE* stream, const QString& text);

/// Progress and warnings on standard error. The first Ctrl+C stops the task, and the second the program.
class Console {
public:
    Console();
    ~Console();

    Task task();
    /// Takes the progress bar off the screen.
    void clear();
    QStringList warnings() const { return m_warnings; }

private:
    void show(const Progress& progress);
    void warn(const QString& message);
    void eraseLine() const;

    std::mutex m_mutex;
    bool m_isTerminal;
    QString m_stage;
    QElapsedTimer m_sinceDrawn;
    QElapsedTimer m_sinceStageBegan;
    QStringList m_warnings;
};

} // namespace qs::cli
