#include "core/targets/profile/Link.h"

#include "core/base/System.h"
#include "core/targets/profile/RunnerProtocol.h"

namespace qs {
namespace {

using Kind = DeviceAddress::Kind;

constexpr int pollMs = 25;
constexpr int hangUpMs = 1500;
constexpr qsizetype keptComplaintBytes = 4000;
constexpr qsizetype maxPendingBytes = 4 << 20;
constexpr qsizetype maxLineBytes = 256 << 20;
constexpr int sshFailure = 255;

constexpr QByteArrayView sayMark = "quantscope-says ";
// Without the traps, a lost link would end a script before it has cleaned up.
constexpr const char* preamble = R"(trap : HUP PIPE; arg() { IFS= read -r "$1" || exit 1; }; )"
                                 R"(say() { echo; printf "%s" "quantscope-says $1"; echo; }; trap "say end" EXIT; )";

QStringList commandFor(const Device& device, const QString& script)
{
    const DeviceAddress& address = device.address;
    if (address.kind == Kind::Local)
        return {"/bin/sh", "-c", script};

    const QString remote = "exec sh -c '" + script + "'";
    QStringList command;
    if (address.kind == Kind::Adb) {
        command << "adb";
        if (!address.host.isEmpty())
            command << "-s" << address.host;
        return command << "shell" << "-T" << remote;
    }
    command << "ssh" << "-T";
    if (!device.sshConfig.empty())
        command << "-F" << pathText(device.sshConfig);
    // There is no terminal to answer a prompt on, and a link that died in silence must be noticed.
    for (const char* option : {"BatchMode=yes", "ConnectTimeout=15", "ServerAliveInterval=5", "ServerAliveCountMax=3",
                               "ClearAllForwardings=yes", "RemoteCommand=none"})
        command << "-o" << option;
    if (!address.user.isEmpty())
        command << "-l" << address.user;
    if (address.port)
        command << "-p" << QString::number(address.port);
    return command << "--" << address.host << remote;
}

QString lastLines(const QByteArray& bytes)
{
    QStringList lines;
    for (const QString& line : QString::fromUtf8(bytes).split('\n'))
        if (!line.trimmed().isEmpty())
            lines << line.trimmed();
    return lines.mid(std::max<qsizetype>(0, lines.size() - 3)).join(' ');
}

} // namespace

Link::Link(Device device, std::chrono::seconds timeout, Task task)
    : m_device(std::move(device)), m_timeout(timeout), m_task(std::move(task))
{
    m_device.validate();
    m_sinceHeartbeat.start();
}

QStringList Link::run(const QString& script, const QStringList& arguments)
{
    return Script(*this, script, arguments).finish();
}

void Link::fail(const QString& cause) const
{
    throw Error(QStringLiteral("%1: %2").arg(m_device.title(), cause.trimmed()), ErrorCode::Device);
}

void Link::sendHeartbeats()
{
    if (!m_sinceHeartbeat.hasExpired(protocol::heartbeatSeconds * 1000))
        return;
    m_sinceHeartbeat.restart();
    for (Script* script : m_keptAlive) {
        if (script->m_process.state() == QProcess::Running) {
            script->m_process.write("\n");
            script->m_process.waitForBytesWritten(0);
        }
    }
}

Script::Script(Link& link, const QString& script, const QStringList& arguments) : m_link(link)
{
    link.task().throwIfStopped();
    for (const QString& argument : arguments)
        if (argument.contains('\n') || argument.contains(QChar(0)))
            link.fail(Tr::tr("“%1” holds a line break, which no path or variable may.").arg(argument));

    QStringList command = commandFor(link.device(), QString(preamble) + script);
    const QString program = command.takeFirst();
    // In a group of its own it does not get the terminal's Ctrl-C, and can be hung up on in good order.
    m_process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
    m_process.start(program, command);
    if (!m_process.waitForStarted())
        link.fail(Tr::tr("“%1” could not be started. Install it, and put it on the PATH.").arg(program));
    for (const QString& argument : arguments)
        m_process.write(QByteArray::fromStdString(toPath(argument).native() + '\n'));
}

Script::~Script()
{
    std::erase(m_link.m_keptAlive, this);
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_process.closeWriteChannel();
    if (m_process.waitForFinished(hangUpMs))
        return;
    // The whole group, for ssh's ProxyCommand and for a local runner that is stuck.
    os::killProcessGroup(m_process.processId());
    m_process.waitForFinished();
}

void Script::keepAlive()
{
    m_link.m_keptAlive.push_back(this);
}

void Script::write(QByteArrayView bytes)
{
    waitUntil([&] { return m_process.bytesToWrite() < maxPendingBytes; });
    if (m_process.state() == QProcess::NotRunning)
        failEnded();
    m_process.write(bytes.data(), bytes.size());
}

QByteArray Script::readLine(QByteArrayView mark)
{
    for (;;) {
        waitUntil([&] { return m_process.canReadLine() || m_process.bytesAvailable() > maxLineBytes; });
        if (const QByteArray line = m_process.readLine(); line.startsWith(mark)) {
            m_link.m_hasConnected = true;
            return line.sliced(mark.size()).trimmed();
        }
    }
}

QByteArray Script::read(qsizetype size)
{
    waitUntil([&] { return m_process.bytesAvailable() >= size; });
    return m_process.read(size);
}

QStringList Script::finish()
{
    m_process.closeWriteChannel();
    waitUntil([&] { return m_process.state() == QProcess::NotRunning; });
    if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0)
        failEnded();
    QStringList said;
    for (const QByteArray& line : m_process.readAll().split('\n'))
        if (line.startsWith(sayMark))
            said << pathText(line.sliced(sayMark.size()).toStdString());
    // adb ends with the exit code 0 when the cable is pulled.
    if (said.isEmpty() || said.takeLast() != "end")
        failEnded();
    m_link.m_hasConnected = true;
    return said;
}

