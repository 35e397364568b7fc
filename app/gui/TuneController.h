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
    /// Shows the project's curve, and whether it still holds.
    void follow();

    CalibrationController& m_calibration;
    TunePane* m_pane;
    /// What the search under way is for.
    Target m_target;
    std::optional<DataSource> m_data;
    std::shared_ptr<const TuneResult> m_shown;
};

} // namespace qs
