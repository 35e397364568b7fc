#include "core/workspace/project/Stamp.h"

#include "core/base/Files.h"
#include "core/run/calibrate/Statistics.h"
#include "core/workspace/project/ProjectFile.h"

#include <QCryptographicHash>

#include <format>

namespace qs {

std::string stampOf(Project project, const Statistics* statistics)
{
    project.dropResults();
    project.statistics.clear();
    project.otherRecipes.clear();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(productVersion().toUtf8());
    QJsonObject choices = toJson(project, folderOf(project.model));
    // A newer format alone outdates no result.
    choices["version"] = 2;
    hash.addData(QJsonDocument(choices).toJson(QJsonDocument::Compact));
    if (statistics) {
        hash.addData(statistics->fingerprint);
        for (const SampleRecord& sample : statistics->samples)
            hash.addData(std::format(" {}", sample.digest));
        // Imported ranges have no samples to go by.
        if (statistics->samples.empty())
            for (const auto& [name, tensor] : statistics->tensors)
                hash.addData(
                    std::format(" {} {} {}", name, tensor.histogram.bounds().min, tensor.histogram.bounds().max));
    }
    return hash.result().first(16).toHex().toStdString();
}

} // namespace qs
