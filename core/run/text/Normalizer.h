#pragma once

#include "core/run/text/Fragment.h"

#include <functional>

namespace qs::tokenizing {

/// Brings a text into the form that the vocabulary was learnt from: its case, accents and white space.
class Normalizer {
public:
    explicit Normalizer(const std::optional<JsonReader>& json);

    Fragment apply(Fragment fragment) const;

private:
    std::vector<std::function<void(Fragment&)>> m_steps;
};

} // namespace qs::tokenizing
