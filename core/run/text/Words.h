#pragma once

#include "core/run/text/Fragment.h"

#include <functional>

namespace qs::tokenizing {

/// Cuts a text into words, and spells them as the vocabulary does. No token reaches across two words.
class PreTokenizer {
public:
    explicit PreTokenizer(const std::optional<JsonReader>& json);

    std::vector<Fragment> words(Fragment fragment) const;

private:
    std::vector<std::function<void(Fragment, std::vector<Fragment>&)>> m_steps;
};

/// The way back: joins pieces of the vocabulary into a text.
class Decoder {
public:
    explicit Decoder(const std::optional<JsonReader>& json);

    QString text(QStringList pieces) const;

private:
    std::vector<std::function<void(QStringList&)>> m_steps;
};

} // namespace qs::tokenizing
