#include "tests/fuzz/Mutations.h"

#include <QCborArray>
#include <QCborMap>
#include <QJsonDocument>

#include <cmath>

namespace qs::test {
namespace {

void mutate(QByteArray& bytes, Random& random, const QByteArrayList& words)
{
    const qsizetype at = random.below(bytes.size());
    const qsizetype length = std::min<qsizetype>(1 << random.below(4), bytes.size() - at);
    const std::int64_t number = awkwardInteger(random);
    switch (random.below(words.empty() ? 6 : 10)) {
    case 0: bytes.replace(at, 1, QByteArray(1, char(random.below(256)))); break;
    case 1:
    case 2: bytes.replace(at, length, reinterpret_cast<const char*>(&number), length); break;
    case 3: random.oneIn(3) ? bytes.truncate(at) : void(bytes.remove(at, length)); break;
    case 4: bytes.insert(at, bytes.mid(random.below(bytes.size()), random.below(40))); break;
    case 5: bytes.replace(at, 1, QByteArray::number(qint64(number))); break;
    case 6: bytes.insert(at, random.pick(words)); break;
    default: {
        const QByteArray& word = random.pick(words);
        bytes.replace(at, word.size(), word);
    }
    }
}

void collect(const QCborValue& value, std::vector<QCborValue>& all)
{
    all.push_back(value);
    for (const QCborValue item : value.toArray())
        collect(item, all);
    for (const auto& member : value.toMap())
        collect(member.second, all);
}

class TreeMutator {
public:
    TreeMutator(const QCborValue& tree, Random& random) : m_random(random)
    {
        collect(tree, m_values);
        m_countdown = 1 + random.below(std::ssize(m_values) - 1);
    }

    /// Counts the values in the order of collect(), and changes one. Undefined stands for its removal.
    QCborValue visit(const QCborValue& value)
    {
        if (m_countdown-- == 0)
            return replacement(value);
        if (value.isArray()) {
            QCborArray items;
            for (const QCborValue item : value.toArray())
                if (const QCborValue visited = visit(item); !visited.isUndefined())
                    items.append(visited);
            return items;
        }
        if (value.isMap()) {
            QCborMap members;
            for (const auto& member : value.toMap())
                if (const QCborValue visited = visit(member.second); !visited.isUndefined())
                    members.insert(QCborValue(member.first), visited);
            return members;
        }
        return value;
    }

private:
    QCborValue replacement(const QCborValue& old)
    {
        static const QCborValue strangers[] = {QCborValue(), nullptr, true, 0, "", QCborArray(), QCborMap()};
        static const QString texts[] = {"",      "..",      "/",       "/dev/zero",   "%1%2",
                                        "<b>",   "block:0", "version", "0.0.",        "1e99",
                                        "int64", "string",  "*?[",     {1, QChar(0)}, {5000, 'x'}};
        if (m_random.oneIn(4))
            return m_random.pick(strangers);
        if (old.isInteger() || old.isDouble())
            return m_random.oneIn(3) ? QCborValue(awkwardReal(m_random)) : QCborValue(qint64(awkwardInteger(m_random)));
        if (old.isByteArray())
            return mutatedBytes(old.toByteArray(), m_random);
        if (old.isBool())
            return !old.toBool();
        if (old.isString() && m_random.oneIn(2))
            return m_random.pick(texts);
        if (old.isArray() && m_random.oneIn(2))
            return m_random.oneIn(2) ? QCborArray() : old.toArray() + old.toArray().at(0);
        // A value of the same kind from elsewhere in the file is often valid here too.
        std::vector<QCborValue> alike = m_values;
        std::erase_if(alike, [&](const QCborValue& other) { return other.type() != old.type(); });
        return m_random.pick(alike);
    }

    Random& m_random;
    std::vector<QCborValue> m_values;
    int m_countdown = 0;
};

} // namespace

std::int64_t awkwardInteger(Random& random)
{
    static constexpr std::int64_t edges[] = {255,       65536,     INT32_MAX,     INT32_MIN,  1LL << 32,
                                             1LL << 40, 1LL << 62, INT64_MAX - 1, INT64_MAX,  INT64_MIN,
                                             -100,      1000,      100'000'000,   UINT32_MAX, INT16_MIN};
    return random.oneIn(3) ? random.pick(edges) : random.below(10) - 3;
}

double awkwardReal(Random& random)
{
    static constexpr double edges[] = {0,      -1,      0.5,   1e-45,    1e-30,     1e30,
                                       3.4e38, -3.4e38, 1e300, INFINITY, -INFINITY, NAN};
    return random.pick(edges);
}

QByteArray mutatedBytes(QByteArray bytes, Random& random, const QByteArrayList& words)
{
    for (int left = random.below(3); left >= 0; --left)
        mutate(bytes, random, words);
    return bytes;
}

QCborValue mutatedTree(const QCborValue& tree, Random& random)
{
    QCborValue result = tree;
    for (int left = random.below(3); left >= 0; --left)
        result = TreeMutator(result, random).visit(result);
    return result;
}

QByteArray mutatedJson(const QByteArray& text, Random& random)
{
    if (random.oneIn(10))
        return mutatedBytes(text, random, {"[", "{", "\"", "\\ud800", "\xFF\xFE", "1e999", QByteArray(2000, '[')});
    return mutatedTree(QCborValue::fromJsonValue(QJsonValue::fromJson(text)), random).toJsonValue().toJson();
}

} // namespace qs::test
