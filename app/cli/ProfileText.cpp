#include "app/cli/ProfileText.h"

#include "app/cli/Table.h"
#include "core/targets/profile/Comparison.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/Provider.h"

namespace qs::cli {
namespace {

using enum Table::Align;
using Runs = std::vector<ProfileRunPtr>;

QString msText(std::optional<double> ms)
{
    return ms ? formatMs(*ms) : QStringLiteral("-");
}

Table sideBySide(const QString& title, const Runs& runs)
{
    std::vector<Table::Column> columns{{title}};
    for (const ProfileRunPtr& run : runs)
        columns.push_back({run->label, Right});
    return Table(columns);
}

QString figuresText(const Runs& runs)
{
    Table table = sideBySide({}, runs);
    for (const Figure& figure : figures()) {
        if (figure.isOfDecoders && !runs.front()->tokens)
            continue;
        QStringList cells{figure.title};
        for (const ProfileRunPtr& run : runs)
            cells << figure.text(*run);
        table.addRow(cells);
    }
    return table.text();
}

QString groupsText(const QString& title, Grouping grouping, const Runs& runs, std::size_t top)
{
    Table table = sideBySide(title, runs);
    for (const GroupComparison& row : compareGroups(grouping, runs) | std::views::take(top)) {
        QStringList cells{row.title};
        for (const std::optional<double> ms : row.ms)
            cells << msText(ms);
        table.addRow(cells);
    }
    return table.text();
}

QString kernelsText(const ProfileRun& run, std::size_t top)
{
    std::vector<std::size_t> order(run.kernels.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t kernel) { return run.kernels[kernel].ms; });
    const RunNodes nodes(run);

    Table table({{Tr::tr("Node")},
                 {Tr::tr("Kernel")},
                 {Tr::tr("Nodes"), Right},
                 {Tr::tr("Provider")},
                 {Tr::tr("Predicted")},
                 {Tr::tr("ms"), Right},
                 {Tr::tr("Share"), Right}});
    const double total = kernelMs(run);
    for (const std::size_t index : order | std::views::take(top)) {
        const Kernel& kernel = run.kernels[index];
        QStringList predicted;
        for (const std::string& name : kernel.nodes)
            if (const ProfiledNode* node = nodes.find(name);
                node && node->kernel == index && !node->predictedProvider.empty())
                predicted << providerTitle(node->predictedProvider);
        predicted.removeDuplicates();
        table.addRow({kernelTitle(run, index), operatorTitle(kernel), formatCount(std::ssize(kernel.nodes)),
                      providerTitle(kernel.provider), predicted.join(", "), formatMs(kernel.ms),
                      formatShare(total > 0 ? kernel.ms / total : 0)});
    }
    return table.text();
}

QString changesText(const Runs& runs, std::size_t top)
{
    Table table = sideBySide(Tr::tr("Largest changes (ms)"), runs);
    for (const NodeComparison& row : compareNodes(*runs[0], *runs[1]) | std::views::take(top))
        table.addRow({qstr(row.node), msText(row.firstMs), msText(row.secondMs)});
    return table.text();
}

QString noticesText(const Runs& runs)
{
    constexpr qsizetype shownNodes = 5;
    QString text;
    for (const ProfileRunPtr& run : runs) {
        for (const Notice& notice : noticesOf(*run)) {
            QStringList names;
            for (const std::string& node : notice.nodes | std::views::take(shownNodes))
                names << qstr(node);
            if (std::ssize(notice.nodes) > shownNodes)
                names << "…";
            const QString line = runs.size() > 1 ? run->label + ": " + notice.text : notice.text;
            switch (notice.severity) {
            case Notice::Severity::Error: text += Tr::tr("ERROR: %1").arg(line); break;
            case Notice::Severity::Warning: text += Tr::tr("Warning: %1").arg(line); break;
            case Notice::Severity::Info: text += Tr::tr("Note: %1").arg(line); break;
            }
            text += names.isEmpty() ? QString("\n") : " [" + names.join(", ") + "]\n";
        }
    }
    return text;
}

} // namespace

QString profileText(const Runs& runs, std::size_t top)
{
    QStringList parts;
    for (const ProfileRunPtr& run : runs)
        parts << settingText(*run) + '\n';
    parts.removeDuplicates();
    parts = {parts.join(QString()), figuresText(runs)};
    parts << groupsText(Tr::tr("Provider (ms)"), Grouping::Provider, runs, top)
          << groupsText(Tr::tr("Kind of work (ms)"), Grouping::Kind, runs, top)
          << groupsText(Tr::tr("Operator (ms)"), Grouping::Operator, runs, top)
          << (runs.size() == 1 ? kernelsText(*runs[0], top) : changesText(runs, top)) << noticesText(runs);
    if (runs.size() == 2)
        parts << describe(compareLatency(*runs[0], *runs[1]), runs[0]->label, runs[1]->label) + '\n';
    parts.removeAll(QString());
    return parts.join('\n');
}

} // namespace qs::cli
