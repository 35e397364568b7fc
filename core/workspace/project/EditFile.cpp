#include "core/workspace/project/EditFile.h"

namespace qs {
namespace {

QJsonArray writeNumbers(const std::vector<float>& values)
{
    QJsonArray array;
    for (const float value : values)
        array << double(value);
    return array;
}

std::vector<float> readNumbers(const JsonReader& json)
{
    std::vector<float> values;
    for (const JsonReader& item : json.items())
        values.push_back(float(item.toNumber()));
    return values;
}

struct EditWriter {
    using Json = QJsonObject;

    Json operator()(const RenamePort& edit) const
    {
        return {{"edit", "rename"}, {"tensor", qstr(edit.from)}, {"to", qstr(edit.to)}};
    }
    Json operator()(const AddOutput& edit) const { return {{"edit", "add-output"}, {"tensor", qstr(edit.tensor)}}; }
    Json operator()(const DropOutput& edit) const { return {{"edit", "drop-output"}, {"tensor", qstr(edit.tensor)}}; }
    Json operator()(const TakeChannelsLast& edit) const
    {
        return {{"edit", "channels-last"}, {"tensor", qstr(edit.input)}};
    }
    Json operator()(const SplitAt& edit) const { return {{"edit", "split"}, {"tensors", toJsonArray(edit.tensors)}}; }

    Json operator()(const TakePixels& edit) const
    {
        return {{"edit", "uint8-input"},
                {"tensor", qstr(edit.input)},
                {"gains", writeNumbers(edit.gains)},
                {"offsets", writeNumbers(edit.offsets)}};
    }

    Json operator()(const SetDimensions& edit) const
    {
        Json dims;
        for (const auto& [name, dim] : edit.dims)
            dims[qstr(name)] = wordFor(dim);
        return {{"edit", "dims"}, {"dims", dims}};
    }
};

} // namespace

QJsonObject writeEdit(const ModelEdit& edit)
{
    return std::visit(EditWriter(), edit);
}

ModelEdit readEdit(const JsonReader& json)
{
    json.allowOnly({"edit", "tensor", "to", "tensors", "gains", "offsets", "dims"});
    const QString kind = json["edit"].toText();
    if (kind == "rename")
        return RenamePort{json["tensor"].toString(), json["to"].toString()};
    if (kind == "add-output")
        return AddOutput{json["tensor"].toString()};
    if (kind == "drop-output")
        return DropOutput{json["tensor"].toString()};
    if (kind == "channels-last")
        return TakeChannelsLast{json["tensor"].toString()};
    if (kind == "split")
        return SplitAt{json["tensors"].toStrings()};
    if (kind == "uint8-input")
        return TakePixels{json["tensor"].toString(), readNumbers(json["gains"]), readNumbers(json["offsets"])};
    if (kind != "dims")
        json["edit"].fail(Tr::tr("There is no edit “%1”.").arg(kind));
    SetDimensions edit;
    for (const auto& [name, dim] : json["dims"].members())
        edit.dims[name] = dim.toParsed(parseDim);
    return edit;
}

} // namespace qs
