#pragma once

#include "core/base/Task.h"
#include "core/targets/profile/Device.h"

#include <QElapsedTimer>
#include <QProcess>

#include <chrono>

namespace qs {

class Script;

/// The way to a device's shell, through the system's ssh or adb. It belongs to the thread that made it.
class Link {
public:
    /// `timeout` bounds each wait in which nothing moves.
    Link(Device device, std::chrono::seconds timeout, Task task);

    const Device& device() const { return m_device; }
    const Task& task() const { return m_task; }

    /// Runs a Script to its end, and gives the lines that it printed with `say`.
    QStringList run(const QString& script, const QStringList& arguments);

    /// Throws an Error that names the device.
    [[noreturn]] void fail(const QString& cause) const;

private:
    friend class Script;

    void sendHeartbeats();

    Device m_device;
    std::chrono::seconds m_timeout;
    Task m_task;
    /// While one script is waited for, the runners in the others must still hear from the host.
    std::vector<Script*> m_keptAlive;
    QElapsedTimer m_sinceHeartbeat;
    bool m_hasConnected = false;
};

/// A shell script that is running on the device. The command line holds only the script, which is a constant;
/// the arguments go down standard input, one a line, so that no shell ever parses a user's text.
/// A script gets them with `arg NAME` and answers with `say TEXT`. It must hold no ', \, ! or line break, which
/// login shells such as csh and fish treat in their own ways.
class Script {
public:
    Script(Link& link, const QString& script, const QStringList& arguments);
    /// Hangs up, which ends the script and all that it started.
    ~Script();
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

    void write(QByteArrayView bytes);
    /// The rest of the next line that starts with `mark`.
    QByteArray readLine(QByteArrayView mark);
    QByteArray read(qsizetype size);
    /// Closes the input, waits for success, and gives what the script said.
    QStringList finish();

    /// Sends empty lines from now on whenever the link waits.
    void keepAlive();

private:
    friend class Link;

    /// Throws when the task is stopped, time runs out, or the script ends first.
    void waitUntil(const std::function<bool()>& isDone);
    void collectComplaints();
    [[noreturn]] void failEnded();

    Link& m_link;
    QProcess m_process;
    QByteArray m_complaints;
};

} // namespace qs
