#pragma once

#include "core/graph/model/Model.h"

#include <QMultiHash>
#include <QStringList>

namespace qs {

/// The names of a model's classes, in the order of its scores.
class ClassNames {
public:
    ClassNames() = default;
    /// A line may hold a WordNet id and several synonyms, as in "n01440764 tench, Tinca tinca".
    explicit ClassNames(QStringList lines);

    /// A text file with a name on each line, or JSON: an array, or an object from numbers to names.
    static ClassNames read(const Path& file);
    /// What Ultralytics' exporter notes in a model, or Hugging Face's config.json beside it. Empty for other models.
    static ClassNames of(const Model& model);
    /// "coco", "coco-ids" or "voc".
    static ClassNames builtIn(const QString& list);

    bool empty() const { return m_lines.isEmpty(); }
    std::int64_t size() const { return m_lines.size(); }
    /// The first synonym, or the number of a class that has no name.
    QString operator[](std::int64_t label) const;
    /// The classes that go by this name, whatever its letter case, spaces and underscores.
    QList<std::int64_t> find(const QString& name) const;

private:
    QStringList m_lines;
    QMultiHash<QString, std::int64_t> m_labels;
};

} // namespace qs
