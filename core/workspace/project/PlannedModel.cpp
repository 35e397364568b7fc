#include "core/workspace/project/PlannedModel.h"

#include <chrono>
#include <mutex>

namespace qs {

struct PlannedModel::State {
    ModelPtr prepared;
    Quantizer quantizer;
    Recipe recipe;
    Target target;
    std::optional<DataSource> data;

    std::timed_mutex lock;
    std::shared_ptr<const Quantized> result;
};

PlannedModel::PlannedModel(ModelPtr prepared, Quantizer quantizer, Recipe recipe, Target target,
                           std::optional<DataSource> data)
    : m_state(std::make_shared<State>(std::move(prepared), std::move(quantizer), std::move(recipe), std::move(target),
                                      std::move(data)))
{
}

std::shared_ptr<const Quantized> PlannedModel::quantized(const Task& task) const
{
    using namespace std::chrono_literals;
    State& state = *m_state;
    std::unique_lock lock(state.lock, std::defer_lock);
    while (!lock.try_lock_for(20ms))
        task.throwIfStopped();
    if (!state.result) {
        const Dataset data = state.data ? state.data->open(*state.prepared, task.quiet()) : Dataset();
        state.result = std::make_shared<const Quantized>(
            state.quantizer.quantize(state.recipe, state.target.scheme(), data.empty() ? nullptr : &data, task));
    }
    return state.result;
}

ModelPtr PlannedModel::model(const Task& task) const
{
    const auto result = quantized(task);
    return {result, &result->model};
}

} // namespace qs
