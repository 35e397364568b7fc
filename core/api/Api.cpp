#include "core/api/quantscope.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/targets/diagnose/Diagnose.h"

namespace quantscope {

Diagnosis diagnose(const std::filesystem::path& model, const std::string& target)
{
    const qs::Diagnosis found = qs::diagnose(qs::loadModel(model), qs::Target::load(qs::qstr(target)));
    Diagnosis diagnosis{.integerShare = found.summary.macShare(qs::Status::Integer)};
    for (const qs::Verdict& verdict : found.verdicts)
        diagnosis.nodes.push_back({verdict.node, verdict.op, std::string(nameOf(verdict.status)), verdict.rule,
                                   verdict.reason.toStdString(), verdict.remedy.toStdString()});
    return diagnosis;
}

} // namespace quantscope
