// A cache on the device. Each set of files lies in a folder that is named after its digest, and only the most recently
// used folders are kept. An upload is written under another name and renamed when it is whole, so a cut link leaves
// nothing that a later run would trust.
#include "core/targets/profile/DeviceFolder.h"

#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/graph/onnx/ModelFile.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSysInfo>

namespace qs {
namespace {

constexpr int keptModels = 6;
constexpr int keptPrograms = 2;
constexpr qint64 chunkBytes = 1 << 20;

// Each is a Script: see there for what it may hold.
const QString findFolder =
    R"(arg d; case $d in "/~"|"/~/"*) d=$HOME${d#"/~"};; "") d=${XDG_CACHE_HOME:-$HOME/.cache};; esac; )"
    R"(d=${d%/}/quantscope; )";

const QString probeScript =
    findFolder +
    R"sh(mkdir -p "$d/device" || exit 1; say "$d/device"; )sh"
    R"sh(if [ -e /system/bin/linker64 ]; then say Android; else say "$(uname -s)"; fi; say "$(uname -m)"; )sh"
    R"sh(for p in "$HOME/.local" /usr/local /usr; do )sh"
    R"sh(for f in "$p"/lib/python3*/*-packages/onnxruntime/capi/libonnxruntime.so*; do )sh"
    R"sh([ -f "$f" ] && say "$f"; done; done; true)sh";

const QString eraseScript = findFolder + R"(rm -rf "$d/device" || exit 1; rmdir "$d" 2>/dev/null; true)";

const QString shelveScript =
    R"(arg shelf; arg id; arg first; mkdir -p "$shelf/$id" && cd "$shelf" && touch "$id" || exit 1; )"
    R"(ls -t | tail -n "+$first" | while IFS= read -r old; do [ "$old" = "$id" ] || rm -rf "./$old"; done; )"
    R"(cd "$id" && for f in *; do say "$f"; done)";

// A cut link looks like the end of the input, so only the size shows that the file is whole.
const QString uploadScript =
    R"(arg f; arg size; t=$f.part$$; cat >"$t" && [ $(wc -c <"$t") -eq "$size" ] && chmod 755 "$t" && )"
    R"(mv "$t" "$f" || { rm -f "$t"; exit 1; })";

const QString discardScript = R"(arg d; rm -rf "$d")";

QString parentFolder(const Link& link)
{
    const DeviceAddress& address = link.device().address;
    return address.kind == DeviceAddress::Kind::Adb && address.folder.isEmpty() ? "/data/local/tmp" : address.folder;
}

QString remoteFolderOf(const QString& path)
{
    return path.contains('/') ? path.section('/', 0, -2) : QString();
}

/// The library that this program itself runs on.
QString hostRuntime()
{
    return pathText(os::libraryDefining("OrtGetApiBase"));
}

Path bundledRunner(const Link& link, const QString& platform)
{
    const QString host = "linux-" + QSysInfo::buildCpuArchitecture().replace("arm64", "aarch64");
    const bool isHost = link.device().isLocal() || platform == host;
    Path runner = siblingProgram(isHost ? "quantscope-runner" : "quantscope-runner-" + platform.toStdString());
    if (!QFile::exists(pathText(runner)))
        link.fail(Tr::tr("there is no runner for %1 at %2. Build one from app/runner, as the manual's page on devices "
                         "shows, and put it there or name it in the device's settings.")
                      .arg(platform, pathText(runner)));
    return runner;
}

void forEachChunk(const Path& path, const std::function<void(const QByteArray&, qint64 done, qint64 size)>& use)
{
    QFile file;
    openToRead(file, path);
    for (QByteArray chunk; !(chunk = file.read(chunkBytes)).isEmpty();)
        use(chunk, file.pos(), file.size());
}

QString digestOf(const std::vector<Path>& files, const Task& task)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    for (const Path& file : files) {
        hash.addData(file.filename().native());
        forEachChunk(file, [&](const QByteArray& chunk, qint64, qint64) {
            task.throwIfStopped();
            hash.addData(chunk);
        });
    }
    return hash.result().toHex();
}

} // namespace

