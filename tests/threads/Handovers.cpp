// ThreadSanitizer cannot see the locks inside Qt and TBB, and would take all that they hand from thread to thread for a
// race. These definitions come before the libraries' own, and tell it of just the order that each call promises.
#include "core/base/Parallel.h"
#include "tests/support/TestMain.h"

#include <QGuiApplication>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

#include <future>

namespace {

char postedEvents;
char finishedWork;

/// The library's definition of the function that `ours` is.
template <typename Function>
Function* hiddenBy(const void* ours)
{
    Dl_info symbol{};
    dladdr(ours, &symbol);
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol.dli_sname));
}

[[gnu::noinline]] const void* here()
{
    return __builtin_return_address(0);
}

class Application final : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(&postedEvents);
        return QGuiApplication::notify(receiver, event);
    }
};

class Handover final : public QRunnable {
public:
    explicit Handover(QRunnable* work) : m_work(work) {}

    void run() override
    {
        __tsan_acquire(this);
        m_work->run();
        delete m_work;
        __tsan_release(&finishedWork);
    }

private:
    QRunnable* m_work;
};

} // namespace

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   qsizetype count, const void* const* values, const char* const* names,
                                   const QtPrivate::QMetaTypeInterface* const* types)
{
    using Invoke = bool(QObject*, decltype(slot), Qt::ConnectionType, qsizetype, decltype(values), decltype(names),
                        decltype(types));
    __tsan_release(&postedEvents);
    return hiddenBy<Invoke>(here())(object, slot, type, count, values, names, types);
}

void QThreadPool::start(QRunnable* runnable, int priority)
{
    auto* handover = new Handover(runnable);
    __tsan_release(handover);
    hiddenBy<void(QThreadPool*, QRunnable*, int)>(here())(this, handover, priority);
}

bool QThreadPool::waitForDone(QDeadlineTimer deadline)
{
    const bool done = hiddenBy<bool(QThreadPool*, QDeadlineTimer)>(here())(this, deadline);
    __tsan_acquire(&finishedWork);
    return done;
}

int qs::coreCount()
{
    return 4;
}

void qs::parallelFor(std::size_t count, const std::function<void(std::size_t)>& body)
{
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads(std::min<std::size_t>(count, coreCount()));
    for (auto& thread : threads)
        thread = std::async(std::launch::async, [&] {
            for (std::size_t index = 0; (index = next.fetch_add(1, std::memory_order_relaxed)) < count;)
                body(index);
        });
    for (auto& thread : threads)
        thread.get();
}

void qs::parallelInvoke(const std::function<void()>& first, const std::function<void()>& second)
{
    parallelFor(2, [&](std::size_t index) { index == 0 ? first() : second(); });
}

// NOLINTNEXTLINE(readability-identifier-naming): the sanitizer looks for this name
extern "C" const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libonnxruntime.so\n";
}

int main(int argc, char** argv)
{
    return qs::test::runTests<Application>(argc, argv);
}
