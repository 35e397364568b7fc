#include "core/base/Json.h"

#include "core/base/Files.h"

#include <QJsonDocument>
#include <QTextStream>

#include <algorithm>

namespace qs {
namespace {

constexpr std::int64_t maxJsonBytes = 256'000'000;

/// Qt's own words for the usual slips are "illegal number" and "object is missing after a comma".
QString syntaxFault(const QByteArray& text, const QJsonParseError& failure)
{
    constexpr qsizetype shownBytes = 40;
    const qsizetype at = std::min<qsizetype>(failure.offset, text.size() - 1);
    const qsizetype lineStart = text.left(at).lastIndexOf('\n') + 1;
    const QString near = QString::fromUtf8(text.mid(std::max(lineStart, at - shownBytes), 2 * shownBytes));
    const QString place = Tr::tr("line %1 is not valid JSON, at “%2”.")
                              .arg(QString::number(text.left(at).count('\n') + 1), near.section('\n', 0, 0).trimmed());
    using enum QJsonParseError::ParseError;
    if (failure.error == MissingObject)
        return place + ' ' + Tr::tr("A comma cannot follow the last entry.");
    if (failure.error == IllegalNumber || failure.error == IllegalValue)
        return place + ' ' + Tr::tr("JSON has no comments, NaN or Infinity, and its text stands in double quotes.");
    return place + " (" + failure.errorString() + ')';
}

} // namespace

JsonReader::JsonReader(QJsonValue value, Path file, QString place)
    : m_value(std::move(value)), m_file(std::move(file)), m_place(std::move(place))
{
}

JsonReader JsonReader::open(const Path& file)
{
    QByteArray bytes = readFile(file, maxJsonBytes);
    // QTextStream follows a byte order mark, which Windows editors and shells write.
    const QByteArray utf8 = QTextStream(&bytes, QIODevice::ReadOnly).readAll().toUtf8();
    if (utf8.trimmed().isEmpty())
        throw Error(file, Tr::tr("the file is empty."));
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &failure);
    if (failure.error != QJsonParseError::NoError)
        throw Error(file, syntaxFault(utf8, failure));
    return {document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()), file};
}

int JsonReader::requireFormat(const QString& format, int newestVersion) const
{
    if (m_value[u"format"].toString() != format)
        fail(Tr::tr("this is not a %1 file: its “format” member must say so.").arg(format));
    const std::int64_t version = (*this)["version"].toInteger();
    if (version < 1 || version > newestVersion)
        fail(Tr::tr("it has format version %1, and this QuantScope reads up to version %2.")
                 .arg(version)
                 .arg(newestVersion));
    return int(version);
}

void JsonReader::allowOnly(std::initializer_list<std::string_view> keys) const
{
    for (const QString& key : object().keys()) {
        if (std::ranges::contains(keys, key.toStdString()))
            continue;
        QStringList known;
        for (const std::string_view allowed : keys)
            known << qstr(allowed);
        fail(Tr::tr("“%1” is not one of: %2.").arg(key, known.join(", ")));
    }
}

JsonReader JsonReader::operator[](std::string_view key) const
{
    auto member = find(key);
    if (!member)
        fail(Tr::tr("“%1” is missing.").arg(qstr(key)));
    return std::move(*member);
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const
{
    const QJsonValue member = object().value(qstr(key));
    if (member.isUndefined() || member.isNull())
        return std::nullopt;
    return JsonReader(member, m_file, placeOf(qstr(key)));
}

std::vector<JsonReader> JsonReader::items() const
{
    if (!m_value.isArray())
        fail(Tr::tr("a list in square brackets is expected."));
    std::vector<JsonReader> items;
    for (const auto& item : m_value.toArray())
        items.emplace_back(item, m_file, m_place + QStringLiteral("[%1]").arg(items.size()));
    return items;
}

std::vector<std::pair<std::string, JsonReader>> JsonReader::members() const
{
    std::vector<std::pair<std::string, JsonReader>> members;
    const QJsonObject all = object();
    for (auto member = all.begin(); member != all.end(); ++member)
        members.emplace_back(member.key().toStdString(), JsonReader(member.value(), m_file, placeOf(member.key())));
    return members;
}

bool JsonReader::toBool() const
{
    if (!m_value.isBool())
        fail(Tr::tr("true or false is expected."));
    return m_value.toBool();
}

double JsonReader::toNumber() const
{
    if (!m_value.isDouble())
        fail(Tr::tr("a number is expected."));
    return m_value.toDouble();
}

std::int64_t JsonReader::toInteger() const
{
    // toInteger gives the fallback for anything that is not a whole number.
    if (m_value.toInteger(0) != m_value.toInteger(1))
        fail(Tr::tr("a whole number is expected."));
    return m_value.toInteger();
}

QString JsonReader::toText() const
{
    if (!m_value.isString())
        fail(Tr::tr("text in double quotes is expected."));
    return m_value.toString();
}

std::vector<std::string> JsonReader::toStrings() const
{
    std::vector<std::string> strings;
    for (const JsonReader& item : items())
        strings.push_back(item.toString());
    return strings;
}

void JsonReader::fail(const QString& cause, ErrorCode code) const
{
    throw Error(m_file, m_place.isEmpty() ? cause : Tr::tr("at %1: %2").arg(m_place, cause), code);
}

QJsonObject JsonReader::object() const
{
    if (!m_value.isObject())
        fail(Tr::tr("an object in curly brackets is expected."));
    return m_value.toObject();
}

QString JsonReader::placeOf(const QString& key) const
{
    return m_place.isEmpty() ? key : m_place + '.' + key;
}

void writeJsonFile(const Path& path, const QString& format, int version, QJsonObject body)
{
    body["format"] = format;
    body["version"] = version;
    writeAtomically(path, QJsonDocument(body).toJson());
}

QJsonArray toJsonArray(const std::vector<std::string>& strings)
{
    QJsonArray array;
    for (const std::string& string : strings)
        array.append(qstr(string));
    return array;
}

} // namespace qs
