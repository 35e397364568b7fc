#pragma once

#include "core/quantize/emit/GraphWriter.h"

/// The emitters: each writes one NodePlan in its format.
namespace qs {

/// Float operators with Q and DQ where the step has them: the QDQ, weight-only and float formats.
void emitQdq(const NodePlan& step, GraphWriter& writer);
void emitHalf(const NodePlan& step, GraphWriter& writer);
/// For a step with NodePlan::packed.
void emitPacked(const NodePlan& step, GraphWriter& writer);
/// A Gather from a stored table with blocks. False, with nothing written, if the runtime has no kernel for those.
bool emitBlockLookup(const NodePlan& step, GraphWriter& writer);
void emitQOperator(const NodePlan& step, GraphWriter& writer);
void emitDynamic(const NodePlan& step, GraphWriter& writer);

} // namespace qs
