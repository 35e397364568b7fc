// Drives the real window with software rendering and prints its figures as JSON; bench_graph.py runs it.
//     graph-bench MODEL           ends as soon as the first picture is painted
//     graph-bench MODEL frames    then opens every group, pans and zooms

#include "app/gui/MainWindow.h"
#include "app/gui/Menus.h"
#include "core/base/Language.h"
#include "tests/support/Isolation.h"
#include "views/common/Job.h"
#include "views/graph/GraphCanvas.h"
#include "views/graph/GraphView.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>
#include <QWheelEvent>

#include <iostream>

namespace qs {
namespace {

double millisecondsOf(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

/// The longest time for which the event loop did not get to a timer.
class StallMeter {
public:
    StallMeter()
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            m_longest = std::max(m_longest, m_sinceTick.isValid() ? millisecondsOf(m_sinceTick) : 0);
            m_sinceTick.start();
        });
        m_timer.start(2);
    }

    double take() { return std::exchange(m_longest, 0); }

private:
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    double m_longest = 0;
};

void waitUntil(const std::function<bool()>& isDone)
{
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    while (!isDone()) {
        if (deadline.hasExpired())
            throw std::runtime_error("The window did not finish its work.");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// From a wheel event until the window has been repainted.
double frame(GraphCanvas& canvas, int angle, Qt::KeyboardModifiers modifiers)
{
    QElapsedTimer timer;
    timer.start();
    const QPoint centre = canvas.rect().center();
    QWheelEvent event(centre, canvas.mapToGlobal(centre), {}, {0, angle}, {}, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&canvas, &event);
    QApplication::sendPostedEvents();
    return millisecondsOf(timer);
}

QJsonObject summarize(std::vector<double> times)
{
    std::ranges::sort(times);
    return {{"median", times[times.size() / 2]}, {"max", times.back()}};
}

QJsonObject measureFrames(GraphCanvas& canvas)
{
    const QRectF bounds = canvas.state()->scene()->bounds;
    const auto start = [&](double zoom) {
        canvas.setView({bounds.center().x(), bounds.height() / 4}, canvas.rect().center(), zoom);
        QApplication::processEvents();
    };
    QJsonObject figures;
    for (const double zoom : {1.0, 0.56, 0.25, 0.02}) {
        start(zoom);
        std::vector<double> times(80);
        std::ranges::generate(times, [&, step = 0]() mutable { return frame(canvas, step++ < 40 ? -60 : 60, {}); });
        figures[QString("pan at %1%").arg(zoom * 100)] = summarize(times);
    }
    start(2);
    std::vector<double> times(100);
    std::ranges::generate(times, [&] { return frame(canvas, -30, Qt::ControlModifier); });
    figures["zoom from 200% to 2%"] = summarize(times);
    return figures;
}

QJsonObject run(const Path& model, bool withFrames)
{
    restoreTheme();
    auto* window = new MainWindow;
    window->resize(1920, 1080);
    window->open(model);
    window->show();
    StallMeter stalls;
    // The comparison has two views of its own, which stay empty.
    GraphView* view = nullptr;
    waitUntil([&] {
        for (GraphView* candidate : window->findChildren<GraphView*>())
            view = candidate->canvas()->state()->scene() ? candidate : view;
        return view != nullptr;
    });
    view->canvas()->repaint();
    QJsonObject figures{{"nodes", (*view->canvas()->state()->outline())[rootItem].nodes},
                        {"zoom", view->canvas()->zoom()}};
    if (!withFrames)
        return figures;

    const auto isIdle = [&] {
        return view->isReady() && std::ranges::none_of(window->findChildren<Job*>(), &Job::isRunning);
    };
    waitUntil(isIdle);
    figures["stall_opening"] = stalls.take();
    view->action(GraphView::Action::OpenAll)->trigger();
    waitUntil(isIdle);
    figures["stall_unfolding"] = stalls.take();
    figures["frames"] = measureFrames(*view->canvas());
    return figures;
}

} // namespace
} // namespace qs

int main(int argc, char** argv)
{
    if (argc < 2) {
        std::cerr << "Usage: graph-bench MODEL [frames]\n";
        return 2;
    }
    QTemporaryDir home;
    qs::test::isolateIn(home);
    const QApplication application(argc, argv);
    qs::useLanguage(QLocale());
    std::cout << QJsonDocument(qs::run(argv[1], argc > 2)).toJson().toStdString() << std::flush;
    home.remove();
    // Leaving in order would add the work still running in the background to the time to the first picture.
    std::_Exit(0);
}
