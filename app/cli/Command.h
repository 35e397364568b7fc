#pragma once

#include "core/base/Spelling.h"
#include "core/base/Task.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <optional>
#include <vector>

namespace qs::cli {

enum class ExitCode { Done = 0, GoalNotMet = 1, BadInput = 2, Interrupted = 130 };

/// The parsed command line. A missing or malformed value throws an Error that names the option.
class Arguments {
public:
    Arguments(const QCommandLineParser& parser, const QList<QCommandLineOption>& options);

    Path file(qsizetype position) const { return toPath(m_parser->positionalArguments().at(position)); }
    qsizetype fileCount() const { return m_parser->positionalArguments().size(); }

    /// False too for an option that the command does not have.
    bool has(const QString& option) const { return m_given.contains(option); }
    /// The option's value, or its default.
    QString text(const QString& option) const;
    void require(const QString& option) const { text(option); }
    /// Every value of an option that may be repeated.
    QStringList texts(const QString& option) const { return has(option) ? m_parser->values(option) : QStringList(); }
    Path path(const QString& option) const { return toPath(text(option)); }
    double number(const QString& option) const;
    std::int64_t integer(const QString& option, std::int64_t min, std::int64_t max) const;
    /// Every KEY=VALUE of an option that may be repeated.
    std::vector<std::pair<QString, QString>> pairs(const QString& option) const;

    /// Absent unless the option is given. An Error of `convert` gets the option's name.
    template <typename Convert>
    auto parsed(const QString& option, Convert convert) const -> std::optional<decltype(convert(QString()))>
    {
        if (!has(option))
            return std::nullopt;
        try {
            return convert(text(option));
        } catch (const Error& error) {
            fail(option, error.message());
        }
    }

    template <Spelled Enum>
    std::optional<Enum> choice(const QString& option) const
    {
        return parsed(option, parse<Enum>);
    }

    /// Of an option that may be repeated, and may list several with commas.
    template <Spelled Enum>
    std::vector<Enum> choices(const QString& option) const
    {
        std::vector<Enum> values;
        try {
            for (const QString& list : texts(option))
                for (const QString& word : list.split(','))
                    values.push_back(parse<Enum>(word));
        } catch (const Error& error) {
            fail(option, error.message());
        }
        return values;
    }

    [[noreturn]] static void fail(const QString& option, const QString& cause);

private:
    const QCommandLineParser* m_parser;
    QStringList m_given;
};

/// A command prints nothing itself: it returns both forms, and `--json` picks one.
struct Outcome {
    QString text;
    QJsonObject json;
    ExitCode exitCode = ExitCode::Done;
};

struct Command {
    QString name;
    QString summary;
    /// Placeholders such as "MODEL". Those in square brackets may be left out.
    QStringList files;
    QList<QCommandLineOption> options;
    /// Options that take every word up to the next option, as in `--stats a b c`.
    QStringList listOptions;
    Outcome (*run)(const Arguments&, const Task&) = nullptr;
};

/// Each command's file holds one of these at namespace scope. `describe` runs once translations are loaded.
struct Registration {
    explicit Registration(Command (*describe)());
};

/// Sorted by name.
std::vector<Command> allCommands();

} // namespace qs::cli
