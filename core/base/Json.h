#pragma once

#include "core/base/Spelling.h"

#include <QJsonArray>
#include <QJsonObject>

#include <initializer_list>
#include <optional>
#include <vector>

namespace qs {

/// A value in a user's JSON file. Reading it as the wrong type throws an Error that names the file and the place.
class JsonReader {
public:
    JsonReader(QJsonValue value, Path file, QString place = {});
    static JsonReader open(const Path& file);

    /// Checks the "format" and "version" members and returns the version.
    int requireFormat(const QString& format, int newestVersion) const;
    /// Refuses other members, so that a misspelt one is not silently ignored.
    void allowOnly(std::initializer_list<std::string_view> keys) const;

    /// A member that must be present.
    JsonReader operator[](std::string_view key) const;
    /// A member that may be absent or null.
    std::optional<JsonReader> find(std::string_view key) const;
    std::vector<JsonReader> items() const;
    std::vector<std::pair<std::string, JsonReader>> members() const;

    bool toBool() const;
    double toNumber() const;
    std::int64_t toInteger() const;
    QString toText() const;
    std::string toString() const { return toText().toStdString(); }
    std::vector<std::string> toStrings() const;

    /// Converts the text with `convert`, and adds the place to its Error.
    template <typename Convert>
    auto toParsed(Convert convert) const
    {
        const QString text = toText();
        try {
            return convert(text);
        } catch (const Error& error) {
            fail(error.message(), error.code());
        }
    }

    template <Spelled Enum>
    Enum to() const
    {
        return toParsed(parse<Enum>);
    }

    const QJsonValue& value() const { return m_value; }
    const Path& file() const { return m_file; }
    [[noreturn]] void fail(const QString& cause, ErrorCode code = ErrorCode::BadInput) const;

private:
    QJsonObject object() const;
    QString placeOf(const QString& key) const;

    QJsonValue m_value;
    Path m_file;
    QString m_place;
};

/// Writes `body` atomically, with the "format" and "version" members that every stored file carries.
void writeJsonFile(const Path& path, const QString& format, int version, QJsonObject body);

QJsonArray toJsonArray(const std::vector<std::string>& strings);

} // namespace qs
