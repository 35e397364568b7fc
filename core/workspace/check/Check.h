#pragma once

#include "core/workspace/check/Quality.h"
#include "core/workspace/check/Timing.h"

namespace qs {

/// How much a check measures. With NoRuns it has only the sizes and the target's verdicts.
enum class CheckDepth { NoRuns, Accuracy, AccuracyAndSpeed };

/// What stands against a file.
struct CheckFinding {
    enum class Kind { Accuracy, Unmeasured, Rejected, Unsafe, Slower, HardlySmaller };

    Kind kind = Kind::Accuracy;
    QString title;
    /// The figures, and the likeliest cause.
    QString cause;
    /// The next step.
    QString remedy;
    /// By their names in the opened file, the one that matters most first.
    std::vector<std::string> nodes;
};
std::span<const Spelling<CheckFinding::Kind>> spellings(CheckFinding::Kind);

/// A result, measured against its source.
struct Check {
    /// Of the accuracy alone. isClean() is what may be shown as a success.
    Quality verdict = Quality::Unmeasured;
    std::optional<Comparison> comparison;
    /// The samples had no part in making the result.
    bool isHeldOut = false;
    /// The source is a file that was quantized before, and what that cost is not part of the verdict.
    bool isOfFixes = false;
    std::optional<Speed> speed;
    QString whyNoSpeed;
    std::int64_t bytes = 0;
    std::int64_t sourceBytes = 0;
    /// The gravest first. Any verdict but Good has one.
    std::vector<CheckFinding> findings;

    bool isClean() const { return verdict == Quality::Good && findings.empty(); }
    bool has(CheckFinding::Kind kind) const { return std::ranges::contains(findings, kind, &CheckFinding::kind); }
    /// The file is of no use as it is.
    bool isFatal() const { return verdict == Quality::Broken || has(CheckFinding::Kind::Rejected); }
};

using CheckPtr = std::shared_ptr<const Check>;

/// "Good", "Broken", or "Accurate, but slower than its source".
QString headlineOf(const Check& check);
/// Accuracy, speed and size: a name and a sentence for each.
std::vector<std::pair<QString, QString>> figuresOf(const Check& check);
/// "Top-1 78.1 → 77.9, a drop of 0.2 points (95%: -1.1 to 1.5)"
QString scoreText(const Score& score);

/// The "check" of `quantize --json`.
QJsonObject toJson(const Check& check);

} // namespace qs
