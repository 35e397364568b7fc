#pragma once

#include "core/run/data/Labels.h"

namespace qs {

/// From the classes of the labels to those of the model.
class ClassMap {
public:
    /// What a class becomes that is left out of the score.
    static constexpr std::int64_t ignored = -1;

    /// Every class stays what it is.
    ClassMap() = default;

    /// A table with a class of the labels and one of the model on each line, or a JSON object of the same. Either may
    /// be a name. "*" stands for all other classes, which are otherwise ignored, and "ignore" for none.
    static ClassMap read(const Path& file, const Labels& labels, const ClassNames& names);
    /// For boxes: by the names if both sides have them, else by the order of the categories, else by their numbers.
    /// Throws an Error if the model has too few classes for that.
    static ClassMap guess(const Labels& labels, const ClassNames& names, std::optional<std::int64_t> classes,
                          const Task& task);

    bool isIdentity() const { return m_classes.empty() && !m_others; }
    std::int64_t operator()(std::int64_t label) const;
    /// Maps the classes and the boxes, and drops the ignored ones. Masks are mapped when they are read.
    Labels applied(Labels labels) const;

private:
    std::map<std::int64_t, std::int64_t> m_classes;
    std::optional<std::int64_t> m_others;
};

} // namespace qs
