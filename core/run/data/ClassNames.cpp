#include "core/run/data/ClassNames.h"

#include "core/base/Json.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/TextTable.h"

#include <QFile>
#include <QRegularExpression>

namespace qs {
namespace {

constexpr std::int64_t mostClasses = 1'000'000;

QString keyOf(const QString& name)
{
    static const QRegularExpression spacing(R"([\s_-]+)", QRegularExpression::UseUnicodePropertiesOption);
    return name.normalized(QString::NormalizationForm_C).toCaseFolded().remove(spacing);
}

/// The WordNet id, if there is one, comes last.
QStringList synonymsOf(const QString& line)
{
    static const QRegularExpression synset(R"(^(n\d{8})\s+(.+))");
    const auto match = synset.match(line);
    QStringList names = (match.hasMatch() ? match.captured(2) : line).split(',');
    if (match.hasMatch())
        names << match.captured(2) << match.captured(1);
    return names;
}

QStringList linesOf(const QString& text)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QStringList lines = text.trimmed().split(lineEnd);
    for (QString& line : lines)
        line = line.trimmed();
    return lines;
}

void setName(QStringList& lines, std::int64_t label, const QString& name)
{
    lines.resize(std::max<qsizetype>(lines.size(), label + 1));
    lines[label] = name;
}

} // namespace

ClassNames::ClassNames(QStringList lines) : m_lines(std::move(lines))
{
    for (qsizetype label = 0; label < m_lines.size(); ++label)
        for (const QString& name : synonymsOf(m_lines[label]) << m_lines[label])
            if (const QString key = keyOf(name); !key.isEmpty() && !m_labels.contains(key, label))
                m_labels.insert(key, label);
}

ClassNames ClassNames::read(const Path& file)
{
    QStringList lines;
    if (!hasSuffix(file, ".json")) {
        lines = linesOf(readText(file));
        if (const qsizetype blank = lines.indexOf(QString()); blank >= 0)
            throw Error(file, Tr::tr("Line %1 is empty. Each line must name one class.").arg(blank + 1));
        return ClassNames(lines);
    }
    const JsonReader json = JsonReader::open(file);
    if (json.value().isArray())
        return ClassNames(json.items() | std::views::transform(&JsonReader::toText) | std::ranges::to<QStringList>());
    // A Hugging Face model's config.json will do.
    for (const auto& [key, name] : json.find("id2label").value_or(json).members()) {
        const auto label = classIndex(qstr(key));
        if (!label || *label >= mostClasses)
            name.fail(Tr::tr("the number of a class is expected as the key."));
        setName(lines, *label, name.toText());
    }
    return ClassNames(lines);
}

ClassNames ClassNames::of(const Model& model)
{
    // A Python dictionary: {0: 'person', 1: "potter's wheel"}
    static const QRegularExpression entry(R"((?<!\d)(\d{1,5}): (['"])(.*?)\2[,}])");
    QStringList lines;
    for (const auto& [key, value] : model.metadata)
        if (key == "names")
            for (const QRegularExpressionMatch& match : entry.globalMatch(qstr(value)))
                setName(lines, match.captured(1).toInt(), match.captured(3));
    if (const Path config = findBeside(model, "config.json"); lines.empty() && !config.empty()) {
        // Anybody's file may have that name, so one that is not Hugging Face's is passed over.
        QFile file(config);
        const QJsonObject names = file.size() < (8 << 20) && file.open(QIODevice::ReadOnly)
                                      ? QJsonDocument::fromJson(file.readAll())["id2label"].toObject()
                                      : QJsonObject();
        const bool fits = std::ranges::any_of(model.graph.outputs, [&](const std::string& output) {
            return std::ranges::contains(declaredType(model.graph, output).shapeAssuming(-1), names.size());
        });
        for (const auto& [key, name] : names.asKeyValueRange())
            if (const int label = key.toString().toInt(); fits && label >= 0 && label < names.size())
                setName(lines, label, name.toString());
    }
    return ClassNames(lines);
}

ClassNames ClassNames::builtIn(const QString& list)
{
    QFile file(QStringLiteral(":/classes/%1.txt").arg(list));
    return file.open(QIODevice::ReadOnly) ? ClassNames(linesOf(QString::fromUtf8(file.readAll()))) : ClassNames();
}

QString ClassNames::operator[](std::int64_t label) const
{
    const QString line = m_lines.value(label);
    return line.isEmpty() ? QString::number(label) : synonymsOf(line).front().trimmed();
}

QList<std::int64_t> ClassNames::find(const QString& name) const
{
    QList<std::int64_t> labels = m_labels.values(keyOf(name));
    std::ranges::sort(labels);
    return labels;
}

} // namespace qs
