#pragma once

#include "core/run/data/Sample.h"
#include "core/run/detect/Candidates.h"
#include "core/run/metrics/Answer.h"

namespace qs {

/// A head that is bound to one model's outputs, and has no Auto left in it.
struct Decoder {
    Head head;
    std::vector<HeadLevel> levels;
    /// Without the background. Absent where the model writes a label for each box.
    std::optional<std::int64_t> classes;

    /// The surest first, without names. Without a framing, the boxes stay in the model's own units.
    std::vector<FoundObject> decode(const Feed& outputs, const std::optional<Framing>& framing) const;
    /// One for each row, in their order and in the input's pixels. Those that are next to nothing have no box.
    std::vector<FoundObject> candidates(const Feed& outputs, QSize input) const;

    /// Binds `head` to outputs like those of `example`. Throws an Error if their shapes do not allow it.
    static Decoder bind(const Head& head, const std::vector<std::string>& outputs, const Feed& example, QSize input);
    /// The first built-in head whose shapes fit and whose fields hold the values that they should.
    static std::optional<Decoder> guess(const std::vector<std::string>& outputs, const Feed& example, QSize input);
};

/// Intersection over union.
double overlapOf(const QRectF& first, const QRectF& second);

} // namespace qs
