// Uses the real window on one model. For each step it prints, as JSON, how long the answer took and the longest
// time for which the GUI thread did not return to its event loop.

#include "app/gui/HistogramController.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Menus.h"
#include "app/gui/Panes.h"
#include "app/gui/ProfileController.h"
#include "core/base/Language.h"
#include "tests/support/Isolation.h"
#include "views/graph/GraphView.h"
#include "views/inspector/ChoiceFields.h"
#include "views/profile/ProfilePane.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QTimer>
#include <QUndoStack>

#include <iostream>

namespace {

using namespace qs;

QJsonObject measure(const QString& step, const std::function<void()>& act, const std::function<bool()>& isDone)
{
    QElapsedTimer total;
    QElapsedTimer sinceTick;
    double longestStall = 0;
    double answered = 0;
    QEventLoop loop;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longestStall = std::max(longestStall, double(sinceTick.nsecsElapsed()) / 1e6);
        if (answered == 0 && isDone())
            answered = double(total.nsecsElapsed()) / 1e6;
        // The painting that follows the answer counts as a stall too.
        if (answered > 0 && double(total.elapsed()) > answered + 150)
            loop.quit();
        sinceTick.restart();
    });
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.start(2);
    total.start();
    sinceTick.start();
    act();
    loop.exec();
    return {{"step", step}, {"ms", answered}, {"stall_ms", longestStall}};
}

std::vector<std::string> heavyNodes(const Analysis& analysis)
{
    std::vector<std::string> nodes;
    for (const Verdict& verdict : analysis.diagnosis->verdicts)
        if (verdict.macs > 0)
            nodes.push_back(verdict.node);
    return nodes;
}

/// A made-up run in which every node is a kernel, since only its size matters here.
ProfileRunPtr runOf(const Model& model, double msPerNode)
{
    ProfileRun run{.label = QString::number(msPerNode), .pairId = "pair", .rounds = {{1, 2, 3}}};
    for (const Node& node : model.graph.nodes) {
        const std::size_t index = run.kernels.size();
        run.kernels.push_back({.name = node.name, .op = node.op, .ms = msPerNode, .nodes = {node.name}});
        run.nodes.push_back({.name = node.name, .op = node.op, .origin = node.name, .ms = msPerNode, .kernel = index});
        run.timeline.push_back({.kernel = index, .startMs = double(index) * msPerNode, .ms = msPerNode});
    }
    return std::make_shared<const ProfileRun>(std::move(run));
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    test::isolateIn(home);
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::cerr << "Usage: window-bench MODEL\n";
        return 2;
    }
    useLanguage(QLocale::c());
    restoreTheme();

    QJsonArray steps;
    {
        MainWindow window;
        window.resize(1366, 768);
        window.show();
        QApplication::processEvents();
        Document& document = *window.parts().document;
        Panes& panes = *window.parts().panes;
        const QList<Job*> jobs = window.findChildren<Job*>();
        const auto idle = [&] { return std::ranges::none_of(jobs, &Job::isRunning); };
        const auto analyzed = [&] { return document.isAnalyzed() || idle(); };

        steps << measure("open", [&] { window.open(argv[1]); }, idle);
        const std::vector<std::string> nodes =
            document.isAnalyzed() ? heavyNodes(*document.analysis()) : std::vector<std::string>();
        if (nodes.empty()) {
            std::cerr << argv[1] << " did not open, or has no products to edit.\n";
            return 2;
        }
        const std::vector one{nodes[nodes.size() / 2]};
        const auto keepInFloat = [&](const std::vector<std::string>& which) {
            document.setRecipe(withNodeEdit(document.recipe(), which, {Field::Format, {.format = Format::Float}}),
                               "Edit");
        };
        steps << measure("select a node", [&] { document.select({.nodes = one}); }, idle);
        steps << measure("another target", [&] { document.setTarget(Target::load("qnn-htp")); }, analyzed);
        steps << measure("plan", [&] { document.setView(Document::View::Planned); }, idle);
        steps << measure("edit a node", [&] { keepInFloat(one); }, analyzed);
        steps << measure("undo", [&] { document.undoStack()->undo(); }, analyzed);
        steps << measure("show the table", [&] { panes.showResultPane(panes.nodesPane()); }, idle);
        steps << measure("select all layers", [&] { document.select({.nodes = nodes}); }, idle);
        steps << measure("edit all layers", [&] { keepInFloat(nodes); }, analyzed);
        panes.showResultPane(window.parts().histogram->pane());
        const std::string weight = document.model()->node(nodes.front())->input(1);
        steps << measure("plot a weight", [&] { document.select({.tensor = weight}); }, idle);
        panes.showResultPane(window.parts().profiling->pane());
        const std::vector runs{runOf(*document.model()->model(), 0.1), runOf(*document.model()->model(), 0.2)};
        steps << measure("show two runs", [&] { window.findChild<ProfilePane*>()->setRuns(runs); }, idle);
        steps << measure("close", [&] { document.close(); }, idle);
    }
    Job::waitForAll();
    std::cout << QJsonDocument(steps).toJson().toStdString();
}
