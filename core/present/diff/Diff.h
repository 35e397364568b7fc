#pragma once

#include "core/present/diff/Change.h"
#include "core/present/diff/Properties.h"
#include "core/present/outline/Outline.h"

#include <QStringList>

namespace qs {

struct Change {
    ChangeKind kind = ChangeKind::Changed;
    /// A card, an input or an output of each outline; noItem on the side that lacks it.
    ItemId before = noItem;
    ItemId after = noItem;
    /// What differs, with both values, such as "strides: 1,1 → 2,2".
    QStringList details;
    /// The greatest by which an element of its constants differs, where they have the same types and shapes.
    std::optional<double> difference;
};

/// Two models compared operator by operator. Q, DQ and constants count as properties of the operator beside them.
struct Diff {
    OutlinePtr before;
    OutlinePtr after;
    /// In graph order.
    std::vector<Change> changes;
    /// Opsets, metadata and the like.
    std::vector<PropertyChange> properties;
    /// By item of each outline: its partner in the other, or noItem.
    std::vector<ItemId> partnersOfBefore;
    std::vector<ItemId> partnersOfAfter;
    std::int64_t unchanged = 0;

    std::int64_t count(ChangeKind kind) const;
    /// Empty on the side that lacks it.
    QString nameBefore(const Change& change) const;
    QString nameAfter(const Change& change) const;
    /// The operator, or "Input" or "Output" as ONNX has no word for them.
    QString operatorOf(const Change& change) const;
    /// "2 added, 1 changed, 63 unchanged"
    QString summary() const;
};

/// Reads all weights that the two models store in the same type. Real numbers within `tolerance` of each other are
/// equal.
Diff diffModels(OutlinePtr before, OutlinePtr after, const Task& task = {}, double tolerance = 0);

} // namespace qs
