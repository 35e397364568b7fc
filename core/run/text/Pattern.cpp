// The expressions in a tokenizer.json are written for Oniguruma, and Qt runs PCRE2. The two read most of an expression
// alike, but give some signs another meaning without complaint: \s, \w and \h stand for other characters, a class may
// hold classes and intersections, {1,3}+ repeats the repeat, and \p{Han} leaves out shared punctuation. So each
// expression is translated sign by sign, and one with a sign that the translation does not know is refused.

#include "core/run/text/Pattern.h"

namespace qs::tokenizing {
namespace {

Error unusable(const QString& expression)
{
    return Error(
        Tr::tr("The regular expression “%1” is damaged, too slow or not supported.").arg(expression.left(200)));
}

/// Characters, of which an expression matches one.
struct CharacterSet {
    /// What can stand between square brackets.
    QString members;
    /// Expressions for the rest.
    QStringList others;

    static CharacterSet matching(const QString& expression) { return {.others = {expression}}; }

    QString expression() const
    {
        QStringList choices = others;
        if (!members.isEmpty())
            choices << '[' + members + ']';
        return choices.size() == 1 ? choices.front() : "(?:" + choices.join('|') + ')';
    }

    CharacterSet inverse() const
    {
        return matching(others.isEmpty() ? "[^" + members + ']' : "(?:(?!" + expression() + ")(?s:.))");
    }
};

class Translation {
public:
    /// `source` must be valid UTF-16.
    explicit Translation(QString source) : m_source(std::move(source)) {}

    QString result()
    {
        QString out = take(u"(?i)") ? "(?i)" : "";
        std::vector<qsizetype> groups;
        // Where in `out` the thing starts that a repeat would apply to.
        qsizetype atom = 0;
        while (m_at < m_source.size()) {
            static const QRegularExpression repeat(R"(\G\{(?:\d+,?\d*|,\d+)\})");
            if (const QString count = take(repeat); !count.isEmpty()) {
                out += count;
                if (sees(u"+") || (sees(u"?") && !count.contains(',')))
                    out.insert(atom, "(?:").append(')');
            } else if (sees(u"*") || sees(u"+") || sees(u"?") || sees(u"|")) {
                out += next();
            } else if (take(u"(")) {
                groups.push_back(out.size());
                out += groupStart();
            } else if (take(u")")) {
                require(!groups.empty());
                atom = groups.back();
                groups.pop_back();
                out += ')';
            } else {
                atom = out.size();
                out += single();
            }
        }
        return out;
    }

private:
    void require(bool condition) const
    {
        if (!condition)
            throw unusable(m_source);
    }

    bool sees(QStringView sign) const { return QStringView(m_source).sliced(m_at).startsWith(sign); }

    bool take(QStringView sign)
    {
        const bool isNext = sees(sign);
        m_at += isNext ? sign.size() : 0;
        return isNext;
    }

    QString take(const QRegularExpression& form)
    {
        QString taken = form.matchView(m_source, m_at, QRegularExpression::NormalMatch,
                                       QRegularExpression::DontCheckSubjectStringMatchOption)
                            .captured();
        m_at += taken.size();
        return taken;
    }

    QString next()
    {
        require(m_at < m_source.size());
        const qsizetype width = widthAt(m_source, m_at);
        m_at += width;
        return m_source.sliced(m_at - width, width);
    }

    QString groupStart()
    {
        static const QRegularExpression kind(R"(\G\?(?:[:=!>]|<[=!]|<\w+>|[im]*-?[im]+:))");
        const QString start = take(kind);
        require(!sees(u"?") && !sees(u"*"));
        // Oniguruma's option m lets a dot match a line break.
        return '(' + (start.endsWith(':') ? QString(start).replace('m', 's') : start);
    }

    QString single()
    {
        static const QRegularExpression alike(R"(\G(?:[.^$]|\\[AzZRX]|\\[1-9](?!\d)))");
        if (QString sign = take(alike); !sign.isEmpty())
            return sign;
        if (const bool isEdge = take(u"\\b"); isEdge || take(u"\\B"))
            return QString(isEdge ? "(?:(?<=%1)(?!%1)|(?<!%1)(?=%1))" : "(?:(?<=%1)(?=%1)|(?<!%1)(?!%1))")
                .arg(word(0).expression());
        return member(0).expression();
    }

    static CharacterSet word(int depth)
    {
        // Outside of square brackets, Oniguruma counts the superscripts and fractions of Latin-1 too.
        return {QString(R"(\p{Alphabetic}\p{M}\p{Nd}\p{Pc})") + (depth == 0 ? R"(\xB2\xB3\xB9\xBC-\xBE)" : "")};
    }

