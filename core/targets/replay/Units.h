#pragma once

#include "core/targets/replay/WorkGraph.h"
#include "core/targets/target/TargetTable.h"

#include <expected>

namespace qs::replay {

// What the engines share: units (Units.cpp).

/// An operator with the conversions that its quantized kernel takes in.
struct Unit {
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
std::expected<Unit, Outcome> matchUnit(WorkGraph& graph, Op& op, const OperatorSupport& support);
/// Why the unit's types have no kernel, as an outcome in float.
std::optional<Outcome> checkUnitTypes(const Unit& unit, const OperatorSupport& support);
/// Gives the main Op the outcome. The other members are absorbed, or leave the target with it.
void settleUnit(const Unit& unit, Outcome outcome);

/// True if every code of the Q stands for a value inside the activation's bounds, give or take half a step.
bool isRedundant(const Op& activation, const Op& quantize);
bool touchesConversion(const Op& op);
/// True for an Op that reads 4- to 16-bit integers itself.
bool readsCodes(const Op& op);

Outcome quantizedKernel(std::string kernel);
/// For an Op that runs in float because the target has no unit for its operator.
Outcome withoutUnit(const Op& op, const TargetTable& table);
/// For a Q or DQ that runs on the target as a kernel of its own.
Outcome loneConversion(const Op& op);
Outcome hostConversion(const Op& op);
Outcome unsupportedOperator(const Op& op, const TargetTable& table);

// Checks (Checks.cpp).

/// The most severe limit of the table that the Op breaks.
std::optional<Outcome> checkLimits(const Op& op, Form form, const TargetTable& table);
/// What no runtime takes in a Q or DQ.
std::optional<Outcome> checkConversion(const WorkGraph& graph, const Op& op);
/// Scales that do not run along the output channels of the Op's weight.
std::optional<Outcome> checkChannelAxis(const Op& op, const Op& weight, Status status);
std::optional<Outcome> checkBiasScale(const Op& op);

// Partitions (Partitions.cpp).

/// Groups the Ops that do not fall back into as few graphs as ONNX Runtime would. Returns their sizes.
std::vector<int> assignPartitions(WorkGraph& graph);

} // namespace qs::replay
