#pragma once

#include "core/graph/model/FunctionIndex.h"

#include <QString>

/// What a comparison looks at besides the operators of the graphs.
namespace qs {

struct PropertyChange {
    /// Not translated: "opset:ai.onnx", "ir_version", "producer", "domain", "model_version", "doc", "metadata:KEY".
    QString property;
    /// Absent on the side that lacks it.
    std::optional<QString> before;
    std::optional<QString> after;

    /// "13 → 17"
    QString text() const;
};

std::vector<PropertyChange> diffProperties(const Model& before, const Model& after);

/// Tells whether two calls run the same work, whatever the names inside their functions are.
class FunctionComparer {
public:
    FunctionComparer(const Model& before, const Model& after) : m_before(before.functions), m_after(after.functions) {}

    /// True also when neither node calls a function of its model.
    bool callAlike(const Node& before, const Node& after);

private:
    /// Tensors of the first body, with their partners in the second.
    using Partners = std::unordered_map<std::string_view, std::string_view>;

    bool areAlike(const Graph& before, const Graph& after, Partners partners);
    bool areAlike(const Node& before, const Node& after, const Partners& partners);

    FunctionIndex m_before;
    FunctionIndex m_after;
    std::map<std::pair<const Function*, const Function*>, bool> m_known;
    int m_depth = 0;
};

} // namespace qs
