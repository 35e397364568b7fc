// Each file of resources/targets is a built-in target, whose id is the file's name.
#include "core/targets/target/TargetTable.h"

#include <QDir>
#include <QJsonDocument>

namespace qs {
namespace {

std::vector<JsonReader> readBuiltInFiles()
{
    std::vector<JsonReader> files;
    for (const QFileInfo& entry : QDir(":/targets").entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        QFile resource(entry.filePath());
        if (resource.open(QIODevice::ReadOnly))
            files.emplace_back(QJsonDocument::fromJson(resource.readAll()).object(), toPath(entry.filePath()));
    }
    std::ranges::stable_sort(files, {}, [](const JsonReader& file) {
        return file.value()[u"order"].toInt(std::numeric_limits<int>::max());
    });
    return files;
}

const std::vector<JsonReader>& builtInFiles()
{
    static const std::vector<JsonReader> files = readBuiltInFiles();
    return files;
}

} // namespace

std::vector<std::string> Target::builtInIds()
{
    std::vector<std::string> ids;
    ids.reserve(builtInFiles().size());
    for (const JsonReader& file : builtInFiles())
        ids.push_back(file.file().stem());
    return ids;
}

JsonReader builtInTargetFile(const std::string& id)
{
    QStringList known;
    for (const JsonReader& file : builtInFiles()) {
        if (file.file().stem() == id)
            return file;
        known << pathText(file.file().stem());
    }
    throw Error(Tr::tr("“%1” is not one of the built-in targets: %2.").arg(qstr(id), known.join(", ")));
}

} // namespace qs
