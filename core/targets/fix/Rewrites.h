#pragma once

#include "core/graph/rewrite/Editor.h"
#include "core/run/calibrate/Ranges.h"
#include "core/targets/target/Target.h"
#include "core/targets/target/TargetTable.h"

/// Each returns how many things it changed. They expect a graph without clutter.
namespace qs::fixing {

/// The nodes that a fix is for: those that its findings name, or all when there are none.
struct Scope {
    std::unordered_set<std::string> nodes;

    bool has(const Node& node) const { return nodes.empty() || nodes.contains(node.name); }
};

// Replacements.cpp
int replaceOperators(Editor& editor, const TargetTable& table);

// IntegerChains.cpp
int closeIntegerChains(Model& model, const TargetTable& table);

// ToQOperator.cpp
/// Writes only the operators that the target has, and leaves those in `spared` alone.
int toQOperator(Editor& editor, const TargetTable& table, const std::unordered_set<std::string>& spared);
/// Gives data movement with a Q/DQ pair on only one side the same pair on the other, which changes no value.
int pairUpMovement(Editor& editor);
int tidyAttributes(Editor& editor);

// Types.cpp
int unsignedActivations(Editor& editor);
int signedActivations(Editor& editor);
int unsignedWeights(Editor& editor, const Scope& scope);
int symmetricInt8(Editor& editor);

// Scales.cpp
int foldActivations(Editor& editor, const Scope& scope);
int alignScales(Editor& editor, const Scope& scope);
int repairAxes(Editor& editor);
int scalarScales(Editor& editor);
int writeZeroPoints(Editor& editor);
int mergeDoublePairs(Editor& editor);

// MissingRanges.cpp
/// Puts a Q/DQ pair behind each layer that lacks only that, and behind what then lacks only that in turn, where
/// `rangeOf` knows the tensor. Returns the ranges that it used.
std::map<std::string, Range> addPairs(Model& model, const Target& target,
                                      const std::function<std::optional<Range>(const std::string&, Grid)>& rangeOf);

// Biases.cpp
/// Mends the scales of int32 biases. A bias in another form becomes int32 if its node is in `retyped`.
int repairBiases(Editor& editor, const std::optional<Scope>& retyped);
int floatBiases(Editor& editor);

} // namespace qs::fixing
