#include "core/targets/engines/Installation.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/graph/onnx/ModelFile.h"

#include <QProcess>
#include <QTemporaryDir>

namespace qs {
namespace {

bool isLibrary(const QFileInfo& file)
{
    return file.isFile() && file.fileName().contains(".so");
}

QFileInfo existing(const Path& installation)
{
    const QFileInfo info(pathText(absolute(installation)));
    if (!info.exists())
        throw Error(installation, Tr::tr("There is no such file or folder."));
    return info;
}

void usePython(QProcess& process, const Path& installation)
{
    process.setProgram("python3");
    if (installation.empty())
        return;
    const QFileInfo given = existing(installation);
    const QFileInfo python = given.isDir() ? QFileInfo(given.filePath() + "/bin/python") : given;
    if (python.exists())
        return process.setProgram(python.filePath());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONPATH", given.filePath());
    process.setProcessEnvironment(environment);
}

} // namespace

Path findInInstallation(const Path& installation, const QString& package, const QString& pattern)
{
    const QFileInfo given = existing(installation);
    if (isLibrary(given))
        return toPath(given.filePath());
    // A Python program lies in the bin of its environment.
    const QString root = given.isDir() ? given.filePath() : QFileInfo(given.path()).path();
    QStringList folders{root + '/' + package, root + '/' + package.section('/', 1), root, root + "/lib"};
    for (const QFileInfo& python : QDir(root + "/lib").entryInfoList({"python3*"}, QDir::Dirs))
        for (const char* packages : {"/site-packages/", "/dist-packages/"})
            folders.prepend(python.filePath() + packages + package);
    for (const QString& folder : folders)
        if (const QFileInfoList found = QDir(folder).entryInfoList({pattern}, QDir::Files); !found.isEmpty())
            return toPath(found.front().filePath());
    return {};
}

Path onnxRuntimeIn(const Path& installation)
{
    const Path library = findInInstallation(installation, "onnxruntime/capi", "libonnxruntime.so*");
    if (library.empty())
        throw Error(installation, Tr::tr("there is no libonnxruntime.so in it. Name that library, or a Python "
                                         "environment in which onnxruntime is installed."));
    return library;
}

JudgeReport askJudge(const QString& judge, const Model& model, const QStringList& arguments, const Path& installation,
                     const Task& task)
{
    const QTemporaryDir folder;
    const QString script = QStringLiteral("ask_%1.py").arg(judge);
    if (!QFile::copy(":/judges/" + script, folder.filePath(script)))
        throw cannotWrite(toPath(QDir::tempPath()), folder.errorString());
    saveModel(model, toPath(folder.filePath("model.onnx")), {}, task.quiet());

    QProcess process;
    usePython(process, installation);
    process.setArguments(QStringList{script, "model.onnx", "answer.json"} + arguments);
    process.setWorkingDirectory(folder.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start();
    if (!process.waitForStarted())
        throw Error(toPath(process.program()), Tr::tr("it cannot be started as Python: %1").arg(process.errorString()));
    // Its destructor ends the process.
    while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning)
        task.throwIfStopped();

    JudgeReport report{.log = QString::fromUtf8(process.readAll())};
    if (const Path answer = toPath(folder.filePath("answer.json")); exists(answer))
        report.answer = JsonReader::open(answer).value().toObject();
    if (report.answer.contains("missing"))
        throw Error(toPath(process.program()),
                    Tr::tr("this Python cannot import the runtime. Install it with “pip install %1”, or name an "
                           "environment that has it as your runtime. %2")
                        .arg(report.answer["missing"].toString(), report.answer["reason"].toString()));
    if (!report.answer.contains("runtime"))
        throw Error(toPath(process.program()),
                    Tr::tr("it gave no answer. %1").arg(report.log.trimmed().section('\n', -1).right(300)));
    if (!report.answer.contains("failure"))
        report.answer["failure"] = Tr::tr("It crashed.");
    return report;
}

} // namespace qs
