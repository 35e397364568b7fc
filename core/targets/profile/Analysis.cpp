// Sums a run's kernel times by operator, provider and node, and finds what would make its figures misleading: a
// provider that took nothing, outputs that differ, unsteady times.
#include "core/targets/profile/Analysis.h"

#include "core/targets/profile/Agreement.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/Provider.h"

#include <unordered_set>

namespace qs {
namespace {

using Severity = Notice::Severity;

constexpr double notableOverhead = 0.2;
constexpr double notableSpread = 0.25;

template <typename Predicate>
double sumOf(const ProfileRun& run, Predicate counts)
{
    double ms = 0;
    for (const Kernel& kernel : run.kernels)
        ms += counts(kernel) ? kernel.ms : 0;
    return ms;
}

QString formatDb(double sqnr)
{
    return QLocale().toString(sqnr, 'f', 1);
}

void noticeProviders(const ProfileRun& run, std::vector<Notice>& notices)
{
    if (!run.provider.empty() && run.provider != cpuProvider) {
        const QString title = providerTitle(run.provider);
        const auto isLeft = [&](const Kernel& kernel) {
            return kernel.provider == cpuProvider && kernel.kind == KernelKind::Compute && !kernel.nodes.empty();
        };
        std::vector<std::string> left;
        for (const Kernel& kernel : run.kernels)
            if (isLeft(kernel))
                left.push_back(kernel.nodes.front());
        if (!std::ranges::contains(run.kernels, run.provider, &Kernel::provider))
            notices.push_back({Severity::Error, "provider-unused",
                               Tr::tr("%1 took no node of this model: these are not its times.").arg(title)});
        else if (!left.empty())
            notices.push_back({Severity::Warning, "fallback",
                               Tr::tr("%n node(s) fell back from %1 to the CPU, for %2 ms.", nullptr, int(left.size()))
                                   .arg(title, formatMs(sumOf(run, isLeft))),
                               left});
    }

    std::vector<std::string> surprises;
    for (const ProfiledNode& node : run.nodes)
        if (isMispredicted(node))
            surprises.push_back(node.name);
    if (!surprises.empty())
        notices.push_back({Severity::Warning, "mispredicted",
                           Tr::tr("%n node(s) ran on another provider than predicted.", nullptr, int(surprises.size())),
                           surprises});

    const auto isUndisclosed = [](const Kernel& kernel) {
        return kernel.kind == KernelKind::Partition && kernel.nodes.empty();
    };
    if (std::ranges::any_of(run.kernels, isUndisclosed))
        notices.push_back({Severity::Info, "members-unknown",
                           Tr::tr("The runtime did not tell which nodes each partition holds. That takes a run from "
                                  "QuantScope with ONNX Runtime 1.24 or later.")});
}

void noticeOutputs(const ProfileRun& run, std::vector<Notice>& notices)
{
    const auto worst = std::ranges::min_element(run.outputs, {}, &TensorAgreement::sqnr);
    if (worst == run.outputs.end() || worst->sqnr >= agreementThreshold)
        return;
    notices.push_back({Severity::Warning,
                       "outputs-differ",
                       Tr::tr("The output “%1” differs from the host's: the SQNR between the two is %2 dB.")
                           .arg(qstr(worst->tensor), formatDb(worst->sqnr)),
                       {worst->node}});
    if (const auto& first = run.divergence)
        notices.push_back({Severity::Warning,
                           "divergence",
                           Tr::tr("The device and the host part at “%1”, which “%2” computes (%3 dB).")
                               .arg(qstr(first->tensor), qstr(first->node), formatDb(first->sqnr)),
                           {first->node}});
}

void noticeTimes(const ProfileRun& run, std::vector<Notice>& notices)
{
    const double total = kernelMs(run);
    if (total > 0 && overheadMs(run) > notableOverhead * total)
        notices.push_back({Severity::Warning, "overhead",
                           Tr::tr("%1 of the kernel time goes to Q/DQ, conversions, layout changes and copies.")
                               .arg(formatShare(overheadMs(run) / total))});
    const double unknown =
        sumOf(run, [](const Kernel& kernel) { return kernel.kind == KernelKind::Compute && kernel.nodes.empty(); });
    if (unknown > 0.05 * total)
        notices.push_back({Severity::Warning, "unmapped",
                           Tr::tr("%1 of the kernel time could not be traced to nodes of this model.")
                               .arg(formatShare(unknown / total))});
    const Latency latency = latencyOf(run);
    if (latency.median > 1 && total < latency.median / 2)
        notices.push_back({Severity::Warning, "kernels-short",
                           Tr::tr("The kernels account for only %1 of the median. A GPU provider only queues them; on "
                                  "any other, the load on the device has changed.")
                               .arg(formatShare(total / latency.median))});
    if (latency.spread > notableSpread * latency.median)
        notices.push_back({Severity::Warning, "noisy",
                           Tr::tr("The times are unsteady: the middle half of the runs spans %1 of the median. Is the "
                                  "device busy or hot?")
                               .arg(formatShare(latency.spread / latency.median))});
    if (run.imported)
        notices.push_back({Severity::Info, "imported", Tr::tr("These latencies include the cost of the profiler.")});
}

} // namespace

double kernelMs(const ProfileRun& run)
{
    return sumOf(run, [](const Kernel&) { return true; });
}

double mappedShare(const ProfileRun& run)
{
    const double total = kernelMs(run);
    return total > 0 ? sumOf(run, [](const Kernel& kernel) { return !kernel.nodes.empty(); }) / total : 0;
}

double overheadMs(const ProfileRun& run)
{
    return sumOf(run, [](const Kernel& kernel) {
        return kernel.kind != KernelKind::Compute && kernel.kind != KernelKind::Partition;
    });
}

QString kernelTitle(const ProfileRun& run, std::size_t kernel)
{
    const Kernel& it = run.kernels[kernel];
    if (it.kind == KernelKind::Partition)
        return Tr::tr("Partition %1")
            .arg(std::ranges::count(std::span(run.kernels).first(kernel + 1), KernelKind::Partition, &Kernel::kind));
    return qstr(it.nodes.empty() ? it.name : it.nodes.front());
}

QString operatorTitle(const Kernel& kernel)
{
    return kernel.kind == KernelKind::Partition ? Tr::tr("Compiled by %1").arg(providerTitle(kernel.provider))
                                                : qstr(kernel.op);
}

std::vector<TimeShare> timeBy(Grouping grouping, const ProfileRun& run)
{
    std::map<std::string, TimeShare> byKey;
    for (std::size_t index = 0; index < run.kernels.size(); ++index) {
        const Kernel& kernel = run.kernels[index];
        TimeShare group;
        switch (grouping) {
        case Grouping::Operator:
            group = {kernel.kind == KernelKind::Partition ? kernel.provider : kernel.op, operatorTitle(kernel)};
            break;
        case Grouping::Provider: group = {kernel.provider, providerTitle(kernel.provider)}; break;
        case Grouping::Kind: group = {std::string(nameOf(kernel.kind)), titleOf(kernel.kind)}; break;
        }
        TimeShare& share = byKey.emplace(group.key, group).first->second;
        share.ms += kernel.ms;
        share.kernels.push_back(index);
    }
    auto shares = byKey | std::views::values | std::ranges::to<std::vector>();
    std::ranges::stable_sort(shares, std::greater(), &TimeShare::ms);
    return shares;
}

std::unordered_map<std::string, double> timeByOrigin(const ProfileRun& run)
{
    std::unordered_map<std::string, double> times;
    for (const ProfiledNode& node : run.nodes)
        if (!node.origin.empty() && node.ms.value_or(0) > 0)
            times[node.origin] += *node.ms;
    return times;
}

bool isMispredicted(const ProfiledNode& node)
{
    if (node.provider.empty() || node.predictedProvider.empty())
        return false;
    // What TensorRT leaves goes to CUDA, which is as much a fallback as the CPU.
    const bool fellToCuda = node.predictedProvider == cpuProvider && node.provider == parseProvider("cuda");
    return node.provider != node.predictedProvider && !fellToCuda;
}

std::span<const Spelling<Notice::Severity>> spellings(Notice::Severity)
{
    static constexpr Spelling<Notice::Severity> all[] = {
        {Severity::Info, "info"}, {Severity::Warning, "warning"}, {Severity::Error, "error"}};
    return all;
}

std::vector<Notice> noticesOf(const ProfileRun& run)
{
    std::vector<Notice> notices;
    noticeOutputs(run, notices);
    noticeProviders(run, notices);
    noticeTimes(run, notices);
    std::ranges::stable_sort(notices, std::greater(), &Notice::severity);
    return notices;
}

RunNodes::RunNodes(const ProfileRun& run)
{
    for (const ProfiledNode& node : run.nodes)
        m_nodes.emplace(node.name, &node);
}

const ProfiledNode* RunNodes::find(const std::string& name) const
{
    const auto found = m_nodes.find(name);
    return found == m_nodes.end() ? nullptr : found->second;
}

std::vector<std::string> RunNodes::origins(std::span<const std::string> names) const
{
    std::vector<std::string> result;
    std::unordered_set<std::string_view> seen;
    for (const std::string& name : names)
        if (const ProfiledNode* node = find(name); node && !node->origin.empty() && seen.insert(node->origin).second)
            result.push_back(node->origin);
    return result;
}

std::vector<std::string> RunNodes::origins(const Kernel& kernel) const
{
    const bool takesAll = kernel.kind == KernelKind::Partition || kernel.nodes.empty();
    return origins(std::span(kernel.nodes).first(takesAll ? kernel.nodes.size() : 1));
}

} // namespace qs
