#include "app/cli/Command.h"

#include <cmath>

namespace qs::cli {
namespace {

std::vector<Command (*)()>& descriptions()
{
    static std::vector<Command (*)()> all;
    return all;
}

} // namespace

Arguments::Arguments(const QCommandLineParser& parser, const QList<QCommandLineOption>& options) : m_parser(&parser)
{
    for (const QCommandLineOption& option : options)
        if (parser.isSet(option))
            m_given << option.names();
}

QString Arguments::text(const QString& option) const
{
    const QString value = m_parser->value(option);
    if (value.isEmpty())
        fail(option, Tr::tr("this option needs a value."));
    return value;
}

double Arguments::number(const QString& option) const
{
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        fail(option, Tr::tr("“%1” is not a number.").arg(text(option)));
    return value;
}

std::int64_t Arguments::integer(const QString& option, std::int64_t min, std::int64_t max) const
{
    bool isNumber = false;
    const std::int64_t value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < min || value > max)
        fail(option, Tr::tr("“%1” is not a whole number from %2 to %3.")
                         .arg(text(option), QString::number(min), QString::number(max)));
    return value;
}

std::vector<std::pair<QString, QString>> Arguments::pairs(const QString& option) const
{
    std::vector<std::pair<QString, QString>> pairs;
    for (const QString& pair : texts(option)) {
        const qsizetype equals = pair.indexOf('=');
        if (equals < 1)
            fail(option, Tr::tr("“%1” does not have the form KEY=VALUE.").arg(pair));
        pairs.emplace_back(pair.left(equals), pair.mid(equals + 1));
    }
    return pairs;
}

void Arguments::fail(const QString& option, const QString& cause)
{
    throw Error(QStringLiteral("%1%2: %3").arg(option.size() == 1 ? "-" : "--", option, cause));
}

Registration::Registration(Command (*describe)())
{
    descriptions().push_back(describe);
}

std::vector<Command> allCommands()
{
    std::vector<Command> commands;
    for (const auto describe : descriptions())
        commands.push_back(describe());
    std::ranges::sort(commands, {}, &Command::name);
    return commands;
}

} // namespace qs::cli
