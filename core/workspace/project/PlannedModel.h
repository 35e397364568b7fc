#pragma once

#include "core/quantize/emit/Quantizer.h"
#include "core/workspace/project/Project.h"

namespace qs {

/// The quantized model that one state of a project leads to. It is made once, by whoever asks first; copies share
/// it, and any thread may ask.
class PlannedModel {
public:
    PlannedModel(ModelPtr prepared, Quantizer quantizer, Recipe recipe, Target target, std::optional<DataSource> data);

    std::shared_ptr<const Quantized> quantized(const Task& task = {}) const;
    ModelPtr model(const Task& task = {}) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace qs
