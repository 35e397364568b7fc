#pragma once

#include "core/base/Task.h"
#include "core/graph/rewrite/Editor.h"

/// The rewrites that prepare() is made of. Each keeps what the model computes.
namespace qs {

/// How each of them edits: constants flow inwards, and prepare() cleans up once, at its end.
inline constexpr EditOptions preparing{.outerGraphFirst = true, .cleansUp = false};

/// Sibling subgraphs may use one name for different tensors; afterwards no two tensors share a name.
void makeTensorNamesUnique(Model& model);

/// Constant nodes become initializers. Identity, Dropout and Casts that change nothing go.
void removeTrivialNodes(Model& model);

/// An If with a constant condition becomes the branch that it takes. Tensor names must be unique. True if there was
/// any.
bool inlineTakenBranches(Model& model);

/// By Identity, only tensors that share their data are the same, and none is read.
enum class Sameness { Values, Identity };
/// Branches that hold the same weights get one copy, in the main graph.
void shareBranchWeights(Model& model, Sameness sameness = Sameness::Values);

/// How much folding may still compute, so that a chain of nodes that each double a constant cannot take all memory.
struct FoldingBudget {
    explicit FoldingBudget(const Model& model);

    double elements;
};

/// Has the runtime compute what does not depend on the inputs. True if there was any.
bool foldConstants(Model& model, FoldingBudget& budget, const Task& task);

/// Replaces the arithmetic on open sizes by constants where they say the same. True if there was any.
bool foldShapes(Model& model);

/// Folds a BatchNormalization, or a per-channel Mul or Add, into the layer before it. MatMul + Add of matrices is Gemm.
void foldIntoLayers(Model& model);

/// float16 becomes float32 inside the model, so that no scale underflows. Inputs and outputs keep their types.
/// True if there was any.
bool widenHalves(Model& model);

/// Takes out Q → DQ pairs, so that quantizing again replaces them instead of stacking on them. True if there were any.
bool removeQdqPairs(Model& model);

} // namespace qs
