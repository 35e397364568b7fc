#pragma once

#include "core/base/Task.h"
#include "views/common/Banner.h"

#include <QObject>
#include <QPointer>

class QMainWindow;
class QProgressBar;
class QPushButton;
class QTimer;

namespace qs {

class ElidedLabel;
class Job;

/// How the window answers: progress and Cancel in the status bar, and messages in a bar below the central pane.
class Feedback : public QObject {
    Q_OBJECT

public:
    /// The window must have its central widget, with a layout that the bar is added to.
    explicit Feedback(QMainWindow* window);

    /// Shows the progress, warnings and failures of every Job below `owner`.
    void watchJobsOf(const QObject* owner);
    bool isBusy() const;
    /// Stops the work whose progress is on show.
    void cancel();

    /// A message stays until the next one. These two take the place of a warning only if they offer an action.
    void inform(const QString& text, const QString& button = {}, std::function<void()> action = {});
    void succeed(const QString& text, const QString& button = {}, std::function<void()> action = {});
    void warn(const QString& text);
    void fail(const QString& text);
    /// For the start of something new that the user asked for.
    void dismiss();
    void showHistory();
    /// Also clears the history, for another model.
    void forget();

private:
    void showPassing(Banner::Kind kind, const QString& text, const QString& button, std::function<void()> action);
    void show(Banner::Kind kind, const QString& text, const QString& button = {}, std::function<void()> action = {});
    void record(Banner::Kind kind, const QString& text);
    void updateRunning(Job* job);
    void showProgress(const Job& job, const Progress& progress);

    QMainWindow* m_window;
    Banner* m_banner;
    ElidedLabel* m_status;
    QPushButton* m_historyButton;
    QWidget* m_progressArea;
    ElidedLabel* m_stage;
    QProgressBar* m_progress;
    QTimer* m_progressDelay;
    /// The last one is on show.
    QList<QPointer<Job>> m_running;
    std::vector<std::pair<Banner::Kind, QString>> m_history;
    int m_warningsOnShow = 0;
};

} // namespace qs
