#pragma once

#include "core/present/outline/Outline.h"
#include "core/targets/target/Diagnosis.h"

namespace qs {

/// Which items show what they hold.
struct Openness {
    /// By item.
    std::vector<bool> open;
    /// Clusters give way to their nodes.
    bool raw = false;
    /// Cards are one line each, and open groups have no frames.
    bool compact = false;

    /// As much as reads well: all groups of a small model; of a large one, the outer groups and one block of a repeat.
    static Openness initial(const Outline& outline);
    /// Every group and body, or none. Clusters are closed.
    static Openness uniform(const Outline& outline, bool open);

    /// With the innermost groups closed, until at most that many boxes are left or all groups are closed.
    Openness overview(const Outline& outline, std::size_t mostBoxes) const;
    /// The item has no box, since what it holds stands in its place.
    bool givesWay(const Outline& outline, ItemId item) const;
    /// Opens all that hides the item. False if nothing did.
    bool reveal(const Outline& outline, ItemId item);
    bool operator==(const Openness&) const = default;
};

struct Match {
    ItemId item = noItem;
    /// Set when it is a tensor's name that matches; `item` is then its producer.
    FlowId flow = noFlow;
};

/// Every word of the query must occur, in any letter case, in a node's name, operator or status, or in a tensor's name.
/// "op:", "name:", "tensor:" or "status:" before a word says where. Exact matches come first, then graph order.
std::vector<Match> search(const Outline& outline, const QString& query, const Diagnosis* diagnosis,
                          const Task& task = {});

enum class Direction { Upstream, Downstream };

/// By item: whether it is, holds or lies in a card that the data of `starts` comes from, or goes to.
std::vector<bool> trace(const Outline& outline, const std::vector<ItemId>& starts, Direction direction);

/// `nodes`, then the nodes at the same places in all blocks that have the same structure.
std::vector<std::string> inAllRepeats(const Outline& outline, const std::vector<std::string>& nodes);

} // namespace qs
