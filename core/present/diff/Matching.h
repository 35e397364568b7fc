#pragma once

#include "core/present/outline/Outline.h"

namespace qs {

/// One model's operators, inputs and outputs, joined through the cards that only convert or hold constants.
class Operators {
public:
    struct Entry {
        ItemId item = noItem;
        /// Entries, in the order of the operator's inputs and of the graph.
        std::vector<int> sources;
        std::vector<int> readers;
    };

    explicit Operators(const Outline& outline);

    const Outline& outline() const { return *m_outline; }
    int size() const { return int(m_entries.size()); }
    const Entry& operator[](int entry) const { return m_entries[std::size_t(entry)]; }
    const Item& item(int entry) const { return (*m_outline)[(*this)[entry].item]; }
    /// A node's name, or a terminal's tensor.
    QString name(int entry) const;
    /// The type of what it makes; for an output, of what it takes.
    ValueType result(int entry) const;

private:
    const Outline* m_outline;
    std::vector<Entry> m_entries;
};

/// For each entry of `before`, its partner in `after`, or -1.
std::vector<int> matchOperators(const Operators& before, const Operators& after, const Task& task);

} // namespace qs
