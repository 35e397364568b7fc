#pragma once

#include "core/targets/replay/WorkGraph.h"
#include "core/targets/target/TargetTable.h"

#include <expected>

namespace qs::replay {

// What the engines share: node units (Units.cpp).

/// An operator with the conversions that its quantized kernel takes in.
struct NodeUnit {
    Op* main = nullptr;
    std::vector<Op*> dequantizers;
    /// A Relu or Clip that the output's range makes redundant.
    Op* activation = nullptr;
    std::vector<Op*> quantizers;
    /// The first data input's type.
    DataType type = DataType::Undefined;
};

/// The unit, or why the Op stays in float. Only the shape of the cluster is checked, not whether its types are
/// supported.
std::expected<NodeUnit, Judgement> matchUnit(WorkGraph& graph, Op& op, const OperatorSupport& support);
/// Why the unit's types have no kernel, as a judgement in float.
std::optional<Judgement> checkUnitTypes(const NodeUnit& unit, const OperatorSupport& support);
/// Gives the main Op the judgement. The other members are absorbed, or leave the target with it.
void settleUnit(const NodeUnit& unit, Judgement judgement);

/// True if every code of the Q stands for a value inside the activation's bounds, give or take half a step.
bool isRedundant(const Op& activation, const Op& quantize);
bool touchesConversion(const Op& op);
/// True for an Op that reads 4- to 16-bit integers itself.
bool readsCodes(const Op& op);

Judgement quantizedKernel(std::string kernel);
/// For an Op that runs in float because the target has no unit for its operator.
Judgement withoutUnit(const Op& op, const TargetTable& table);
/// For a Q or DQ that runs on the target as a kernel of its own.
Judgement loneConversion(const Op& op);
Judgement hostConversion(const Op& op);
Judgement unsupportedOperator(const Op& op, const TargetTable& table);

// Checks (Checks.cpp).

/// The most severe limit of the table that the Op breaks.
std::optional<Judgement> checkLimits(const Op& op, Form form, const TargetTable& table);
/// What no runtime takes in a Q or DQ.
std::optional<Judgement> checkConversion(const WorkGraph& graph, const Op& op);
/// Scales that do not run along the output channels of the Op's weight.
std::optional<Judgement> checkChannelAxis(const Op& op, const Op& weight, Status status);
std::optional<Judgement> checkBiasScale(const Op& op);

/// For a compiler that needs every size of the graph's inputs.
std::optional<Judgement> checkInputSizes(const WorkGraph& graph, const Op& op, const TargetTable& table);

// Partitions (Partitions.cpp).

/// Groups the Ops that do not fall back into as few graphs as ONNX Runtime would. Returns their sizes.
std::vector<int> assignPartitions(WorkGraph& graph);

} // namespace qs::replay
