#pragma once

#include "core/quantize/recipe/Recipe.h"
#include "core/targets/target/Target.h"
#include "core/workspace/project/ModelLookup.h"

class QMenu;

/// The fields of Choices as every editor of them lists them: the inspector, the table's and the graph's menus.
namespace qs {

enum class Field {
    Format,
    Activations,
    Weights,
    Granularity,
    Method,
    Percentile,
    SymmetricActivations,
    SymmetricWeights,
    ReducedRange,
};
inline constexpr std::array mainFields{Field::Format,      Field::Activations, Field::Weights,
                                       Field::Granularity, Field::Method,      Field::Percentile};
inline constexpr std::array advancedFields{Field::SymmetricActivations, Field::SymmetricWeights, Field::ReducedRange};

QString titleOf(Field field);
QString helpOf(Field field);
/// Each has that one field set.
std::vector<Choices> optionsOf(Field field);
/// That field alone.
Choices only(Field field, const Choices& choices);
Choices only(Field field, const Settings& settings);
/// The values of all the fields that are set: "QDQ, uint8".
QString describe(const Choices& choices);

/// Sets one field, or with an empty `value` gives it back to the level below.
struct ChoiceEdit {
    Field field = Field::Format;
    Choices value;

    void applyTo(Choices& choices) const;
    /// For the undo step.
    QString title() const;
};

Recipe withNodeEdit(Recipe recipe, const std::vector<std::string>& nodes, const ChoiceEdit& edit);
Recipe withoutNodeChoices(Recipe recipe, const std::vector<std::string>& nodes);

/// Something that choices are made for: a node, a rule or the whole model.
struct Subject {
    /// Empty for all operators.
    std::string op;
    Settings settings;
    /// Weakest first.
    std::vector<Layer> layers;
    bool hasWeights = true;
};

/// False where the operator, the format or the method makes no use of it.
bool matters(Field field, const Subject& subject);

/// One for each distinct way in which the recipe treats the nodes.
std::vector<Subject> subjectsOf(const std::vector<std::string>& nodes, const ModelLookup& model, const Recipe& recipe,
                                const Target& target);

/// Why the target could not run one of the subjects once `option` is chosen.
std::optional<QString> objectionTo(const Choices& option, const std::vector<Subject>& subjects, const Target& target);

using RecipeSink = std::function<void(const Recipe& recipe, const QString& undoTitle)>;

/// Adds Keep in Float, a submenu for each main field and Reset, all for `nodes`.
void addChoiceActions(QMenu& menu, const std::vector<std::string>& nodes, const ModelLookup& model,
                      const Recipe& recipe, const Target& target, const RecipeSink& sink);

} // namespace qs
