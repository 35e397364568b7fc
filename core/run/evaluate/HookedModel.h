#pragma once

#include "core/run/runtime/Session.h"

namespace qs {

/// Runs a model with a call on each of some tensors, right when it is computed. The call may change the values, and
/// the rest of the model then goes on with those. No tensor is kept alive for it.
class HookedModel {
public:
    /// `index` is the tensor's position in the list. Only float tensors come, each widened to float32.
    using Hook = std::function<void(std::size_t index, const Shape& shape, std::span<float> values)>;

    /// The tensors must be distinct, and inputs or results of the main graph.
    HookedModel(Model model, const std::vector<std::string>& tensors);
    ~HookedModel();

    /// Runs on the calling thread alone. Several threads may call it at once.
    Feed run(const Feed& inputs, const Hook& hook, const Task& task) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace qs
