#pragma once

#include "core/quantize/place/Quantized.h"
#include "core/quantize/prepare/Prepare.h"
#include "core/quantize/recipe/Recipe.h"
#include "core/quantize/recipe/Scheme.h"

namespace qs {

class Dataset;
struct Statistics;

/// Plans and emits for one prepared model. It caches ranges and weight scales, so an edited recipe costs
/// milliseconds. Copies share the caches, and any thread may call it.
class Quantizer {
public:
    /// `statistics` may be null, for previews and for the formats that need no data.
    Quantizer(ModelPtr prepared, std::shared_ptr<const Statistics> statistics);

    /// Whether the recipe quantizes any activation ahead of time.
    bool needsStatistics(const Recipe& recipe, const Scheme& scheme) const;

    /// The graph and the scales of the result, without the recovery that needs to run the model.
    Quantized preview(const Recipe& recipe, const Scheme& scheme, const Task& task = {}) const;

    /// The result to export. `data` may be null; weight rounding and refinement need it. No layer is widened if that
    /// raises `countFaults`. Throws an Error if statistics are missing.
    Quantized quantize(const Recipe& recipe, const Scheme& scheme, const Dataset* data, const Task& task = {},
                       const std::function<std::int64_t(const Model&)>& countFaults = {}) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace qs
