#pragma once

#include "core/targets/profile/Analysis.h"

/// The rows of runs set side by side.
namespace qs {

struct Figure {
    QString title;
    /// A dash when the run has no such figure.
    QString (*text)(const ProfileRun&);
    bool isHeadline = false;
    /// Not shown for a run without tokens.
    bool isOfDecoders = false;
};

/// All that is measured of a run as a whole.
std::vector<Figure> figures();

/// Where and how a run was made, in one line.
QString settingText(const ProfileRun& run);

struct GroupComparison {
    QString title;
    /// One for each run; absent where it has no such kernel.
    std::vector<std::optional<double>> ms;
};

/// The longest first.
std::vector<GroupComparison> compareGroups(Grouping grouping, const std::vector<ProfileRunPtr>& runs);

struct NodeComparison {
    std::string node;
    std::string op;
    /// Absent where the run has no figure for the node.
    std::optional<double> firstMs;
    std::optional<double> secondMs;
};

/// By the node of the opened file, the largest change first.
std::vector<NodeComparison> compareNodes(const ProfileRun& first, const ProfileRun& second);

} // namespace qs
