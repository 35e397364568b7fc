#include "app/cli/Console.h"

#include "core/base/System.h"

#include <QRegularExpression>

namespace qs::cli {
namespace {

constexpr int barWidth = 28;
constexpr int redrawMs = 80;

} // namespace

void print(std::FILE* stream, const QString& text)
{
    static const QRegularExpression control(QStringLiteral(R"([^\P{Cc}\n\t])"));
    // The expression would skip text that is not valid UTF-16, as a file name may be.
    const QByteArray bytes = QString::fromUtf8(text.toUtf8()).replace(control, QStringLiteral("\uFFFD")).toUtf8();
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
}

Console::Console() : m_isTerminal(os::isTerminal(stderr)) {}

Console::~Console()
{
    clear();
}

Task Console::task()
{
    static const std::stop_token stop = os::stopOnSignal();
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
