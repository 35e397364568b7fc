#include "core/run/metrics/ScoringOptions.h"

#include "core/base/Files.h"

namespace qs {

std::span<const Spelling<TaskKind>> spellings(TaskKind)
{
    static constexpr Spelling<TaskKind> all[] = {{TaskKind::Classify, "classify"}, {TaskKind::Detect, "detect"},
                                                 {TaskKind::Segment, "segment"},   {TaskKind::Embed, "embed"},
                                                 {TaskKind::Language, "language"}, {TaskKind::Signal, "signal"}};
    return all;
}

QString titleOf(TaskKind kind)
{
    switch (kind) {
    case TaskKind::Classify: return Tr::tr("Classification");
    case TaskKind::Detect: return Tr::tr("Detection");
    case TaskKind::Segment: return Tr::tr("Segmentation");
    case TaskKind::Embed: return Tr::tr("Embeddings");
    case TaskKind::Language: return Tr::tr("Language");
    case TaskKind::Signal: return Tr::tr("Signal");
    }
    return {};
}

bool isHeadFile(const QString& head)
{
    return head.endsWith(".json", Qt::CaseInsensitive) || head.contains('/');
}

QJsonObject toJson(const ScoringOptions& options, const Path& folder)
{
    QJsonObject json;
    if (options.task)
        json["task"] = wordFor(*options.task);
    if (!options.head.isEmpty())
        json["head"] = isHeadFile(options.head) ? relativeText(toPath(options.head), folder) : options.head;
    for (const auto& [key, path] :
         {std::pair("labels", options.labels), {"class_map", options.classMap}, {"class_names", options.classNames}})
        if (!path.empty())
            json[key] = relativeText(path, folder);
    if (!options.outputs.empty())
        json["outputs"] = toJsonArray(options.outputs);
    if (!options.command.isEmpty())
        json["command"] = options.command;
    return json;
}

ScoringOptions readScoringOptions(const JsonReader& json, const Path& folder)
{
    json.allowOnly({"task", "head", "labels", "class_map", "class_names", "outputs", "command"});
    const auto pathAt = [&](std::string_view key) {
        const auto member = json.find(key);
        return member ? (folder / toPath(member->toText())).lexically_normal() : Path();
    };
    ScoringOptions options{
        .labels = pathAt("labels"), .classMap = pathAt("class_map"), .classNames = pathAt("class_names")};
    if (const auto task = json.find("task"))
        options.task = task->to<TaskKind>();
    if (const auto head = json.find("head"))
        options.head = isHeadFile(head->toText()) ? pathText(pathAt("head")) : head->toText();
    if (const auto outputs = json.find("outputs"))
        options.outputs = outputs->toStrings();
    if (const auto command = json.find("command"))
        options.command = command->toText();
    return options;
}

} // namespace qs
