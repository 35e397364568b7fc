#include "app/reproduce/Commands.h"

#include "core/base/Files.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/workspace/project/Assignments.h"
#include "core/workspace/project/ProjectFile.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace qs {
namespace {

QString shellWord(QString word)
{
    static const QRegularExpression plain(QStringLiteral(R"(\A[A-Za-z0-9_./:,@%+-][A-Za-z0-9_./:,@%+=-]*\z)"));
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

class CommandLine {
public:
    CommandLine(const QString& command, const Path& page) : m_folder(folderOf(page))
    {
        m_pieces << "quantscope-cli " + command;
    }

    const Path& folder() const { return m_folder; }
    void setPreamble(const QString& lines) { m_preamble = lines; }
    void addFlag(const QString& flag) { m_pieces << flag; }
    void add(const QString& option, const QString& value) { m_pieces << option + ' ' + shellWord(value); }
    void addFile(const Path& path) { m_pieces << shellWord(pathWord(path)); }
    void addFile(const QString& option, const Path& path) { add(option, pathWord(path)); }

    QString text() const
    {
        constexpr qsizetype width = 88;
        QStringList lines{m_pieces.front()};
        for (const QString& piece : m_pieces.sliced(1)) {
            if (lines.last().size() + piece.size() < width)
                lines.last() += ' ' + piece;
            else
                lines << "    " + piece;
        }
        return m_preamble + lines.join(" \\\n");
    }

private:
    QString pathWord(const Path& path) const
    {
        const QString text = relativeText(m_folder / path, m_folder);
        return text.startsWith('-') ? "./" + text : text;
    }

    Path m_folder;
    QString m_preamble;
    QStringList m_pieces;
};

void addTarget(CommandLine& line, const Target& target)
{
    // With "./", a file cannot be taken for the id of a built-in target.
    const Path source = toPath(target.source());
    line.add("--target", source.is_absolute() ? "./" + relativeText(source, line.folder()) : target.source());
    for (const auto& [key, value] : target.settings())
        line.add("--target-option", qstr(key) + '=' + qstr(value));
}

QStringList imageOptions(const ImageSettings& settings, const ImageSettings& preset)
{
    const auto triple = [](const std::array<double, 3>& values) {
        return exactText(values[0]) + ',' + exactText(values[1]) + ',' + exactText(values[2]);
    };
    QStringList options;
    if (settings.size && settings.size != preset.size)
        options << QStringLiteral("--size %1x%2").arg(settings.size->width()).arg(settings.size->height());
    if (settings.resize != preset.resize)
        options << "--resize " + wordFor(settings.resize);
    if (settings.cropFraction != preset.cropFraction)
        options << "--crop-fraction " + exactText(settings.cropFraction);
    if (settings.channels != preset.channels)
        options << "--channels " + wordFor(settings.channels);
    if (settings.layout && settings.layout != preset.layout)
        options << "--layout " + wordFor(*settings.layout);
    if (settings.scale && settings.scale != preset.scale)
        options << "--scale " + exactText(*settings.scale);
    if (settings.mean != preset.mean)
        options << "--mean " + triple(settings.mean);
    if (settings.deviation != preset.deviation)
        options << "--std " + triple(settings.deviation);
    return options;
}

void addSequenceOptions(CommandLine& line, const Preprocessing& settings)
{
    const auto& [tokenizer, length, textColumn, labelColumn] = settings.text;
    if (!tokenizer.empty())
        line.addFile("--tokenizer", absolute(tokenizer));
    if (length > 0)
        line.add("--sequence-length", QString::number(length));
    if (!textColumn.isEmpty())
        line.add("--text-column", textColumn);
    if (!labelColumn.isEmpty())
        line.add("--label-column", labelColumn);
    const auto& [form, rate, frame, context, encoder] = settings.sound;
    if (form)
        line.add("--sound", wordFor(*form));
    if (rate != SoundSettings().rate)
        line.add("--sample-rate", QString::number(rate));
    if (frame)
        line.add("--frame", QString::number(*frame));
    if (context)
        line.add("--frame-context", QString::number(*context));
    if (!encoder.empty())
        line.addFile("--encoder", absolute(encoder));
    for (const auto& [input, output] : settings.state)
        line.add("--state", qstr(output) + '=' + qstr(input));
    if (settings.sequences)
        line.addFlag("--sequences");
}

void addData(CommandLine& line, const DataSource& data)
{
    line.addFile("--data", std::filesystem::absolute(data.path));
    if (data.limit > 0)
        line.add("--samples", QString::number(data.limit));

    addSequenceOptions(line, data.preprocessing);
    const ImageSettings& images = data.preprocessing.images;
    QStringList shortest = imageOptions(images, {});
    for (const auto& [preset, name] : spellings(Preset())) {
        const ImageSettings base = settingsOf(preset);
        // No option takes a value away again.
        if ((base.size && !images.size) || (base.layout && !images.layout) || (base.scale && !images.scale))
            continue;
        if (const QStringList options = imageOptions(images, base); options.size() < shortest.size())
            shortest = QStringList{"--preset " + qstr(name)} + options;
    }
    for (const QString& option : shortest)
        line.addFlag(option);
}

void addRecipe(CommandLine& line, const Recipe& recipe)
{
    QJsonObject defaults = toJson(recipe.defaults);
    for (const QString& key : QStringList{"format", "activations", "weights", "granularity", "method"})
        if (defaults.contains(key))
            line.add("--" + key, defaults.take(key).toString());
    if (!defaults.isEmpty())
        line.add("--set", assignmentsOf(defaults).join(','));
    if (recipe.maxBytes)
        line.add("--max-size", QString::number(*recipe.maxBytes) + 'B');
    for (const auto& [recovery, isOn] : recipe.recovery)
        line.add(isOn ? "--with" : "--without", wordFor(recovery));
    for (const auto& [name, choices] : recipe.nodes) {
        if (choices == Choices{.format = Format::Float})
            line.add("--keep-float", qstr(name));
        else if (!choices.empty())
            line.add("--node", qstr(name) + ':' + assignmentsOf(toJson(choices)).join(','));
    }
}

bool optionsCanSay(const Project& project)
{
    const auto fitsAnOption = [](const auto& node) {
        return !node.first.starts_with('-') &&
               std::ranges::none_of(node.first, [](unsigned char letter) { return letter < ' '; });
    };
    const Recipe& recipe = project.recipe;
    return project.fixes.empty() && project.scoring == ScoringOptions() && recipe.rules.empty() &&
           recipe.tensors.empty() && std::ranges::all_of(recipe.nodes, fitsAnOption) &&
           (!project.data || project.data->preprocessing.inputs.empty()) &&
           (!project.evaluationData ||
            (project.data && project.data->preprocessing == project.evaluationData->preprocessing));
}

/// One line for each member.
QString jsonLines(const QJsonObject& json)
{
    QStringList lines;
    for (const QString& key : json.keys()) {
        const QByteArray member = QJsonDocument(QJsonObject{{key, json[key]}}).toJson(QJsonDocument::Compact);
        lines << QString::fromUtf8(member.sliced(1).chopped(1));
    }
    return '{' + lines.join(",\n ") + "}\n";
}

/// A project that options cannot say is spelt out in a here-document. JSON escapes line ends, so no name can end it.
CommandLine commandFor(const QString& command, const ReportSubject& subject, const Path& page)
{
    Project project = subject.workspace.project();
    project.modelHash.clear();
    project.otherRecipes.clear();
    project.dropResults();
    if (!subject.isResult())
        project.recipe = {};

    CommandLine line(command, page);
    if (optionsCanSay(project)) {
        line.addFile(std::filesystem::absolute(project.model));
        addTarget(line, project.target);
        if (project.data)
            addData(line, *project.data);
        if (project.evaluationData)
            line.addFile("--eval-data", std::filesystem::absolute(project.evaluationData->path));
        if (project.holdOut != HoldOut::Auto)
            line.add("--hold-out", wordFor(project.holdOut));
        addRecipe(line, project.recipe);
    } else {
        const Path file = page.filename().concat(Project::extension);
        line.setPreamble("cat > " + shellWord(pathText(file)) + " <<'END'\n" +
                         jsonLines(toJson(project, line.folder())) + "END\n");
        line.addFile(file);
    }
    if (!subject.isResult())
        return line;
    const Workspace::RangeFiles& ranges = subject.workspace.rangeFiles();
    for (const Path& file : ranges.statistics)
        line.addFile("--stats", absolute(file));
    if (!ranges.imported.empty())
        line.addFile("--ranges", absolute(ranges.imported));
    return line;
}

QString quantizeCommand(const ReportSubject& subject, const Path& page)
{
    CommandLine line = commandFor("quantize", subject, page);
    line.addFile("-o", reproducedName(subject));
    return line.text();
}

QString reportCommand(const ReportSubject& subject, const std::optional<ProfileSettings>& latency, const Path& page)
{
    CommandLine line = commandFor("report", subject, page);
    line.addFlag(subject.isResult() ? "--of result" : "--of file");
    if (!subject.original.empty())
        line.addFile("--original", absolute(subject.original));
    const Project& project = subject.workspace.project();
    if (const auto& judging = project.evaluationData ? project.evaluationData : project.data;
        judging && !judging->labels.empty())
        line.addFile("--labels", absolute(judging->labels));
    if (subject.verifies)
        line.addFlag("--verify");
    if (!subject.showsSamples)
        line.addFlag("--no-pictures");
    const bool isLocalByDefault = defaultLatencySettings(project.target).has_value();
    if (!latency && isLocalByDefault)
        line.addFlag("--no-latency");
    else if (latency && !(isLocalByDefault && latency->device == Device()))
        line.add("--device", latency->device.title());
    line.addFile("-o", page.filename());
    return line.text();
}

} // namespace

Reproduction reproductionOf(const ReportSubject& subject, const std::optional<ProfileSettings>& latency,
                            const Path& page)
{
    return {subject.isResult() ? quantizeCommand(subject, page) : QString(), reportCommand(subject, latency, page)};
}

} // namespace qs
