#include "app/cli/Outputs.h"

#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"

#include <set>

namespace qs::cli {

void requireSeparate(const std::vector<Path>& outputs, const std::vector<Path>& inputs, const Model& model)
{
    std::set<Path> seen;
    for (const Path& output : outputs) {
        requireDestination(model, output);
        const Path place = weakly_canonical(absolute(output));
        if (!seen.insert(place).second)
            throw Error(output, Tr::tr("two of the outputs would be written to this file. Choose another name."));
        const bool mayBeSample = !isOneOf(place.extension().native(), {".onnx", ".json", ".stats", ".html"});
        const auto holdsIt = [&](const Path& input) {
            return isSameFile(input, output) ||
                   (mayBeSample &&
                    !place.lexically_relative(weakly_canonical(absolute(input))).native().starts_with(".."));
        };
        if (exists(output) && std::ranges::any_of(inputs, holdsIt))
            throw Error(output, Tr::tr("this is one of the inputs, which are never overwritten. Choose another name."));
    }
}

} // namespace qs::cli
