#include "core/fix/QOperatorForm.h"

namespace qs::fixing {

Layout layoutOf(std::string_view floatOp, std::size_t dataInputs)
{
    if (floatOp == "Conv")
        return {{0, 3}, 6, 8};
    if (floatOp == "Gemm")
        return {{0, 3}, 7, 6};
    if (floatOp == "MatMul" || floatOp == "Add" || floatOp == "Mul")
        return {{0, 3}, 6};
    if (floatOp == "Where")
        return {{1, 4}, 7};
    if (floatOp != "Concat")
        return {{0}, 3};
    Layout layout;
    for (std::size_t input = 0; input < dataInputs; ++input)
        layout.inputs.push_back(2 + 3 * input);
    return layout;
}

} // namespace qs::fixing