void Script::waitUntil(const std::function<bool()>& isDone)
{
    QElapsedTimer still;
    still.start();
    while (!isDone()) {
        m_link.task().throwIfStopped();
        if (m_process.state() == QProcess::NotRunning)
            failEnded();
        if (still.durationElapsed() > m_link.m_timeout)
            m_link.fail(Tr::tr("no answer came within the timeout of %n second(s), so the run was stopped.", nullptr,
                               int(m_link.m_timeout.count())));
        const bool isSending = m_process.bytesToWrite() > 0;
        if (isSending ? m_process.waitForBytesWritten(pollMs) : m_process.waitForReadyRead(pollMs))
            still.restart();
        collectComplaints();
        m_link.sendHeartbeats();
    }
}

void Script::collectComplaints()
{
    m_complaints = (m_complaints + m_process.readAllStandardError()).right(keptComplaintBytes);
}

void Script::failEnded()
{
    collectComplaints();
    const QString said = lastLines(m_complaints);
    const Kind kind = m_link.device().address.kind;
    const int code = m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : sshFailure;
    if (said.contains("No space left on device") || said.contains("Disk quota exceeded"))
        m_link.fail(Tr::tr("the disk is full. Make room, or put another folder in the address. %1").arg(said));
    if (kind == Kind::Ssh && said.contains("Host key verification failed"))
        m_link.fail(Tr::tr("ssh does not trust the host's key. Connect once in a terminal and check it. %1").arg(said));
    if (kind == Kind::Ssh && code == sshFailure && said.contains("Permission denied"))
        m_link.fail(Tr::tr("the login was refused. Passwords are not used: put your key on the device with "
                           "ssh-copy-id, and add a key with a passphrase to ssh-agent. %1")
                        .arg(said));
    if (kind == Kind::Adb && said.contains("pty", Qt::CaseInsensitive) && said.contains("support"))
        m_link.fail(Tr::tr("its adb daemon is too old to pass binary data through a shell, which came with Android 7. "
                           "Connect through ssh instead. %1")
                        .arg(said));
    // adb reports its own failures with the exit code 1.
    const bool isAdbFailure = kind == Kind::Adb && (said.contains("adb: ") || said.startsWith("error: "));
    if (kind != Kind::Local && (code == 0 || code == sshFailure || isAdbFailure))
        m_link.fail(m_link.m_hasConnected ? Tr::tr("the link to the device was lost. %1").arg(said)
                                          : Tr::tr("the device cannot be reached. %1").arg(said));
    const auto signal = os::signalOf(code);
    if (signal && signal->isKill)
        m_link.fail(Tr::tr("the runner was killed, most likely for lack of memory. %1").arg(said));
    if (signal)
        m_link.fail(Tr::tr("the runner crashed (%1). %2").arg(signal->name, said));
    m_link.fail(Tr::tr("a step on the device ended early, with exit code %1. %2").arg(code).arg(said));
}

} // namespace qs
