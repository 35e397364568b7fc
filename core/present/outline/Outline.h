#pragma once

#include "core/base/Task.h"
#include "core/present/outline/Folding.h"

#include <deque>

namespace qs {

using ItemId = std::int32_t;
using FlowId = std::int32_t;
inline constexpr ItemId noItem = -1;
inline constexpr ItemId rootItem = 0;
inline constexpr FlowId noFlow = -1;

/// A place in the tree that a reader sees. Ids are in pre-order: what an item holds follows it, up to `end`.
/// A card is a Cluster, or a Node that is in none.
struct Item {
    enum class Kind : std::uint8_t {
        Group,
        /// A run of equal blocks.
        Repeat,
        /// A subgraph of the Node above it.
        Body,
        /// A main node with the nodes that are folded into it.
        Cluster,
        /// Holds its bodies, or the nodes of the function that it calls.
        Node,
        Input,
        Output,
    };

    Kind kind = Kind::Group;
    Role role = Role::Compute;
    /// One of the blocks of a Repeat.
    bool isRepeated = false;
    ItemId parent = noItem;
    ItemId end = 0;
    /// Inside a function's body, the call in the model's own graphs.
    ItemId call = noItem;
    /// Of a Node; of a Cluster, the main one.
    const Node* node = nullptr;
    const GraphIndex* graph = nullptr;
    /// As Folding::motifs.
    std::optional<std::string_view> motif;
    /// Of all that has no node.
    QString title;
    /// How much of its nodes' names this item and those around it spell in their titles.
    std::int32_t scopeLength = 0;
    /// Equal for items with the same operators, shapes and wiring.
    std::int32_t structure = -1;
    std::int32_t repeats = 0;

    /// Totals over all that it holds.
    std::int32_t nodes = 0;
    std::int32_t cards = 0;
    std::int64_t macs = 0;
    std::int64_t weightBytes = 0;

    /// The data that crosses its border.
    std::vector<FlowId> inputs;
    std::vector<FlowId> outputs;
    /// Of a Node: folded constants and shapes that it reads, or the tensor that it only measures.
    std::vector<FlowId> sideInputs;

    bool isTerminal() const { return kind == Kind::Input || kind == Kind::Output; }
    bool isGroup() const { return !node && !isTerminal(); }
};

/// A tensor that is fed or computed.
struct Flow {
    std::string_view name;
    /// Null when unknown.
    const ValueType* type = nullptr;
    /// For the output of a DQ that is folded into the card before it, the quantized type; else that of `type`.
    DataType carried = DataType::Undefined;
    ItemId producer = noItem;
    /// Nodes and Outputs, without those that have it as a side input.
    std::vector<ItemId> readers;
};

/// Its name behind the modules around it, as PyTorch's older exporter would have written it.
std::string pathOf(const Node& node);

/// A model as an engineer thinks of it: cards in groups. Immutable, and the same whatever is open or annotated.
class Outline {
public:
    explicit Outline(ModelPtr model, const Task& task = {}, FoldDepth depth = FoldDepth::Kernels);
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    const Model& model() const { return *m_model; }
    const ModelPtr& sharedModel() const { return m_model; }

    ItemId size() const { return ItemId(m_items.size()); }
    const Item& operator[](ItemId item) const { return m_items[std::size_t(item)]; }
    const Flow& flow(FlowId flow) const { return m_flows[std::size_t(flow)]; }
    FlowId flowCount() const { return FlowId(m_flows.size()); }

    /// In topological order.
    std::vector<ItemId> children(ItemId item) const;
    bool canOpen(ItemId item) const { return (*this)[item].end > item + 1; }
    /// True also when both are the same.
    bool holds(ItemId outer, ItemId inner) const { return inner >= outer && inner < (*this)[outer].end; }
    bool isCard(ItemId item) const { return (*this)[item].node && cardOf(item) == item; }
    /// The Cluster around a folded node; any other item is its own.
    ItemId cardOf(ItemId item) const;

    /// The Node item, or noItem.
    ItemId findNode(std::string_view name) const;
    /// What a name stands for in a selection: the card of a main node, else the Node item; or noItem.
    ItemId findSelected(std::string_view name) const;
    FlowId findFlow(std::string_view tensor) const;
    /// The main nodes of the cards in a group, or the item's own node. A function's nodes answer with the call.
    std::vector<std::string> namesOf(ItemId item) const;

private:
    friend class OutlineBuilder;

    ModelPtr m_model;
    std::deque<GraphIndex> m_indexes;
    std::vector<Item> m_items;
    std::vector<Flow> m_flows;
    std::unordered_map<std::string_view, ItemId> m_nodes;
    std::unordered_map<std::string_view, FlowId> m_tensors;
};

using OutlinePtr = std::shared_ptr<const Outline>;

} // namespace qs
