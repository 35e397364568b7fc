#pragma once

#include "core/run/text/Fragment.h"

#include <QRegularExpression>

namespace qs::tokenizing {

struct Stretch {
    qsizetype from = 0;
    qsizetype to = 0;
};

/// A regular expression in the dialect of tokenizer.json, which is Oniguruma's.
class Pattern {
public:
    explicit Pattern(const QString& expression);
    /// Reads {"String": ...} or {"Regex": ...}.
    static Pattern read(const JsonReader& json);

    /// The matches from left to right, which may be empty. An expression that backtracks without end is an Error.
    std::vector<Stretch> find(QStringView text) const;
    void replace(Fragment& fragment, const QString& content) const;

private:
    QString m_source;
    QRegularExpression m_expression;
};

/// The members of a character class for what words are made of, as the library's own rules see it.
constexpr QStringView wordCharacters = uR"(\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control})";

} // namespace qs::tokenizing
