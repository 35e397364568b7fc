#pragma once

#include "core/base/Task.h"

#include <QObject>

#include <memory>

namespace qs {

/// Runs one piece of work at a time off the GUI thread. The newest request wins: starting again stops the work
/// before it, whose result is dropped. So does destroying the Job. Signals and `done` arrive on the GUI thread.
/// The window shows the progress, warnings and a Cancel for every titled Job that its panes have from the start.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// `work(const Task&)` must own all that it reads, never `this`; `done` takes its result.
    /// Work with an empty `title` stays out of the status bar.
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done)
    {
        launch(title, [work = std::move(work), done = std::move(done)](const Task& task) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(task))>(work(task));
            return [result, done = std::move(done)]() mutable { done(std::move(*result)); };
        });
    }

    /// Returns at once; the work ends at its next check of the task.
    void cancel();
    /// The same without the cancelled() signal, for work that has become pointless.
    void abandon();
    bool isRunning() const { return m_request != nullptr; }
    const QString& title() const { return m_title; }

    /// Lets go of a large value off the GUI thread, where freeing it would be felt.
    static void discard(std::shared_ptr<const void> value);
    /// Blocks until all work has ended, that of cancelled and destroyed Jobs too. For leaving the program.
    static void waitForAll();

signals:
    void runningChanged(bool running);
    void progressed(const qs::Progress& progress);
    void warned(const QString& message);
    /// The work threw. Not emitted for a cancellation.
    void failed(const QString& message);
    void cancelled();

private:
    using Delivery = std::function<void()>;
    struct Request;

    void launch(const QString& title, std::function<Delivery(const Task&)> work);
    void detach();

    QString m_title;
    std::shared_ptr<Request> m_request;
};

} // namespace qs
