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

/// How the window answers: progress and Cancel in the status bar, and messages that float over the central pane.
class Feedback : public QObject {
    Q_OBJECT

public:
    /// The window must have its central widget.
    explicit Feedback(QMainWindow* window);

    /// Shows the progress, warnings and failures of every Job below `owner`.
    void watchJobsOf(const QObject* owner);
    bool isBusy() const;
    /// Stops the work whose progress is on show.
    void cancel();

    /// These two go away by themselves, and never cover a warning.
    void inform(const QString& text, const QString& button = {}, std::function<void()> action = {});
    void succeed(const QString& text, const QString& button = {}, std::function<void()> action = {});
    void warn(const QString& text);
    void fail(const QString& text);
    /// For the start of something new that the user asked for.
    void dismiss();
    void showHistory();
    /// Keeps the message above a page that has just come to the front.
    void raise() { m_banner->raise(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPassing(Banner::Kind kind, const QString& text, const QString& button, std::function<void()> action);
    void show(Banner::Kind kind, const QString& text, const QString& button = {}, std::function<void()> action = {});
    void place();
    void record(Banner::Kind kind, const QString& text);
    void updateRunning(Job* job);
    void showProgress(const Job& job, const Progress& progress);

    QMainWindow* m_window;
    Banner* m_banner;
    QTimer* m_expiry;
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
