#pragma once

#include "core/base/System.h"

#include <QFile>

#include <set>

/// A file is written in a hidden folder beside its destination, and then takes its place in one step.
namespace qs {

/// A hidden, temporary folder beside a file that is to be written: a rename from it stays within one file system, and
/// the system's temporary folder may be too small for a model.
/// The first one that a process makes in a folder also removes those that dead processes left there.
class StagingFolder {
public:
    explicit StagingFolder(const Path& destination);
    ~StagingFolder();
    StagingFolder(const StagingFolder&) = delete;
    StagingFolder& operator=(const StagingFolder&) = delete;

    const Path& path() const { return m_path; }
    /// While it is pinned, a file outside needs it: it outlives this object and this process, and nobody removes it.
    void pin();
    void unpin();

    /// Removes the staging folders in `place` whose processes have died, but for pinned ones.
    static void removeAbandoned(const Path& place);
    /// The folders in which this process has made staging folders. It allocates nothing, and no other thread can make
    /// one afterwards: it is for a process that is about to end.
    static const std::set<Path>& freezePlaces();

private:
    Path m_destination;
    Path m_path;
    os::FolderLock m_lock;
};

/// A file in a staging folder. Its Errors name the destination, which is what the user knows.
class StagedFile final : public QFile {
public:
    /// It gets the mode of the file that it will replace.
    StagedFile(const StagingFolder& folder, const Path& destination, const char* suffix = "");

    const Path& path() const { return m_path; }
    /// Throws the system's last error unless the step succeeded.
    void require(bool succeeded) const;
    /// Waits for the disk, and throws if any write has failed.
    void sync() const;
    /// Takes the place of the destination.
    void commit() const;
    /// The same, but the file also stays in the staging folder.
    void commitCopy() const;

protected:
    qint64 writeData(const char* data, qint64 size) override;

private:
    Path m_path;
    Path m_destination;
    QString m_fault;
};

} // namespace qs
