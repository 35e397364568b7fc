#pragma once

#include "core/base/Range.h"
#include "core/quantize/recipe/Choices.h"

#include <map>
#include <string>
#include <vector>

namespace qs {

/// Applies to the nodes that meet every condition that it has.
struct Rule {
    std::vector<std::string> ops;
    /// For the whole node name; `*` and `?` are wildcards.
    std::string namePattern;
    /// A module, such as "/encoder/layer.0", by the node's name or by its Node::scope.
    std::string group;
    Choices choices;

    bool matches(std::string_view nodeName, std::string_view op, std::string_view scope = {}) const;
    bool operator==(const Rule&) const = default;
};

struct TensorChoices {
    std::optional<DataType> type;
    std::optional<Granularity> granularity;
    std::optional<Method> method;
    std::optional<Range> range;
    std::optional<bool> symmetric;

    bool empty() const { return *this == TensorChoices{}; }
    bool operator==(const TensorChoices&) const = default;
};

/// Ways to win accuracy or speed back.
enum class Recovery {
    Equalization,
    BiasCorrection,
    SmoothQuant,
    WeightRounding,
    FloatEdges,
    IntegerChains,
    RangeSearch,
    MixedPrecision
};
std::span<const Spelling<Recovery>> spellings(Recovery);
QString titleOf(Recovery recovery);
QString descriptionOf(Recovery recovery);

/// All that the user chose. Later wins: the target's defaults, `defaults`, `rules` in order, `nodes`, `tensors`.
/// Nodes and tensors go by their names in the opened file.
struct Recipe {
    Choices defaults;
    std::vector<Rule> rules;
    std::map<std::string, Choices> nodes;
    std::map<std::string, TensorChoices> tensors;
    /// One that is not listed is used where it is expected to help, unless `defaults` names a method other than Auto.
    std::map<Recovery, bool> recovery;
    /// As far as the file stays within this, the 4-bit weights that matter most get 8 bits.
    std::optional<std::int64_t> maxBytes;

    bool operator==(const Recipe&) const = default;
};

enum class Level { Target, Defaults, Rule, Node };

struct Layer {
    Level level = Level::Target;
    /// The index into Recipe::rules, for Level::Rule.
    std::size_t rule = 0;
    Choices choices;
};

/// The recipe's layers that apply to a node, weakest first. A field comes from the last one that has it, else the
/// target.
std::vector<Layer> layersFor(const Recipe& recipe, const std::string& nodeName, std::string_view op,
                             std::string_view scope = {});

/// All those layers in one.
Choices choicesFor(const Recipe& recipe, const std::string& nodeName, std::string_view op, std::string_view scope = {});

} // namespace qs
