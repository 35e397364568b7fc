#pragma once

#include <QWidget>

#include <array>

namespace qs {

class StepButton;

enum class WorkflowStep { Open, Data, Calibrate, Tune, Profile, Export };

/// The path from Open to Export: one button for each step, with where it stands.
class WorkflowBar : public QWidget {
    Q_OBJECT

public:
    enum class State { Waiting, Next, Done, Warning, Failed };

    explicit WorkflowBar(QWidget* parent = nullptr);

    /// The button triggers the action, and is enabled with it.
    void setAction(WorkflowStep step, QAction* action);
    State state(WorkflowStep step) const;
    void setState(WorkflowStep step, State state, const QString& detail);

private:
    std::array<StepButton*, std::size_t(WorkflowStep::Export) + 1> m_buttons{};
};

} // namespace qs
