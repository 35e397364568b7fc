#pragma once

#include "app/gui/Controller.h"
#include "core/present/diff/Cut.h"

namespace qs {

class CalibrationController;

/// Exports selected nodes as a model of their own: as the file has them, or quantized as planned.
class CutController : public Controller {
    Q_OBJECT
public:
    CutController(const Context& context, CalibrationController& calibration);

    /// The outline may also be that of the other model of a diff, which has no plan.
    void exportSelection(const OutlinePtr& outline, const std::vector<std::string>& nodes);

private:
    struct Wishes {
        bool planned = false;
        CutWeights weights = CutWeights::Keep;
    };

    std::optional<Wishes> ask(int nodeCount, bool canPlan);
    void write(const std::function<Model(const Task&)>& cut);

    CalibrationController& m_calibration;
};

} // namespace qs
