#pragma once

#include "core/present/outline/Outline.h"

/// Whole networks, for what folds, draws and compares graphs.
namespace qs::test {

struct ResidualOptions {
    int blocks = 3;
    /// Nodes are "/stem/Conv" and "/layer.N/{conv1/Conv,Relu,conv2/Conv,Add}"; else they are named after their
    /// operators.
    bool scoped = true;
    bool quantized = false;
    /// Every block also multiplies by a second input, "mask".
    bool masked = false;
};

Model residualNetwork(const ResidualOptions& options = {});

/// Operators of one or two inputs, wired at random and named in scopes that ignore the wiring.
Model tangledNetwork(unsigned seed, int nodes);

/// Relu, then an If named "choice" whose branches hold "positive" and "negative" and read the Relu's output.
Model branchingNetwork();

OutlinePtr outlineOf(Model model);

} // namespace qs::test
