#pragma once

#include "core/quantize/place/Placement.h"

#include <cmath>

namespace qs {

/// Gives the quantized activations of one graph their scales. Tensors that only data movement parts share one range.
class ActivationRanges {
public:
    ActivationRanges(const Placements& placements, Planning& planning);

    Encoding encodingOf(const std::string& tensor, const Codes& codes) const;
    /// The first of the tensors that share its range.
    const std::string& leaderOf(const std::string& tensor) const { return groupOf(tensor).members.front(); }

private:
    struct Group {
        std::vector<std::string> members;
        /// Of all that calibration saw.
        Range bounds;
        /// What the clamps that were folded into its producers need the range to stay within.
        Range limits{-INFINITY, INFINITY};
        /// The types that some node wants it symmetric in. All then get that, since runtimes mistreat a conversion
        /// within one type.
        std::set<DataType> symmetricTypes;
    };

    std::size_t add(const std::string& tensor, const Codes& codes);
    const Group& groupOf(const std::string& tensor) const { return m_groups[m_groupIndex.at(tensor)]; }
    void unite(const std::string& first, const std::string& second);
    void shareAcrossConcat(const NodePlacement& concat);

    std::string sourceOf(const std::string& tensor) const;
    Range boundsOf(const std::string& tensor) const;
    std::optional<Range> fixedRange(const Group& group, DataType type) const;
    Range calibratedRange(const Group& group, const Codes& codes) const;
    Range usefulRange(const std::string& tensor, int bits) const;
    Settings methodOf(const Group& group) const;

    const Placements& m_placements;
    const GraphIndex& m_index;
    Planning& m_planning;
    std::vector<Group> m_groups;
    std::unordered_map<std::string, std::size_t> m_groupIndex;
    mutable std::map<std::pair<std::size_t, Codes>, Encoding> m_encodings;
};

} // namespace qs
