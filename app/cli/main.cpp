#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "app/cli/Table.h"
#include "core/base/Language.h"
#include "core/base/LastResort.h"
#include "core/base/System.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <clocale>

using namespace qs;
using namespace qs::cli;

namespace {

QString overview(const std::vector<Command>& commands)
{
    Table table({{}, {}});
    for (const Command& command : commands)
        table.addRow({"  " + command.name, command.summary});
    return Tr::tr("Usage: quantscope-cli COMMAND [OPTIONS]\n\n%1\n“quantscope-cli COMMAND --help” lists a command's "
                  "options.\n")
        .arg(table.text());
}

/// Turns `--stats a b` into `--stats a --stats b`, which is what the parser knows.
QStringList repeatListOptions(const QStringList& words, const Command& command)
{
    QStringList expanded;
    QString listOption;
    for (const QString& word : words) {
        if (word.startsWith('-'))
            listOption = command.listOptions.contains(word.mid(2)) ? word : QString();
        else if (!listOption.isEmpty() && expanded.last() != listOption)
            expanded << listOption;
        expanded << word;
    }
    return expanded;
}

void requireFiles(const Command& command, const QCommandLineParser& parser)
{
    const QStringList given = parser.positionalArguments();
    const auto required =
        std::ranges::count_if(command.files, [](const QString& file) { return !file.startsWith('['); });
    for (const QString& option : command.listOptions)
        if (given.size() < required && parser.values(option).size() > 1)
            throw Error(Tr::tr("%1 is missing, because --%2 takes every word up to the next option, “%3” too. Write "
                               "%1 before --%2.")
                            .arg(command.files[given.size()], option, parser.values(option).constLast()));
    if (given.size() < required)
        throw Error(Tr::tr("%1 is missing. Usage: quantscope-cli %2 %3")
                        .arg(command.files[given.size()], command.name, command.files.join(' ')));
    if (given.size() > command.files.size())
        throw Error(Tr::tr("“%1” is one argument too many. Usage: quantscope-cli %2 %3")
                        .arg(given[command.files.size()], command.name, command.files.join(' ')));
}

Outcome runCommand(const Command& command, const QStringList& words, const Task& task)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({"json", Tr::tr("Print one JSON document instead of text.")});
    parser.addOption(
        {"language", Tr::tr("The language of messages: en, de or zh_CN. The default is the system's."), "CODE"});
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    if (!parser.parse(repeatListOptions(words, command)))
        throw Error(Tr::tr("%1 See “quantscope-cli %2 --help”.").arg(parser.errorText(), command.name));
    if (parser.isSet("help")) {
        const QString usage =
            Tr::tr("Usage: quantscope-cli %1 %2 [OPTIONS]").arg(command.name, command.files.join(' '));
        const QString help = usage + '\n' + parser.helpText().section('\n', 1);
        return {.text = help, .json = {{"help", help}}};
    }
    requireFiles(command, parser);
    return command.run(Arguments(parser, command.options), task);
}

Outcome dispatch(const QStringList& words, const Task& task)
{
    const std::vector<Command> commands = allCommands();
    const QString name = words.value(0);
    if (name == "--version")
        return {.text = "QuantScope " + productVersion() + '\n', .json = {{"version", productVersion()}}};
    if (name == "--help" || name == "-h" || name == "help")
        return {.text = overview(commands), .json = {{"help", overview(commands)}}};
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        throw Error((name.isEmpty() ? Tr::tr("A command is missing.") : Tr::tr("There is no command “%1”.").arg(name)) +
                    "\n\n" + overview(commands));
    return runCommand(*command, words, task);
}

/// Takes --language out of the words. It is needed before the parser, whose own texts are translated.
std::optional<Language> takeLanguage(QStringList& words)
{
    const qsizetype position = words.indexOf(QRegularExpression("(?s)--language(=.*)?"));
    if (position < 0)
        return std::nullopt;
    const QString option = words.takeAt(position);
    if (!option.contains('=') && position == words.size())
        Arguments::fail("language", Tr::tr("this option needs a value."));
    try {
        return parse<Language>(option.contains('=') ? option.section('=', 1) : words.takeAt(position));
    } catch (const Error& error) {
        Arguments::fail("language", error.message());
    }
}

Outcome failure(const QString& message, ExitCode exitCode)
{
    print(stderr, Tr::tr("error: %1").arg(message.trimmed()) + '\n');
    return {.json = {{"error", message}}, .exitCode = exitCode};
}

} // namespace

int main(int argc, char** argv)
{
    const bool wantsJson = std::ranges::contains(argv + 1, argv + argc, std::string_view("--json"));
    installLastResort(argv, wantsJson ? R"({"error": "There is not enough memory.", "warnings": []})" : "");
    giveUpWhenMemoryRunsOut();
    // A vendor's backend may print, and only the result belongs on standard output.
    std::FILE* const output = os::reserveStandardOutput();
    // Pictures need fonts, and so a QGuiApplication, but never a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt gets no arguments: it would take options such as --style for its own.
    int programNameOnly = 1;
    const QGuiApplication application(programNameOnly, argv);
    QCoreApplication::setOrganizationName("QuantScope");
    QCoreApplication::setApplicationName("QuantScope");
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words << pathText(argv[i]);

    if (wantsJson) {
        QLocale::setDefault(QLocale::c());
        std::setlocale(LC_MESSAGES, "C");
    }
    useLanguage(QLocale());

    Console console;
    Outcome outcome;
    try {
        if (const auto language = takeLanguage(words); language && !wantsJson)
            useLanguage(*language);
        if (const auto earlier = failureOfEarlierStart())
            throw Error(*earlier);
        outcome = dispatch(words, console.task());
    } catch (const Cancelled&) {
        console.clear();
        outcome = failure(Tr::tr("Interrupted."), ExitCode::Interrupted);
    } catch (const std::exception& error) {
        console.clear();
        outcome = failure(toError(error).message(), ExitCode::BadInput);
    }
    console.clear();

    if (wantsJson) {
        if (!outcome.json.contains("warnings"))
            outcome.json["warnings"] = QJsonArray::fromStringList(console.warnings());
        std::fputs(QJsonDocument(outcome.json).toJson().constData(), output);
    } else {
        print(output, outcome.text);
    }
    if (std::fflush(output) != 0 || std::ferror(output) != 0)
        outcome = failure(Tr::tr("Standard output cannot be written."), ExitCode::BadInput);
    return std::to_underlying(outcome.exitCode);
}
