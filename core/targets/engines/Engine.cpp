#include "core/targets/engines/Engine.h"

namespace qs {

const Engine& engineOf(const TargetTable& table)
{
    switch (table.engine) {
    case EngineKind::OrtCpu: return ortCpuEngine();
    case EngineKind::OrtProvider: return ortProviderEngine();
    case EngineKind::TensorRt: return tensorRtEngine();
    case EngineKind::OpenCv: return openCvEngine();
    }
    std::unreachable();
}

std::optional<QString> Engine::whyNotObservable(const TargetTable& table, const Path&) const
{
    return Tr::tr("QuantScope cannot ask %1 itself. It verifies with ONNX Runtime's CPU provider and with plugin "
                  "providers.")
        .arg(table.title);
}

Observation Engine::observe(const Model&, const TargetTable& table, const Path& library, const Task&) const
{
    throw Error(*Engine::whyNotObservable(table, library));
}

} // namespace qs
