#pragma once

#include "core/graph/model/Model.h"

/// Changes of what a model takes and gives. Unlike a fix, the user asks for each, and its callers must follow.
namespace qs {

/// Of an input or an output.
struct RenamePort {
    std::string from;
    std::string to;
    bool operator==(const RenamePort&) const = default;
};

struct SetDimensions {
    /// By a symbol, or by "input:axis". Each becomes a size or a symbol.
    std::map<std::string, Dim> dims;
    bool operator==(const SetDimensions&) const = default;
};

struct AddOutput {
    std::string tensor;
    bool operator==(const AddOutput&) const = default;
};

/// With all that only it needs.
struct DropOutput {
    std::string tensor;
    bool operator==(const DropOutput&) const = default;
};

/// The input becomes uint8. What it was before is pixel × gain + offset, with one of each for each channel.
struct TakePixels {
    std::string input;
    std::vector<float> gains;
    std::vector<float> offsets;
    bool operator==(const TakePixels&) const = default;
};

/// NCHW becomes NHWC.
struct TakeChannelsLast {
    std::string input;
    bool operator==(const TakeChannelsLast&) const = default;
};

/// Keeps the first part of splitModel().
struct SplitAt {
    std::vector<std::string> tensors;
    bool operator==(const SplitAt&) const = default;
};

using ModelEdit = std::variant<RenamePort, SetDimensions, AddOutput, DropOutput, TakePixels, TakeChannelsLast, SplitAt>;

/// "Rename “a” to “b”"
QString titleOf(const ModelEdit& edit);

/// Throws an Error that says why the model does not allow it.
Model edited(Model model, const ModelEdit& edit);

/// "4" is a size, and any other word a symbol. Throws an Error for an empty text, or a number that is no size.
Dim parseDim(const QString& text);
QString wordFor(const Dim& dim);

} // namespace qs
