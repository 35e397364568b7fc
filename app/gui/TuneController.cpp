#include "app/gui/TuneController.h"

#include "app/gui/CalibrationController.h"
#include "views/tune/TunePane.h"

namespace qs {

TuneController::TuneController(const Context& context, CalibrationController& calibration)
    : Controller(context), m_calibration(calibration), m_pane(new TunePane)
{
    connect(&job(), &Job::runningChanged, m_pane, &TunePane::setRunning);
    connect(m_pane, &TunePane::tuneRequested, this, &TuneController::tune);
    connect(m_pane, &TunePane::recipeChosen, this,
            [this](const Recipe& recipe) { document().setRecipe(recipe, tr("Apply Tuned Mix")); });
    connect(m_pane, &TunePane::nodeSelected, this,
            [this](const std::string& node) { document().select({.nodes = {node}}); });
    connect(&document(), &Document::outcomeChanged, this, [this] {
        if (document().target() != m_target || document().data() != m_data)
            job().cancel();
        follow();
    });
}

QWidget* TuneController::pane() const
{
    return m_pane;
}

void TuneController::suggest(Objective objective)
{
    m_pane->setObjective(objective);
}

void TuneController::follow()
{
    if (std::exchange(m_shown, document().project().tuning) != m_shown)
        m_pane->setResult(m_shown);
    m_pane->setRecipe(document().recipe(), m_shown && !document().workspace().isCurrent(*m_shown));
}

void TuneController::tune()
{
    feedback().dismiss();
    m_calibration.whenDataIsChosen([this] { document().whenPrepared([this] { run(); }); });
}

void TuneController::run()
{
    m_target = document().target();
    m_data = document().data();
    const Recipe before = document().recipe();
    // Tuning leaves the user's choices alone, and those of its own last run must not count as the user's.
    const Recipe start = m_shown && std::ranges::contains(m_shown->curve, before, &TunePoint::recipe)
                             ? m_shown->curve.front().recipe
                             : before;
    job().start(
        tr("Tuning"),
        [workspace = document().workspace(), start, goal = m_pane->goal(),
         device = m_pane->deviceName()](const Task& task) mutable {
            if (!device.isEmpty())
                goal.device = findDevice(device);
            workspace.setRecipe(start);
            workspace.tune(goal, task);
            return workspace;
        },
        [this, before](const Workspace& workspace) {
            // With them, the recipe of each point gives the model that was measured there.
            document().takeStatistics(workspace);
            document().edit([&](Workspace& own) { own.setTuning(workspace.project().tuning); });
            if (document().recipe() == before)
                document().setRecipe(workspace.project().recipe, tr("Tune"));
            follow();
        });
}

} // namespace qs
