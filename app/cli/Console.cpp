#include "app/cli/Console.h"

#include <QRegularExpression>

#include <semaphore.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace qs::cli {
namespace {

constexpr int barWidth = 28;
constexpr int redrawMs = 80;

// Stop callbacks may do anything, so the handler only wakes a thread that runs them.
sem_t interrupted;

std::stop_token stopOnSignal()
{
    std::stop_source source;
    ::sem_init(&interrupted, 0, 0);
    struct sigaction action{};
    action.sa_handler = [](int) { ::sem_post(&interrupted); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM})
        ::sigaction(signal, &action, nullptr);
    std::thread([source]() mutable {
        while (::sem_wait(&interrupted) != 0) {
        }
        source.request_stop();
    }).detach();
    return source.get_token();
}

} // namespace

void print(std::FILE* stream, const QString& text)
{
    static const QRegularExpression control(QStringLiteral(R"([^\P{Cc}\n\t])"));
    const QByteArray bytes = QString(text).replace(control, QStringLiteral("\uFFFD")).toUtf8();
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
}

Console::Console() : m_isTerminal(::isatty(STDERR_FILENO) != 0) {}

Console::~Console()
{
    clear();
}

Task Console::task()
{
    static const std::stop_token stop = stopOnSignal();
    return {.stop = stop,
            .onProgress = [this](const Progress& progress) { show(progress); },
            .onWarning = [this](const QString& message) { warn(message); }};
}

void Console::clear()
{
    const std::scoped_lock lock(m_mutex);
    eraseLine();
}

void Console::show(const Progress& progress)
{
    const std::scoped_lock lock(m_mutex);
    const bool isNewStage = progress.stage != m_stage;
    if (isNewStage) {
        m_stage = progress.stage;
        m_sinceStageBegan.start();
        m_sinceDrawn.start();
    }
    // A log gets a line now and then for slow stages, where a terminal gets a moving bar.
    if (m_sinceDrawn.elapsed() < (m_isTerminal ? redrawMs : 5000) && !(isNewStage && m_isTerminal))
        return;
    m_sinceDrawn.start();

    QString line = progress.stage;
    if (progress.total > 0) {
        const double share = std::clamp(double(progress.done) / double(progress.total), 0.0, 1.0);
        if (const auto filled = int(share * barWidth); m_isTerminal)
            line += "  " + QString(filled, u'█') + QString(barWidth - filled, u'░');
        line += "  " + formatShare(share);
        if (const double seconds = double(m_sinceStageBegan.elapsed()) / 1000; seconds > 2 && share > 0)
            line += "  " + Tr::tr("about %1 s left").arg(qRound(seconds / share * (1 - share)));
    }
    eraseLine();
    print(stderr, m_isTerminal ? line : line + '\n');
}

void Console::warn(const QString& message)
{
    const std::scoped_lock lock(m_mutex);
    if (m_warnings.contains(message))
        return;
    m_warnings << message;
    eraseLine();
    print(stderr, Tr::tr("warning: %1").arg(message) + '\n');
}

void Console::eraseLine() const
{
    if (m_isTerminal)
        std::fputs("\r\x1b[K", stderr);
}

} // namespace qs::cli
