#include "core/present/picture/Dot.h"

#include "core/base/Files.h"

#include <QProcess>

namespace qs {

namespace {

constexpr int pollMilliseconds = 20;

Path program()
{
    return siblingProgram("quantscope-layout");
}

QByteArray requestFor(const DotGraph& graph)
{
    QByteArray request;
    const auto add = [&](auto... numbers) { (request.append(QByteArray::number(numbers)).append(' '), ...); };
    add(int(graph.widths.size()), int(graph.edges.size()), graph.gap);
    for (int vertex = 0; const int width : graph.widths)
        add(width, int(std::ranges::contains(graph.ordered, vertex++)));
    for (const DotGraph::Edge& edge : graph.edges)
        add(edge.from, edge.to, edge.weight);
    return request.append('\n');
}

} // namespace

std::optional<std::vector<int>> LayoutCache::find(const QByteArray& request) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_positions.find(request);
    return found == m_positions.end() ? std::nullopt : std::optional(found->second);
}

void LayoutCache::insert(const QByteArray& request, const std::vector<int>& positions)
{
    const std::scoped_lock lock(m_mutex);
    m_positions.emplace(request, positions);
}

std::size_t LayoutCache::size() const
{
    const std::scoped_lock lock(m_mutex);
    return m_positions.size();
}

Dot::Dot(LayoutCache& cache, Task task) : m_cache(cache), m_task(std::move(task)) {}

Dot::~Dot()
{
    if (m_process) {
        m_process->kill();
        m_process->waitForFinished();
    }
}

std::vector<int> Dot::positions(const DotGraph& graph)
{
    const QByteArray request = requestFor(graph);
    if (auto known = m_cache.find(request))
        return std::move(*known);

    std::vector<int> positions;
    for (const QByteArray& word : ask(request).trimmed().split(' '))
        positions.push_back(word.toInt());
    if (positions.size() != graph.widths.size())
        throw Error(program(), Tr::tr("The layout program's answer does not fit the graph."));
    m_cache.insert(request, positions);
    return positions;
}

QByteArray Dot::ask(const QByteArray& request)
{
    if (!m_process) {
        m_process = std::make_unique<QProcess>();
        m_process->start(pathText(program()), {});
        if (!m_process->waitForStarted())
            throw Error(program(), Tr::tr("The layout program cannot be started: %1").arg(m_process->errorString()));
    }
    m_process->write(request);
    while (!m_process->canReadLine()) {
        m_task.throwIfStopped();
        if (m_process->state() == QProcess::NotRunning)
            throw Error(program(), Tr::tr("The layout program stopped unexpectedly. %1")
                                       .arg(QString::fromLocal8Bit(m_process->readAllStandardError()).trimmed()));
        m_process->waitForReadyRead(pollMilliseconds);
    }
    return m_process->readLine();
}

} // namespace qs
