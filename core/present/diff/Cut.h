#pragma once

#include "core/base/Task.h"
#include "core/present/outline/Outline.h"

namespace qs {

enum class CutWeights { Keep, Random };

/// The named nodes with their cards, as a model of its own. The constants, shape arithmetic and DQs that they need come
/// along, and a node inside a body stands for the whole If or Loop. Throws an Error for an unknown name, or when the
/// type of a new input or output is not known.
///
/// Random weights have the spread and the limits of the real ones. Scales, zero points, shapes and scalars stay.
Model cutOut(const Outline& outline, const std::vector<std::string>& nodes, CutWeights weights, const Task& task = {});

/// Saves a cut once it has passed the checker and run on made-up inputs. Returns the bytes written.
std::int64_t exportCut(const Model& cut, const Path& path, const Task& task = {});

/// The main nodes of a rewritten model's cards that do the work of the named nodes of the opened file.
std::vector<std::string> nodesStandingFor(const Outline& rewritten, const std::vector<std::string>& origins);

/// The main nodes of the cards on any path from one node to the other, both included.
/// An empty name stands for the start or the end of the graph.
std::vector<std::string> nodesBetween(const Outline& outline, const std::string& first, const std::string& last);

} // namespace qs
