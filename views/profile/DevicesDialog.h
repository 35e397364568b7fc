#pragma once

#include "core/targets/profile/Device.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace qs {

class Banner;
class Job;

/// Adds, edits, tests and removes the saved devices.
class DevicesDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts on the saved device of that name, or on a new one.
    explicit DevicesDialog(const QString& name, QWidget* parent = nullptr);

    /// The one that was saved, once the dialog is accepted.
    const QString& chosen() const { return m_name; }

private:
    QWidget* makeForm();
    void fill(const QString& name);
    void showDevice(const Device& device);
    Device edited() const;
    /// Puts an Error of `action` in the banner.
    void attempt(const std::function<void()>& action);
    void test();
    void clean();

    std::vector<Device> m_devices;
    /// Empty for a device that is not saved yet.
    QString m_name;
    Job* m_job;
    Banner* m_banner;
    QListWidget* m_list;
    QPushButton* m_remove;
    QLineEdit* m_title = nullptr;
    QLineEdit* m_address = nullptr;
    QLineEdit* m_runtime = nullptr;
    QLineEdit* m_plugin = nullptr;
    QLineEdit* m_runner = nullptr;
    QLineEdit* m_sshConfig = nullptr;
    QPlainTextEdit* m_libraries = nullptr;
    QPlainTextEdit* m_environment = nullptr;
};

/// A field of a few lines, with one entry on each.
QPlainTextEdit* makeListField(const QString& placeholder);
QStringList entriesOf(const QPlainTextEdit& field);

} // namespace qs
