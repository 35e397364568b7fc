#include "core/run/labels/BoxFiles.h"

#include "core/base/Json.h"
#include "core/run/data/SampleNames.h"
#include "core/run/data/TextTable.h"

#include <QPolygonF>
#include <QRegularExpression>

#include <cmath>

namespace qs {
namespace {

/// Some tools write numbers as text.
double numberOf(const JsonReader& json)
{
    bool isNumber = false;
    const double value = json.value().toString().toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? value : json.toNumber();
}

std::int64_t wholeNumberOf(const JsonReader& json)
{
    const double value = numberOf(json);
    if (value < 0 || value > 1e9 || value != std::floor(value))
        json.fail(Tr::tr("a whole number from 0 is expected."));
    return std::int64_t(value);
}

/// An image's id may be a number or a text.
QString idOf(const JsonReader& json)
{
    return json.value().isString() ? json.toText() : QString::number(json.toInteger());
}

LabelledBox readAnnotation(const JsonReader& json)
{
    const auto sides = json["bbox"].items();
    if (sides.size() != 4)
        json["bbox"].fail(Tr::tr("four numbers are expected: left, top, width and height."));
    const auto crowd = json.find("iscrowd");
    const LabelledBox box{{numberOf(sides[0]), numberOf(sides[1]), numberOf(sides[2]), numberOf(sides[3])},
                          wholeNumberOf(json["category_id"]),
                          crowd && (crowd->value().isBool() ? crowd->toBool() : numberOf(*crowd) != 0)};
    if (box.box.width() < 0 || box.box.height() < 0)
        json["bbox"].fail(Tr::tr("the width and the height cannot be negative."));
    return box;
}

LabelledBox readYoloLine(const QStringList& cells, const Path& file, int line)
{
    const auto refuse = [&](const QString& cause) { return Error(file, Tr::tr("Line %1: %2").arg(line).arg(cause)); };
    const auto label = classIndex(cells.front());
    if (!label)
        throw refuse(
            Tr::tr("“%1” is not a class index. It must be a whole number, counted from 0.").arg(cells.front()));
    std::vector<double> values;
    for (QString cell : cells.sliced(1)) {
        bool isNumber = false;
        values.push_back(cell.replace(',', '.').toDouble(&isNumber));
        // Tools let boxes stand out a little.
        if (!isNumber || !(values.back() > -0.5 && values.back() < 1.5))
            throw refuse(Tr::tr("“%1” is not a share of the image's side, from 0 to 1.").arg(cell));
    }
    // A fifth number is the confidence of labels that a model made.
    if (values.size() == 4 || values.size() == 5) {
        if (values[2] < 0 || values[3] < 0)
            throw refuse(Tr::tr("the width and the height cannot be negative."));
        return {{values[0] - values[2] / 2, values[1] - values[3] / 2, values[2], values[3]}, *label};
    }
    if (values.size() < 6 || values.size() % 2 != 0)
        throw refuse(Tr::tr("a class is expected, and then a box's centre and size, or the corners of a polygon."));
    QPolygonF polygon;
    for (std::size_t at = 0; at < values.size(); at += 2)
        polygon << QPointF(values[at], values[at + 1]);
    return {polygon.boundingRect(), *label};
}

std::vector<LabelledBox> readYoloFile(const Path& file)
{
    static const QRegularExpression spacing(R"(,?[\s;]+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    std::vector<LabelledBox> boxes;
    int number = 0;
    for (const QString& line : readText(file).split(lineEnd)) {
        ++number;
        QStringList cells = line.section('#', 0, 0).split(spacing, Qt::SkipEmptyParts);
        if (cells.size() == 1)
            cells = cells.front().split(',', Qt::SkipEmptyParts);
        if (!cells.isEmpty())
            boxes.push_back(readYoloLine(cells, file, number));
    }
    return boxes;
}

[[noreturn]] void refuseUnrelated(const Path& source, const Dataset& data)
{
    throw Error(source, Tr::tr("It has no labels for any of the samples, such as “%1”.").arg(pathText(data.name(0))));
}

} // namespace

Labels readCocoLabels(const Path& file, const Dataset& data, const Task& task)
{
    const JsonReader json = JsonReader::open(file);
    if (json.value().isArray())
        throw Error(
            file, Tr::tr("It is a list, as COCO's results are. Labels have “images”, “annotations” and “categories”."));
    Labels labels{.source = file};
    if (const auto categories = json.find("categories"))
        for (const JsonReader& category : categories->items())
            labels.categories[wholeNumberOf(category["id"])] =
                category.find("name").transform(&JsonReader::toText).value_or(QString());

    const auto images = json["images"].items();
    QStringList names;
    std::map<QString, BoxLabels> byId;
    for (const JsonReader& image : images) {
        names << image["file_name"].toText();
        const auto side = [&](std::string_view key) {
            return int(image.find(key).transform(wholeNumberOf).value_or(0));
        };
        if (!byId.emplace(idOf(image["id"]), BoxLabels{.size = {side("width"), side("height")}}).second)
            image["id"].fail(Tr::tr("another image has the same id."));
    }
    for (const JsonReader& annotation : json["annotations"].items()) {
        task.throwIfStopped();
        // A file that was cut down to some images often keeps all annotations.
        const auto image = byId.find(idOf(annotation["image_id"]));
        if (image == byId.end())
            continue;
        const LabelledBox& box = image->second.boxes.emplace_back(readAnnotation(annotation));
        if (!labels.categories.empty() && !labels.categories.contains(box.label))
            annotation["category_id"].fail(Tr::tr("“categories” has no class with this id."));
    }

    const NameMatcher matcher(names, data);
    for (std::size_t index = 0; index < data.size(); ++index)
        if (const auto position = matcher.onlyMatch(data.name(index), file))
            labels.boxes[data.name(index)] = byId.at(idOf(images[*position]["id"]));
    if (labels.empty())
        refuseUnrelated(file, data);
    warnOfUnlabelled(labels, data, task);
    return labels;
}

Labels readYoloLabels(const Path& folder, const QStringList& files, const Dataset& data, const Task& task)
{
    Labels labels{.source = folder};
    const NameMatcher matcher(files, data);
    std::vector<std::string> without;
    for (std::size_t index = 0; index < data.size(); ++index) {
        task.throwIfStopped();
        BoxLabels& image = labels.boxes[data.name(index)] = {.size = {1, 1}};
        if (const auto position = matcher.onlyMatch(data.name(index), folder))
            image.boxes = readYoloFile(folder / toPath(files[*position]));
        else
            without.push_back(data.name(index));
    }
    if (without.size() == data.size())
        refuseUnrelated(folder, data);
    if (!without.empty())
        task.warn(Tr::tr("%1: There is no file for %n image(s), such as “%2”. They count as showing no objects.",
                         nullptr, int(without.size()))
                      .arg(pathText(folder), pathText(without.front())));
    return labels;
}

} // namespace qs
