#include "core/graph/edit/ModelEdit.h"

#include "core/base/Error.h"
#include "core/graph/edit/InputEdits.h"
#include "core/graph/edit/Split.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"

namespace qs {
namespace {

void apply(Model& model, const RenamePort& edit)
{
    Graph& graph = model.graph;
    if (!std::ranges::contains(graph.inputs, edit.from) && !std::ranges::contains(graph.outputs, edit.from))
        throw Error(Tr::tr("It has no input or output “%1”.").arg(qstr(edit.from)));
    bool isTaken = edit.to.empty();
    forEachGraph(graph, [&](const GraphIndex& index) {
        isTaken |= index.producer(edit.to) || index.isInput(edit.to) || index.graph().initializers.contains(edit.to);
    });
    if (isTaken)
        throw Error(Tr::tr("The name “%1” is empty or taken.").arg(qstr(edit.to)));
    renameTensors(graph, {{edit.from, edit.to}});
    for (auto& [key, value] : model.metadata)
        if (key == pixelInputKey && value == edit.from)
            value = edit.to;
}

void apply(Model& model, const AddOutput& edit)
{
    const GraphIndex index(model.graph);
    if (index.isOutput(edit.tensor))
        throw Error(Tr::tr("“%1” is an output already.").arg(qstr(edit.tensor)));
    requirePort(edit.tensor, index);
    model.graph.outputs.push_back(edit.tensor);
}

void apply(Model& model, const DropOutput& edit)
{
    if (std::erase(model.graph.outputs, edit.tensor) == 0)
        throw Error(Tr::tr("It has no output “%1”.").arg(qstr(edit.tensor)));
    if (model.graph.outputs.empty())
        throw Error(Tr::tr("“%1” is its only output. Add another first.").arg(qstr(edit.tensor)));
    removeUnused(model.graph);
}

void apply(Model& model, const SplitAt& edit)
{
    model = splitModel(model, edit.tensors).first;
}

QString describe(const RenamePort& edit)
{
    return Tr::tr("Rename “%1” to “%2”").arg(qstr(edit.from), qstr(edit.to));
}

QString describe(const SetDimensions& edit)
{
    QStringList texts;
    for (const auto& [name, dim] : edit.dims)
        texts << qstr(name) + '=' + wordFor(dim);
    return Tr::tr("Set the dimensions %1").arg(texts.join(", "));
}

QString describe(const AddOutput& edit)
{
    return Tr::tr("Add the output “%1”").arg(qstr(edit.tensor));
}

QString describe(const DropOutput& edit)
{
    return Tr::tr("Drop the output “%1”").arg(qstr(edit.tensor));
}

QString describe(const TakePixels& edit)
{
    return Tr::tr("Take uint8 pixels at “%1”").arg(qstr(edit.input));
}

QString describe(const TakeChannelsLast& edit)
{
    return Tr::tr("Take channels last at “%1”").arg(qstr(edit.input));
}

QString describe(const SplitAt& edit)
{
    QStringList names;
    for (const std::string& tensor : edit.tensors)
        names << qstr(tensor);
    return Tr::tr("Split at “%1”").arg(names.join(", "));
}

} // namespace

QString titleOf(const ModelEdit& edit)
{
    return std::visit([](const auto& one) { return describe(one); }, edit);
}

Model edited(Model model, const ModelEdit& edit)
{
    try {
        std::visit([&](const auto& one) { apply(model, one); }, edit);
    } catch (const Error& error) {
        throw Error(model.path(), error.message());
    }
    // Before version 4, every initializer must be listed as an input.
    model.irVersion = std::max<std::int64_t>(model.irVersion, 4);
    return model;
}

Dim parseDim(const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (text.trimmed().isEmpty() || (isNumber && (number < 1 || number != text.toInt())))
        throw Error(Tr::tr("“%1” is neither a size nor a name for an open dimension.").arg(text));
    return isNumber ? Dim{.size = text.toInt()} : Dim{.symbol = text.trimmed().toStdString()};
}

QString wordFor(const Dim& dim)
{
    return dim.isFixed() ? QString::number(dim.size) : qstr(dim.symbol);
}

} // namespace qs
