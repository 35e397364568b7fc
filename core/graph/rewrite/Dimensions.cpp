// Accelerators compile for one shape. Pinning gives named dimensions of the inputs a size, and infers the rest anew.
//
//   x[batch,length,768]   ⇒   x[1,128,768]

#include "core/graph/rewrite/Dimensions.h"

#include "core/graph/model/Sizes.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/ShapeSolver.h"

namespace qs {
namespace {

std::string nameOfDimension(const std::string& input, std::size_t axis, const Dim& dim)
{
    return dim.symbol.empty() ? input + ':' + std::to_string(axis) : dim.symbol;
}

} // namespace

std::vector<OpenDimension> openDimensions(const Model& model)
{
    std::vector<OpenDimension> open;
    for (const std::string& input : model.graph.inputs) {
        const auto type = model.graph.types.find(input);
        if (type == model.graph.types.end() || !type->second.dims)
            continue;
        const std::vector<Dim>& dims = *type->second.dims;
        for (std::size_t axis = 0; axis < dims.size(); ++axis)
            if (const std::string name = nameOfDimension(input, axis, dims[axis]);
                !dims[axis].isFixed() && !std::ranges::contains(open, name, &OpenDimension::name))
                open.push_back({.name = name, .input = input, .axis = std::int64_t(axis)});
    }
    // Any sizes will do that no formula makes nothing of.
    const auto sizeOf = [&](const std::string& name) {
        return std::ranges::contains(open, name, &OpenDimension::name) ? std::optional(1024L) : std::nullopt;
    };
    for (OpenDimension& dimension : open)
        dimension.isDerived = derivedSize(dimension.name, sizeOf).has_value();
    return open;
}

int pinDimensions(Model& model, const std::map<std::string, std::int64_t>& sizes)
{
    const std::vector<OpenDimension> open = openDimensions(model);
    const auto sizeOf = [&](const std::string& name) {
        return sizes.contains(name) ? std::optional(sizes.at(name)) : std::nullopt;
    };
    for (const auto& [name, size] : sizes) {
        if (size < 1)
            throw Error(Tr::tr("The dimension “%1” cannot have the size %2.").arg(qstr(name), QString::number(size)));
        if (const auto derived = derivedSize(name, sizeOf); derived && *derived != size && name.contains('+'))
            throw Error(Tr::tr("The dimension “%1” cannot have the size %2: the other sizes make it %3.")
                            .arg(qstr(name), QString::number(size), QString::number(*derived)));
        if (std::ranges::contains(open, name, &OpenDimension::name))
            continue;
        QStringList names;
        for (const OpenDimension& dimension : open)
            names << qstr(dimension.name);
        throw Error(model.path(),
                    open.empty()
                        ? Tr::tr("it has no dynamic dimension, so none named “%1”.").arg(qstr(name))
                        : Tr::tr("it has no dynamic dimension “%1”, only: %2.").arg(qstr(name), names.join(", ")));
    }
    if (sizes.empty())
        return 0;

    for (const auto* names : {&model.graph.inputs, &model.graph.outputs}) {
        for (const std::string& name : *names) {
            auto& dims = model.graph.types[name].dims;
            for (std::size_t axis = 0; dims && axis < dims->size(); ++axis) {
                Dim& dim = (*dims)[axis];
                const std::string symbol = nameOfDimension(name, axis, dim);
                if (const auto size = sizeOf(symbol).or_else([&] { return derivedSize(symbol, sizeOf); });
                    size && !dim.isFixed())
                    dim = {.size = *size};
            }
        }
    }
    forgetInferredTypes(model.graph);
    inferShapes(model);
    return int(sizes.size());
}

bool assumeShapes(Model& model, const std::map<std::string, Shape>& inputs)
{
    bool isChanged = false;
    for (const auto& [name, shape] : inputs) {
        const auto type = model.graph.types.find(name);
        if (type == model.graph.types.end() || !type->second.dims || type->second.dims->size() != shape.size())
            continue;
        for (auto&& [dim, size] : std::views::zip(*type->second.dims, shape))
            isChanged |= !dim.isFixed() && std::exchange(dim.typical, size) != size;
    }
    if (isChanged)
        solveShapes(model);
    return isChanged;
}

QString sizesText(const std::map<std::string, std::int64_t>& sizes)
{
    QStringList texts;
    for (const auto& [name, size] : sizes)
        texts << qstr(name) + '=' + QString::number(size);
    return texts.join(", ");
}

} // namespace qs
