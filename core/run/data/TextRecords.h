#pragma once

#include "core/run/data/Preprocessing.h"

namespace qs {

/// One line of a text file, or one row of a table.
struct TextRecord {
    int line = 0;
    QString text;
    /// The second text, for a model that compares two.
    std::optional<QString> pair;
    QString label;
};

/// Of a .txt, .jsonl, .csv or .tsv file. Those without any text are left out.
std::vector<TextRecord> readRecords(const Path& file, const TextSettings& settings);

} // namespace qs