    /// A character, an escape or a class. `depth` counts the classes around it.
    CharacterSet member(int depth)
    {
        if (take(u"["))
            return bracketed(depth + 1);
        if (!take(u"\\"))
            return {literal(characterAt(next(), 0))};

        static const QRegularExpression code(R"(\G(?:u[[:xdigit:]]{4}|x[0-7][[:xdigit:]]|x\{[[:xdigit:]]{1,6}\}))");
        if (QString digits = take(code); !digits.isEmpty())
            return {literal(digits.removeFirst().remove('{').remove('}').toUInt(nullptr, 16))};
        const char32_t sign = characterAt(next(), 0);
        switch (sign) {
        case 's': return {R"(\p{White_Space})"};
        case 'S': return {R"(\P{White_Space})"};
        case 'd': return {R"(\p{Nd})"};
        case 'D': return {R"(\P{Nd})"};
        case 'w': return word(depth);
        case 'W': return word(depth).inverse();
        case 'h': return {"0-9A-Fa-f"};
        case 'p':
        case 'P': return property(sign == 'P');
        case 'v': return {literal('\v')};
        case 'a':
        case 'e':
        case 'f':
        case 'n':
        case 'r':
        case 't': return {QString('\\') + QChar(sign)};
        default: require(sign > 0x7F || !QChar::isLetterOrNumber(sign)); return {literal(sign)};
        }
    }

    static QString literal(char32_t character) { return "\\x{" + QString::number(uint(character), 16) + '}'; }

    CharacterSet property(bool isInverse)
    {
        require(take(u"{"));
        isInverse ^= take(u"^");
        static const QRegularExpression form(R"(\G[\w -]+)");
        QString name = take(form);
        require(take(u"}"));
        if (QRegularExpression("\\p{sc:" + name + '}').isValid())
            name.prepend("sc:");
        return {(isInverse ? "\\P{" : "\\p{") + name + '}'};
    }

    CharacterSet bracketed(int depth)
    {
        constexpr int maxDepth = 16;
        require(depth <= maxDepth && !(depth > 1 && sees(u":")));
        const bool isInverse = take(u"^");
        QString conditions;
        CharacterSet set;
        for (bool isFirst = true; isFirst || !take(u"]"); isFirst = false) {
            if (take(u"&&")) {
                require(!isFirst && !sees(u"]") && !sees(u"&&"));
                conditions += "(?=" + std::exchange(set, {}).expression() + ')';
                continue;
            }
            const CharacterSet item = member(depth);
            set.members += item.members;
            set.others += item.others;
            if (!sees(u"-]") && take(u"-")) {
                // Only characters can be the ends of a range.
                static const QRegularExpression one(R"(^\\(?:x\{\w+\}|\w)$)");
                const CharacterSet last = member(depth);
                require(item.members.contains(one) && last.members.contains(one));
                set.members += '-' + last.members;
            }
        }
        if (!conditions.isEmpty())
            set = CharacterSet::matching("(?:" + conditions + set.expression() + ')');
        return isInverse ? set.inverse() : set;
    }

    QString m_source;
    qsizetype m_at = 0;
};

} // namespace

Pattern::Pattern(const QString& expression) : m_source(expression)
{
    constexpr qsizetype maxSize = 20'000;
    if (expression.size() > maxSize || !expression.isValidUtf16())
        throw unusable(expression);
    m_expression = QRegularExpression("(*LF)" + Translation(expression).result(), QRegularExpression::MultilineOption);
    if (!m_expression.isValid())
        throw unusable(expression);
}

Pattern Pattern::read(const JsonReader& json)
{
    if (const auto literal = json.find("String"))
        return literal->toParsed([](const QString& text) {
            static const QRegularExpression sign(R"(([!-/:-@\[-`{-~]))");
            return Pattern(QString(text).replace(sign, R"(\\1)"));
        });
    return json["Regex"].toParsed([](const QString& text) { return Pattern(text); });
}

std::vector<Stretch> Pattern::find(QStringView text) const
{
    std::vector<Stretch> found;
    for (qsizetype at = 0; !text.isEmpty() && at <= text.size();) {
        // One check of the text's encoding is enough, and one for each match would take quadratic time.
        const auto match = m_expression.matchView(text, at, QRegularExpression::NormalMatch,
                                                  at == 0 ? QRegularExpression::NoMatchOption
                                                          : QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.isValid())
            throw unusable(m_source);
        if (!match.hasMatch())
            break;
        const Stretch stretch{match.capturedStart(), match.capturedEnd()};
        // An empty match counts only where no other ends.
        if (found.empty() || stretch.to > found.back().to)
            found.push_back(stretch);
        at = stretch.to;
        if (stretch.from == at)
            at += at < text.size() ? widthAt(text, at) : 1;
    }
    return found;
}

void Pattern::replace(Fragment& fragment, const QString& content) const
{
    const QStringView text = fragment.text;
    Fragment result;
    qsizetype done = 0;
    const auto copyUpTo = [&](qsizetype end) {
        result.text += text.sliced(done, end - done);
        result.lead += std::clamp<qsizetype>(fragment.lead - done, 0, end - done);
    };
    for (const auto [from, to] : find(text)) {
        copyUpTo(from);
        result.text += content;
        // The content stems from the last character that it replaces.
        if (fragment.lead > 0 && to <= fragment.lead)
            result.lead = result.text.size();
        requireModestGrowth(text.size(), result.text.size());
        done = to;
    }
    copyUpTo(text.size());
    fragment = std::move(result);
}

} // namespace qs::tokenizing
