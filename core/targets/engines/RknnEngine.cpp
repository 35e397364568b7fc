// Rockchip's NPUs. Their compiler is closed, and its licence keeps its tables for internal use, so nothing is
// predicted: a verdict is unknown until the user's own rknn-toolkit2 has been asked, or its log has been read.

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/graph/operators/Operators.h"
#include "core/run/data/TextTable.h"
#include "core/targets/engines/Engine.h"
#include "core/targets/engines/Installation.h"
#include "core/targets/engines/RknnLog.h"
#include "core/targets/replay/Units.h"

namespace qs::replay {
namespace {

class RknnEngine final : public Engine {
public:
    RknnEngine() = default;
    RknnEngine(const Observation& observation, const Diagnosis& unknown)
        : m_observation(&observation), m_unknown(&unknown)
    {
    }

    void judge(WorkGraph& graph, const TargetTable& table) const override
    {
        for (Op* op : graph.liveOps()) {
            op->judgement =
                m_observation ? observed(*op, table) : checkInputSizes(graph, *op, table).value_or(unknown(*op));
            op->partition = m_observation && op->judgement->status != Status::Fallback ? 0 : -1;
        }
        // A conversion that is no layer lies where its neighbour does.
        for (Op* op : graph.liveOps() | std::views::reverse)
            if (const Op* reader =
                    op->isDequantize && !op->output()->uses.empty() ? op->output()->uses.front().op : nullptr)
                op->partition = reader->partition;
        for (Op* op : graph.liveOps())
            if (op->isQuantize && op->input(0)->producer)
                op->partition = op->input(0)->producer->partition;
    }

    std::string provider(const TargetTable&) const override { return {}; }

    std::optional<QString> whyNotObservable(const TargetTable&, const VerifyOptions&) const override
    {
        return std::nullopt;
    }

    Observation observe(const Model& tagged, const TargetTable& table, const VerifyOptions& options,
                        const Task& task) const override
    {
        const JudgeReport report =
            askJudge("rknn", tagged, {qstr(table.values.at("chip"))}, options.installation, task);
        Observation observation = readRknnLog(report.log, tagged);
        observation.runtime = report.answer["runtime"].toString();
        observation.failure = report.answer["failure"].toString();
        return observation;
    }

    Observation readLog(const Model& model, const TargetTable&, const Path& log) const override
    {
        Observation observation = readRknnLog(readText(log), model);
        if (observation.kernels.empty())
            throw Error(log, Tr::tr("it lists no layer of this model. Build this very file with RKNN(verbose=True), "
                                    "and save all that it prints."));
        observation.runtime = pathText(log.filename());
        return observation;
    }

    std::unique_ptr<Engine> following(const Observation& observation, const Diagnosis& unknown) const override
    {
        return std::make_unique<RknnEngine>(observation, unknown);
    }

private:
    static Judgement unknown(const Op& op)
    {
        if (op.isConversion())
            return {.status = Status::Absorbed,
                    .rule = RuleId::Fused,
                    .reason = Tr::tr("The toolkit takes its scales for the layers around it.")};
        return {.status = Status::Unknown,
                .rule = RuleId::Unasked,
                .reason = Tr::tr("Whether a node runs on the NPU, and in which type, depends on the chip and on its "
                                 "sizes. Only rknn-toolkit2 knows.")};
    }

    Judgement observed(const Op& op, const TargetTable& table) const
    {
        const auto position = m_unknown->positions.find(op.node->name);
        const auto found = position == m_unknown->positions.end() ? m_observation->kernels.end()
                                                                  : m_observation->kernels.find(position->second);
        if (found == m_observation->kernels.end() && ruleFor(*op.node).family == OpFamily::Layer)
            return {.status = Status::Unknown,
                    .rule = RuleId::Unasked,
                    .reason = Tr::tr("No layer in the toolkit's log can be traced to some nodes.")};
        if (found == m_observation->kernels.end())
            return {.status = Status::Absorbed,
                    .rule = RuleId::Fused,
                    .reason = Tr::tr("The toolkit lists no layer of its own for it."),
                    .confidence = Confidence::Confirmed};
        const Observation::Kernel& kernel = found->second;
        Judgement judgement = kernel.status == Status::Integer ? quantizedKernel(std::string(op.type))
                              : kernel.status == Status::Float ? withoutUnit(op, table)
                                                               : unsupportedOperator(op, table);
        judgement.status = kernel.status;
        judgement.reason = Tr::tr("The toolkit runs it as %1.").arg(kernel.text);
        judgement.confidence = Confidence::Confirmed;
        judgement.fix.reset();
        return judgement;
    }

    const Observation* m_observation = nullptr;
    const Diagnosis* m_unknown = nullptr;
};

} // namespace
} // namespace qs::replay

const qs::Engine& qs::rknnEngine()
{
    static const replay::RknnEngine engine;
    return engine;
}
