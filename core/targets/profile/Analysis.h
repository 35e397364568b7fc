#pragma once

#include "core/targets/profile/ProfileRun.h"

#include <unordered_map>

/// What follows from a run, for the window and the command line alike.
namespace qs {

double kernelMs(const ProfileRun& run);
/// The share of kernel time that belongs to nodes of the model, from 0 to 1.
double mappedShare(const ProfileRun& run);
/// In Q/DQ, conversions, layout changes and copies.
double overheadMs(const ProfileRun& run);

/// A partition is "Partition 2", a kernel that the runtime added has its own name, and any other its main node's.
QString kernelTitle(const ProfileRun& run, std::size_t kernel);
/// A partition has no operator.
QString operatorTitle(const Kernel& kernel);

enum class Grouping { Operator, Provider, Kind };

struct TimeShare {
    /// The same in every language.
    std::string key;
    QString title;
    double ms = 0;
    std::vector<std::size_t> kernels;
};

/// The longest first.
std::vector<TimeShare> timeBy(Grouping grouping, const ProfileRun& run);

/// By the node of the opened file. Nodes without a time of their own are left out.
std::unordered_map<std::string, double> timeByOrigin(const ProfileRun& run);

/// Finds the nodes of a run by name.
class RunNodes {
public:
    explicit RunNodes(const ProfileRun& run);

    /// Null for an unknown name.
    const ProfiledNode* find(const std::string& name) const;
    /// The nodes of the opened file that `names` stand for, each once.
    std::vector<std::string> origins(std::span<const std::string> names) const;
    /// All of a partition's; of any other kernel, its main node's.
    std::vector<std::string> origins(const Kernel& kernel) const;

private:
    std::unordered_map<std::string_view, const ProfiledNode*> m_nodes;
};

/// True when the node was predicted for the accelerator and left it, or the reverse.
bool isMispredicted(const ProfiledNode& node);

struct Notice {
    enum class Severity { Info, Warning, Error };

    Severity severity = Severity::Info;
    /// The same in every language, such as "provider-unused".
    std::string id;
    QString text;
    /// Of the profiled model.
    std::vector<std::string> nodes;
};
std::span<const Spelling<Notice::Severity>> spellings(Notice::Severity);

/// What a reader must know before trusting the figures, the worst first.
std::vector<Notice> noticesOf(const ProfileRun& run);

} // namespace qs
