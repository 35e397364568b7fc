#include "core/targets/engines/Engine.h"

namespace qs {

const Engine& engineOf(const TargetTable& table)
{
    switch (table.engine) {
    case EngineKind::OrtCpu: return ortCpuEngine();
    case EngineKind::OrtProvider: return ortProviderEngine();
    case EngineKind::TensorRt: return tensorRtEngine();
    case EngineKind::OpenCv: return openCvEngine();
    case EngineKind::OpenVino: return openVinoEngine();
    case EngineKind::Rknn: return rknnEngine();
    }
    std::unreachable();
}

std::optional<QString> Engine::whyNotObservable(const TargetTable& table, const VerifyOptions&) const
{
    return Tr::tr("QuantScope cannot ask %1 itself.").arg(table.title);
}

Observation Engine::observe(const Model&, const TargetTable& table, const VerifyOptions& options, const Task&) const
{
    throw Error(*Engine::whyNotObservable(table, options));
}

Observation Engine::readLog(const Model&, const TargetTable& table, const Path& log) const
{
    throw Error(log, Tr::tr("only the logs of Rockchip's toolkit can be read, and the target is %1.").arg(table.title));
}

} // namespace qs
