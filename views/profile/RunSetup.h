#pragma once

#include "core/targets/profile/Profiler.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace qs {

/// What to run, where and how, with the Run button.
class RunSetup : public QWidget {
    Q_OBJECT

public:
    enum class Subject { FloatAndQuantized, Opened, Quantized, TwoRecipes, OtherFile, Offload, Option };

    struct Available {
        bool model = false;
        bool quantized = false;
        /// A recipe that was profiled before the current one.
        bool earlierRecipe = false;
    };

    explicit RunSetup(QWidget* parent = nullptr);

    void setAvailable(Available available);
    /// Chooses the target's provider for a device, unless the user has chosen one.
    void setTarget(const Target& target);
    void setRunning(bool running);

    Subject subject() const;
    /// A name for findDevice.
    QString device() const;
    /// Without the device.
    ProfileSettings settings() const;
    const RuntimeOptions& options() const { return m_options; }

signals:
    void runClicked();

private:
    void fillDevices(const QString& chosen);
    void fillSubjects();
    void suggestProvider();
    void editDevices(const QString& name);
    void editOptions();
    std::string provider() const;

    QComboBox* m_device;
    QComboBox* m_provider;
    QComboBox* m_subject;
    QPushButton* m_run;
    Available m_available;
    ProfileSettings m_settings;
    RuntimeOptions m_options;
    bool m_hasChosenProvider = false;
    std::optional<Subject> m_chosenSubject;
};

} // namespace qs
