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
    connect(&document(), &Document::modelChanged, this, &TuneController::forget);
    connect(&document(), &Document::outcomeChanged, this, [this] {
        if (document().target() != m_target || document().data() != m_data)
            forget();
        m_pane->setRecipe(document().recipe());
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

void TuneController::forget()
{
    job().cancel();
    m_curve.clear();
    m_pane->setResult({});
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
    const Recipe start = std::ranges::contains(m_curve, before) ? m_curve.front() : before;
    job().start(
        tr("Tuning"),
        [workspace = document().workspace(), start, goal = m_pane->goal(),
         device = m_pane->deviceName()](const Task& task) mutable {
            if (!device.isEmpty())
                goal.device = findDevice(device);
            workspace.setRecipe(start);
            auto result = std::make_shared<const TuneResult>(workspace.tune(goal, task));
            return std::pair(workspace, result);
        },
        [this, before](const std::pair<Workspace, std::shared_ptr<const TuneResult>>& tuned) {
            const auto& [workspace, result] = tuned;
            // With them, the recipe of each point gives the model that was measured there.
            document().takeStatistics(workspace);
            m_curve.clear();
            std::ranges::transform(result->curve, std::back_inserter(m_curve), &TunePoint::recipe);
            m_pane->setResult(result);
            if (document().recipe() == before)
                document().setRecipe(m_curve.at(result->chosen), tr("Tune"));
            m_pane->setRecipe(document().recipe());
        });
}

} // namespace qs
