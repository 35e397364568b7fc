#pragma once

#include "core/graph/model/Model.h"
#include "core/targets/profile/Link.h"

#include <QTemporaryDir>

namespace qs {

/// QuantScope's folder on a device, with the runner and the libraries in place. Files lie in folders that are named
/// after their contents, so nothing is copied twice. On this computer only libraries are copied, and nothing stays.
class DeviceFolder {
public:
    /// Probes the device and deploys the runner that fits it.
    explicit DeviceFolder(Link& link);

    /// Removes the folder from the device.
    static void erase(Link& link);

    Link& link() const { return m_link; }
    /// "Linux aarch64"
    const QString& system() const { return m_system; }
    const QString& path() const { return m_path; }
    const QString& runner() const { return m_runner; }
    /// For LD_LIBRARY_PATH.
    QString libraryPath() const;
    /// Where ONNX Runtime may be, the likeliest first.
    QStringList runtimes() const;
    QString plugin() const { return locate(m_link.device().plugin); }

    /// Gives the model's path on the device. Only the last few models are kept there.
    QString deploy(const Model& model);
    void discard(const QString& modelPath);

private:
    QString copy(const QString& shelf, const std::vector<Path>& files, int kept);
    void upload(const Path& file, const QString& destination);
    /// A bare file name stands for the copied library of that name.
    QString locate(const QString& library) const;

    Link& m_link;
    QTemporaryDir m_staging;
    int m_staged = 0;
    QString m_system;
    QString m_path;
    QString m_runner;
    QString m_libraries;
    QStringList m_pythonRuntimes;
};

} // namespace qs
