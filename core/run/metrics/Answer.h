#pragma once

#include <QRectF>
#include <QSize>
#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace qs {

struct RankedClass {
    std::int64_t label = 0;
    /// The number, for a class that has no name.
    QString name;
    double probability = 1;
};

struct FoundObject {
    /// Beside the other model's answer: both found it, only float did, or only the quantized model did.
    enum class Fate { Matched, Lost, New };

    /// In the photograph's pixels.
    QRectF box;
    std::int64_t label = 0;
    QString name;
    double score = 1;
    Fate fate = Fate::Matched;
};

/// A class for each pixel.
struct ClassMask {
    static constexpr std::uint16_t ignored = 0xFFFF;

    QSize size;
    /// Row by row.
    std::vector<std::uint16_t> classes;
    /// What it is stretched over, in the photograph's pixels. It may reach past the photograph.
    QRectF region;
    /// Of the classes that occur.
    std::map<std::uint16_t, QString> names;
};

/// What a model, or the labels, say of one sample, for display. A task fills the member that it has.
struct Answer {
    /// The likeliest first.
    std::vector<RankedClass> classes;
    /// The confident ones, the surest first.
    std::vector<FoundObject> objects;
    std::optional<ClassMask> mask;
    /// How a language model goes on after the prompt and AnswerPair::sharedText.
    QString text;
};

/// Both models' answers to one sample.
struct AnswerPair {
    Answer reference;
    Answer quantized;
    /// The difference in a few words.
    QString summary;
    QString prompt;
    /// What both models write before they part.
    QString sharedText;
};

} // namespace qs
