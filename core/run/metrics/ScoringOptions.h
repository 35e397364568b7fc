#pragma once

#include "core/base/Json.h"

namespace qs {

/// What a model is for, which decides how it is scored.
enum class TaskKind { Classify, Detect, Segment, Embed, Language, Signal };
std::span<const Spelling<TaskKind>> spellings(TaskKind);
QString titleOf(TaskKind kind);

/// What the user said about scoring. Whatever is empty is guessed, or not used.
struct ScoringOptions {
    std::optional<TaskKind> task;
    /// How a detector's outputs become boxes: the name of a built-in head, or the path of a head file.
    QString head;
    /// A table of classes, COCO JSON, a folder of YOLO text files, or a folder of masks.
    Path labels;
    /// The outputs that count.
    std::vector<std::string> outputs;
    /// A table from the labels' classes to the model's.
    Path classMap;
    /// The model's classes, one on each line.
    Path classNames;
    /// The user's own metric.
    QString command;
    /// The command runs only if the user has typed or confirmed it in this run of the program. It is never stored.
    bool isCommandConfirmed = false;

    bool operator==(const ScoringOptions&) const = default;
};

/// Paths are relative to `folder`. Only what is set is written.
QJsonObject toJson(const ScoringOptions& options, const Path& folder);
ScoringOptions readScoringOptions(const JsonReader& json, const Path& folder);

/// Whether ScoringOptions::head is a path.
bool isHeadFile(const QString& head);

} // namespace qs
