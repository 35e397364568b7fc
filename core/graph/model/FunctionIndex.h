#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// Finds the local function that a node calls. It points into the functions, which must not change meanwhile.
class FunctionIndex {
public:
    explicit FunctionIndex(const std::vector<Function>& functions)
    {
        for (const Function& function : functions)
            m_functions.emplace(Key(function.domain == "ai.onnx" ? "" : std::string_view(function.domain),
                                    function.name, function.overload),
                                &function);
    }

    /// A file may define a function twice, and libraries differ in which one they take.
    auto allCalledBy(const Node& node) const
    {
        const auto [first, last] = m_functions.equal_range({node.domain, node.op, node.overload});
        return std::ranges::subrange(first, last) | std::views::values;
    }

    /// Null for an ordinary operator.
    const Function* calledBy(const Node& node) const
    {
        const auto called = allCalledBy(node);
        return called.empty() ? nullptr : called.front();
    }

private:
    using Key = std::tuple<std::string_view, std::string_view, std::string_view>;

    std::multimap<Key, const Function*> m_functions;
};

} // namespace qs
