#include "core/run/detect/Head.h"

#include "core/run/metrics/ScoringOptions.h"

#include <QDir>
#include <QJsonDocument>

namespace qs {

std::span<const Spelling<Head::Field>> spellings(Head::Field)
{
    using enum Head::Field;
    static constexpr Spelling<Head::Field> all[] = {{Box, "box"},     {Objectness, "objectness"}, {Classes, "classes"},
                                                    {Score, "score"}, {Label, "label"},           {Skip, "skip"}};
    return all;
}

std::span<const Spelling<Head::Layout>> spellings(Head::Layout)
{
    using enum Head::Layout;
    static constexpr Spelling<Head::Layout> all[] = {
        {FieldsLast, "fields-last"}, {FieldsFirst, "fields-first"}, {Either, "either"}};
    return all;
}

std::span<const Spelling<Head::BoxForm>> spellings(Head::BoxForm)
{
    using enum Head::BoxForm;
    static constexpr Spelling<Head::BoxForm> all[] = {{Corners, "corners"},
                                                      {CornersYx, "corners-yx"},
                                                      {CentreSize, "centre-size"},
                                                      {CellOffsets, "cell-offsets"},
                                                      {Distances, "distances"}};
    return all;
}

std::span<const Spelling<Head::Units>> spellings(Head::Units)
{
    using enum Head::Units;
    static constexpr Spelling<Head::Units> all[] = {
        {Auto, "auto"}, {Pixels, "pixels"}, {Image, "image"}, {Stride, "stride"}};
    return all;
}

std::span<const Spelling<Head::Activation>> spellings(Head::Activation)
{
    using enum Head::Activation;
    static constexpr Spelling<Head::Activation> all[] = {{None, "none"}, {Auto, "auto"}, {Sigmoid, "sigmoid"},
                                                         {Tanh, "tanh"}, {Exp, "exp"},   {Softmax, "softmax"}};
    return all;
}

std::span<const Spelling<Head::Background>> spellings(Head::Background)
{
    using enum Head::Background;
    static constexpr Spelling<Head::Background> all[] = {{None, "none"}, {First, "first"}, {Last, "last"}};
    return all;
}

namespace {

using Field = Head::Field;
using Activation = Head::Activation;

constexpr std::int64_t mostColumns = 4096;

template <Spelled Enum>
void readInto(Enum& value, const JsonReader& json, std::string_view key, std::initializer_list<Enum> allowed = {})
{
    if (const auto member = json.find(key))
        value = allowed.size() == 0 ? member->to<Enum>()
                                    : member->toParsed([&](const QString& word) { return parseAmong(word, allowed); });
}

std::int64_t readCount(const JsonReader& json)
{
    if (json.toInteger() < 1 || json.toInteger() > mostColumns)
        json.fail(Tr::tr("a number from 1 to %1 is expected.").arg(mostColumns));
    return json.toInteger();
}

std::optional<double> findShare(const JsonReader& json, std::string_view key)
{
    return json.find(key).transform([](const JsonReader& member) {
        if (member.toNumber() < 0 || member.toNumber() > 1)
            member.fail(Tr::tr("a number from 0 to 1 is expected."));
        return member.toNumber();
    });
}

Head::Table readTable(const JsonReader& json)
{
    json.allowOnly({"fields", "layout", "name"});
    Head::Table table;
    for (const JsonReader& field : json["fields"].items()) {
        if (field.value().isDouble())
            table.fields.insert(table.fields.end(), readCount(field), Field::Skip);
        else
            table.fields.push_back(field.to<Field>());
    }
    if (table.fields.empty())
        json.fail(Tr::tr("at least one field is expected."));
    readInto(table.layout, json, "layout");
    if (const auto name = json.find("name")) {
        table.name = QRegularExpression(name->toText(), QRegularExpression::CaseInsensitiveOption);
        if (!table.name.isValid())
            name->fail(table.name.errorString());
    }
    return table;
}

void readBox(const JsonReader& json, Head& head)
{
    json.allowOnly({"form", "units", "centre", "size", "bins", "cell_offset", "strides"});
    head.form = json["form"].to<Head::BoxForm>();
    using enum Head::Units;
    head.units = head.isOnGrid() ? Stride : Auto;
    if (head.isOnGrid())
        readInto(head.units, json, "units", {Stride, Pixels, Image});
    else
        readInto(head.units, json, "units", {Auto, Pixels, Image});
    readInto(head.centreActivation, json, "centre", {Activation::None, Activation::Sigmoid, Activation::Tanh});
    readInto(head.sizeActivation, json, "size", {Activation::None, Activation::Sigmoid, Activation::Exp});
    if (head.form == Head::BoxForm::Distances)
        head.bins = json.find("bins").transform(readCount).value_or(1);
    head.cellOffset = findShare(json, "cell_offset").value_or(0);
    if (head.isOnGrid())
        for (const JsonReader& set : json["strides"].items())
            head.strides.push_back(set.items() | std::views::transform(readCount) | std::ranges::to<std::vector>());
}

void readScores(const JsonReader& json, Head& head)
{
    json.allowOnly({"activation", "background", "objectness_power", "class_power"});
    readInto(head.scoreActivation, json, "activation",
             {Activation::None, Activation::Auto, Activation::Sigmoid, Activation::Softmax});
    readInto(head.background, json, "background");
    head.objectnessPower = findShare(json, "objectness_power").value_or(1);
    head.classPower = findShare(json, "class_power").value_or(1);
}

Head readHead(const JsonReader& json)
{
    json.requireFormat("quantscope-head", 1);
    json.allowOnly({"format", "version", "title", "order", "outputs", "box", "scores", "nms_iou", "confident"});
    Head head{.name = pathText(json.file().stem())};
    head.title = json.find("title").transform(&JsonReader::toText).value_or(head.name);
    head.order = json.find("order").transform(&JsonReader::toInteger).value_or(0);
    std::map<Field, int> counts;
    for (const JsonReader& table : json["outputs"].items())
        for (const Field field : head.tables.emplace_back(readTable(table)).fields)
            ++counts[field];
    if (counts[Field::Box] != 1 || counts[Field::Classes] + counts[Field::Score] != 1 ||
        counts[Field::Objectness] > 1 || counts[Field::Label] > counts[Field::Score])
        json["outputs"].fail(
            Tr::tr("“box” is needed once, and with it either “classes”, or “score” and perhaps “label”."));
    readBox(json["box"], head);
    if (const auto scores = json.find("scores"))
        readScores(*scores, head);
    head.suppression = findShare(json, "nms_iou");
    head.confident = findShare(json, "confident").value_or(head.confident);
    return head;
}

} // namespace

const std::vector<Head>& Head::builtIn()
{
    static const std::vector<Head> all = [] {
        std::vector<Head> heads;
        for (const QFileInfo& entry : QDir(":/heads").entryInfoList())
            if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
                heads.push_back(readHead({QJsonDocument::fromJson(file.readAll()).object(), toPath(file.fileName())}));
        std::ranges::stable_sort(heads, {}, &Head::order);
        return heads;
    }();
    return all;
}

Head Head::load(const QString& source)
{
    if (isHeadFile(source))
        return readHead(JsonReader::open(toPath(source)));
    QStringList known;
    for (const Head& head : builtIn()) {
        if (head.name.compare(source, Qt::CaseInsensitive) == 0)
            return head;
        known << head.name;
    }
    known.sort();
    throw Error(
        Tr::tr("“%1” is neither a .json file nor one of the built-in heads: %2.").arg(source, known.join(", ")));
}

} // namespace qs
