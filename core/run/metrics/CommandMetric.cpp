// Scores by a command of the user's. Each model's outputs go into a temporary folder, one .npz file for each sample,
// and the command gets that folder and prints a number. No shell is involved.
//
// A bootstrap would run the command hundreds of times. The interval comes from batch means instead: the samples are
// dealt into five parts, the command scores each part for both models, and the five drops give Student's interval.

#include "core/run/metrics/CommandMetric.h"

#include "core/run/data/Npy.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cmath>
#include <numeric>
#include <set>

namespace qs {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t parts = 5;
/// Student's t for 95% and four degrees of freedom.
constexpr double quantile = 2.776;

double runCommand(const QString& command, const Path& folder, const Task& task)
{
    const auto failure = [&](const QString& cause) {
        return Error(Tr::tr("The metric command “%1” failed: %2").arg(command, cause));
    };
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty())
        throw failure(Tr::tr("It is empty."));
    if (command.contains("{}"))
        words.replaceInStrings("{}", pathText(folder));
    else
        words << pathText(folder);
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(words.front(), words.sliced(1));
    if (!process.waitForStarted())
        throw failure(process.errorString());
    // Its destructor ends the process.
    while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning)
        task.throwIfStopped();
    const auto lastLine = [](const QByteArray& text) {
        return QString::fromUtf8(text).trimmed().section('\n', -1).right(300);
    };
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw failure(Tr::tr("It ended with the code %1. %2")
                          .arg(process.exitCode())
                          .arg(lastLine(process.readAllStandardError()))
                          .trimmed());
    const QString line = lastLine(process.readAllStandardOutput());
    bool isNumber = false;
    const double value = line.simplified().section(' ', -1).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        throw failure(Tr::tr("It must print a number last, but printed “%1”.").arg(line));
    return value;
}

class CommandTally : public Tally {
public:
    CommandTally(QString command, std::vector<std::string> outputs, const Dataset& data, std::unique_ptr<Tally> task)
        : m_command(std::move(command)), m_outputs(std::move(outputs)), m_task(std::move(task))
    {
        if (!m_folder.isValid())
            throw Error(m_folder.errorString(), ErrorCode::CannotWrite);
        std::set<Path> taken;
        for (std::size_t index = 0; index < data.size(); ++index) {
            const Path file = Path(data.name(index)).replace_extension(".npz");
            m_files.push_back(taken.insert(file).second ? file : Path(data.name(index) + ".npz"));
        }
    }

    void add(const StepOutputs& step) override
    {
        m_task->add(step);
        if (!step.isLast)
            return;
        for (const auto& [model, outputs] : {std::pair("float", &step.reference), {"quantized", &step.quantized}}) {
            Feed counted = *outputs;
            std::erase_if(counted, [&](const auto& output) { return !std::ranges::contains(m_outputs, output.first); });
            const Path file = folderOf(model) / m_files[step.index];
            const Path link = folderOf(model, step.index % parts) / m_files[step.index];
            fs::create_directories(file.parent_path());
            fs::create_directories(link.parent_path());
            saveNpz(counted, file);
            fs::create_hard_link(file, link);
        }
    }

    Scores conclude(const Task& task) const override
    {
        Scores scores = m_task->conclude(task);
        task.report(Tr::tr("Running the metric command"));
        Score score{
            .name = "command", .title = Tr::tr("Your metric"), .labelled = true, .samples = std::ssize(m_files)};
        score.reference = runCommand(m_command, folderOf("float"), task);
        score.quantized = runCommand(m_command, folderOf("quantized"), task);
        score.drop = score.reference - score.quantized;
        const double arm = std::hypot(batchArm(task), score.reference * unseenShare(score.samples));
        score.interval = {score.drop - arm, score.drop + arm};
        if (scores.score && scores.score->labelled)
            scores.otherScores.insert(scores.otherScores.begin(), *scores.score);
        scores.score = score;
        return scores;
    }

private:
    Path folderOf(const char* model, std::optional<std::size_t> part = {}) const
    {
        return toPath(m_folder.path()) / (part ? "part" + std::to_string(*part) : "all") / model;
    }

    double batchArm(const Task& task) const
    try {
        if (m_files.size() < parts)
            return INFINITY;
        std::array<double, parts> drops{};
        for (std::size_t part = 0; part < parts; ++part)
            drops[part] = runCommand(m_command, folderOf("float", part), task) -
                          runCommand(m_command, folderOf("quantized", part), task);
        const double mean = std::reduce(drops.begin(), drops.end()) / parts;
        double squares = 0;
        for (const double drop : drops)
            squares += (drop - mean) * (drop - mean);
        return quantile * std::sqrt(squares / (parts - 1) / parts);
    } catch (const Error& error) {
        task.warn(Tr::tr("The drop has no interval, since that needs the score of parts of the samples. %1")
                      .arg(error.message()));
        return INFINITY;
    }

    QString m_command;
    std::vector<std::string> m_outputs;
    std::unique_ptr<Tally> m_task;
    QTemporaryDir m_folder;
    std::vector<Path> m_files;
};

class CommandMetric : public TaskMetric {
public:
    CommandMetric(QString command, std::vector<std::string> outputs, TaskMetricPtr task)
        : m_command(std::move(command)), m_outputs(std::move(outputs)), m_task(std::move(task))
    {
    }

    std::unique_ptr<Tally> begin(const Dataset& data) const override
    {
        return std::make_unique<CommandTally>(m_command, m_outputs, data, m_task->begin(data));
    }

    AnswerPair answers(const Sample& sample, const Feed& reference, const Feed& quantized) const override
    {
        return m_task->answers(sample, reference, quantized);
    }

    std::optional<Answer> truth(const std::string& name, const Sample& sample) const override
    {
        return m_task->truth(name, sample);
    }

private:
    QString m_command;
    std::vector<std::string> m_outputs;
    TaskMetricPtr m_task;
};

} // namespace

TaskMetricPtr commandMetric(QString command, std::vector<std::string> outputs, TaskMetricPtr task)
{
    return std::make_shared<CommandMetric>(std::move(command), std::move(outputs), std::move(task));
}

} // namespace qs