DeviceFolder::DeviceFolder(Link& link) : m_link(link), m_staging(QDir::tempPath() + "/quantscope-XXXXXX")
{
    if (!m_staging.isValid())
        throw cannotWrite(toPath(QDir::tempPath()), m_staging.errorString());
    const Device& device = link.device();
    link.task().report(Tr::tr("Connecting to %1").arg(device.title()));
    const QStringList facts = link.run(probeScript, {device.isLocal() ? m_staging.path() : parentFolder(link)});
    if (facts.size() < 3)
        link.fail(Tr::tr("its shell gave no answer. The account must be able to run commands with sh."));
    m_path = facts[0];
    m_system = facts[1] + ' ' + facts[2];
    m_pythonRuntimes = facts.mid(3);

    const Path runner =
        device.runner.empty() ? bundledRunner(link, m_system.toLower().replace(' ', '-')) : device.runner;
    requireFile(runner);
    m_runner = device.isLocal() ? pathText(absolute(runner))
                                : copy("runners", {runner}, keptPrograms) + '/' + pathText(runner.filename());
    if (!device.libraries.empty())
        m_libraries = copy("libraries", device.libraries, keptPrograms);
}

void DeviceFolder::erase(Link& link)
{
    if (!link.device().isLocal())
        link.run(eraseScript, {parentFolder(link)});
}

QString DeviceFolder::locate(const QString& library) const
{
    const auto isIt = [&](const Path& file) { return pathText(file.filename()) == library; };
    return std::ranges::any_of(m_link.device().libraries, isIt) ? m_libraries + '/' + library : library;
}

QString DeviceFolder::libraryPath() const
{
    QStringList folders{m_libraries, remoteFolderOf(m_link.device().plugin), remoteFolderOf(m_link.device().runtime)};
    folders.removeAll(QString());
    return folders.join(':');
}

QStringList DeviceFolder::runtimes() const
{
    const Device& device = m_link.device();
    if (!device.runtime.isEmpty())
        return {locate(device.runtime)};
    for (const Path& library : device.libraries)
        if (library.filename().native().starts_with("libonnxruntime.so"))
            return {locate(pathText(library.filename()))};
    if (device.isLocal())
        return {hostRuntime()};
    return QStringList{"libonnxruntime.so", "libonnxruntime.so.1"} + m_pythonRuntimes;
}

QString DeviceFolder::deploy(const Model& model)
{
    // Written anew rather than copied, so that every node has the name by which its time is reported.
    const QString folder = m_staging.filePath(QString::number(m_staged++));
    QDir().mkpath(folder);
    const Path file = toPath(folder) / "model.onnx";
    SaveOptions options;
    if (model.sourceFiles.size() > 1)
        options.externalDataAbove = 0;
    saveModel(model, file, options, m_link.task());
    if (m_link.device().isLocal())
        return pathText(file);

    std::vector<Path> files;
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Name))
        files.push_back(toPath(folder) / toPath(name));
    const QString destination = copy("models", files, keptModels);
    QDir(folder).removeRecursively();
    return destination + '/' + pathText(file.filename());
}

void DeviceFolder::discard(const QString& modelPath)
{
    m_link.run(discardScript, {remoteFolderOf(modelPath)});
}

QString DeviceFolder::copy(const QString& shelf, const std::vector<Path>& files, int kept)
{
    const QString id = digestOf(files, m_link.task());
    const QString folder = m_path + '/' + shelf + '/' + id;
    const QStringList present = m_link.run(shelveScript, {remoteFolderOf(folder), id, QString::number(kept + 1)});
    for (const Path& file : files)
        if (const QString name = pathText(file.filename()); !present.contains(name))
            upload(file, folder + '/' + name);
    return folder;
}

void DeviceFolder::upload(const Path& file, const QString& destination)
{
    const QString stage = Tr::tr("Copying %1 to %2").arg(pathText(file.filename()), m_link.device().title());
    Script script(m_link, uploadScript, {destination, QString::number(file_size(file))});
    forEachChunk(file, [&](const QByteArray& chunk, qint64 done, qint64 size) {
        script.write(chunk);
        m_link.task().report(stage, done, size);
    });
    script.finish();
}

} // namespace qs
