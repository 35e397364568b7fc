#include "core/targets/profile/Provider.h"

#include "core/targets/engines/Engine.h"

namespace qs {
namespace {

constexpr std::string_view suffix = "ExecutionProvider";

struct Known {
    std::string_view stem;
    std::string_view title;
};

constexpr Known known[] = {{"CPU", "CPU"},           {"QNN", "QNN"},
                           {"Tensorrt", "TensorRT"}, {"CUDA", "CUDA"},
                           {"OpenVINO", "OpenVINO"}, {"Xnnpack", "XNNPACK"},
                           {"Nnapi", "NNAPI"},       {"VSINPU", "VSINPU"},
                           {"WebGpu", "WebGPU"},     {"NvTensorRTRTX", "TensorRT-RTX"}};

std::string fullName(const Known& provider)
{
    return std::string(provider.stem).append(suffix);
}

} // namespace

std::vector<std::string> knownProviders()
{
    std::vector<std::string> names;
    for (const Known& provider : known)
        names.push_back(fullName(provider));
    return names;
}

std::string parseProvider(const QString& word)
{
    const QString name = word.trimmed();
    QStringList titles;
    for (const Known& provider : known) {
        titles << qstr(provider.title).toLower();
        if (name.toLower() == titles.last() || name.compare(qstr(fullName(provider)), Qt::CaseInsensitive) == 0)
            return fullName(provider);
    }
    if (name.contains(qstr(suffix)))
        return name.toStdString();
    throw Error(Tr::tr("“%1” is neither one of %2, nor a full name that ends in “ExecutionProvider”.")
                    .arg(word, titles.join(", ")));
}

QString providerTitle(const std::string& provider)
{
    for (const Known& candidate : known)
        if (provider == fullName(candidate))
            return qstr(candidate.title);
    return qstr(provider).remove(qstr(suffix));
}

QString providerTitles(const std::vector<std::string>& providers)
{
    QStringList titles;
    for (const std::string& provider : providers)
        titles << providerTitle(provider);
    return titles.join(", ");
}

std::string providerOf(const Target& target)
{
    return engineOf(target.table()).provider(target.table());
}

std::optional<Target> targetFor(const std::string& provider, const Target& preferred)
{
    if (providerOf(preferred) == provider)
        return preferred;
    for (const Target& target : Target::builtIn())
        if (providerOf(target) == provider)
            return target;
    return std::nullopt;
}

bool isSessionOption(const std::string& key)
{
    return key.starts_with("session.") || key.starts_with("ep.") || key.starts_with("optimization.") ||
           key.starts_with("mlas.");
}

QString optionsText(const RuntimeOptions& options)
{
    QStringList parts;
    for (const auto& [key, value] : options)
        parts << qstr(key) + '=' + qstr(value);
    return parts.join(", ");
}

} // namespace qs
