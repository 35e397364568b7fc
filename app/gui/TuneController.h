#pragma once

#include "app/gui/Controller.h"
#include "core/workspace/tune/CostModel.h"

namespace qs {

class CalibrationController;
class TunePane;

/// The Tune step. A point of the curve is applied as ordinary choices for nodes, in one undo step.
class TuneController : public Controller {
    Q_OBJECT

public:
    TuneController(const Context& context, CalibrationController& calibration);

    QWidget* pane() const;
    void tune();
    void suggest(Objective objective);

private:
    void run();
    void forget();

    CalibrationController& m_calibration;
    TunePane* m_pane;
    /// What the result on show, or the search under way, is for.
    Target m_target;
    std::optional<DataSource> m_data;
    /// The recipes of the curve on show, the one that tuning began with first.
    std::vector<Recipe> m_curve;
};

} // namespace qs
