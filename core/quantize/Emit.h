#pragma once

#include "core/quantize/GraphWriter.h"

/// The emitters: each writes one Step in its format.
namespace qs {

/// Float operators with Q and DQ where the step has them: the QDQ, weight-only and float formats.
void emitQdq(const Step& step, GraphWriter& writer);
void emitHalf(const Step& step, GraphWriter& writer);
void emitQOperator(const Step& step, GraphWriter& writer);
void emitDynamic(const Step& step, GraphWriter& writer);

/// A Gather that picks codes from its stored table, so that only the picked rows are dequantized.
/// False, with nothing written, if the table's scales do not allow it.
bool emitLookup(const Step& step, GraphWriter& writer);

} // namespace qs
