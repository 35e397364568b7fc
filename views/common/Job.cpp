#include "views/common/Job.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <chrono>
#include <mutex>

namespace qs {
namespace {

QThreadPool& workers()
{
    // Work that was abandoned may take a while to notice, and must not make newer work queue behind it.
    constexpr int maxThreads = 32;
    static QThreadPool pool;
    pool.setMaxThreadCount(maxThreads);
    return pool;
}

} // namespace

struct Job::Request : std::enable_shared_from_this<Request> {
    std::stop_source stop;
    /// Null once the request is abandoned. Only the GUI thread touches it.
    Job* job = nullptr;

    std::mutex progressLock;
    QString lastStage;
    std::chrono::steady_clock::time_point lastReport;

    void post(std::function<void(Job&)> deliver)
    {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [self = shared_from_this(), deliver = std::move(deliver)] {
                if (self->job)
                    deliver(*self->job);
            },
            Qt::QueuedConnection);
    }

    bool isWorthShowing(const Progress& progress)
    {
        using namespace std::chrono_literals;
        const std::scoped_lock lock(progressLock);
        const auto now = std::chrono::steady_clock::now();
        if (progress.stage == lastStage && now - lastReport < 40ms)
            return false;
        lastStage = progress.stage;
        lastReport = now;
        return true;
    }

    void finish(std::function<void(Job&)> outcome)
    {
        post([outcome = std::move(outcome)](Job& owner) {
            owner.detach();
            emit owner.runningChanged(false);
            outcome(owner);
        });
    }

    void run(const std::function<Delivery(const Task&)>& work)
    {
        const Task task{
            .stop = stop.get_token(),
            .onProgress =
                [this](const Progress& progress) {
                    if (isWorthShowing(progress))
                        post([progress](Job& owner) { emit owner.progressed(progress); });
                },
            .onWarning = [this](const QString& text) { post([text](Job& owner) { emit owner.warned(text); }); },
        };
        const auto fail = [this](const QString& text) { finish([text](Job& owner) { emit owner.failed(text); }); };
        try {
            task.throwIfStopped();
            finish([delivery = work(task)](Job&) { delivery(); });
        } catch (const Cancelled&) {
            finish([](Job& owner) { emit owner.cancelled(); });
        } catch (const std::bad_alloc&) {
            fail(Job::tr("There is not enough memory for this."));
        } catch (const std::exception& error) {
            fail(toError(error).message());
        }
    }
};

Job::Job(QObject* parent) : QObject(parent) {}

Job::~Job()
{
    detach();
}

void Job::launch(const QString& title, std::function<Delivery(const Task&)> work)
{
    detach();
    m_title = title;
    m_request = std::make_shared<Request>();
    m_request->job = this;
    workers().start([request = m_request, work = std::move(work)] { request->run(work); });
    emit runningChanged(true);
}

void Job::detach()
{
    if (const auto request = std::exchange(m_request, nullptr)) {
        request->job = nullptr;
        request->stop.request_stop();
    }
}

void Job::abandon()
{
    if (!isRunning())
        return;
    detach();
    emit runningChanged(false);
}

void Job::cancel()
{
    if (!isRunning())
        return;
    abandon();
    emit cancelled();
}

void Job::discard(std::shared_ptr<const void> value)
{
    if (value)
        workers().start([held = std::move(value)] {});
}

void Job::waitForAll()
{
    workers().waitForDone();
}

} // namespace qs
