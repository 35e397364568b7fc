#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Model.h"
#include "core/present/picture/Annotations.h"

namespace qs {

/// One overlay for each column of numbers in a table whose rows name nodes, or the tensors that they make. Warns of
/// rows that name neither, and throws an Error if there is no such column.
std::vector<Overlay> readFigureTable(const Path& file, const Model& model, const Task& task = {});

} // namespace qs
