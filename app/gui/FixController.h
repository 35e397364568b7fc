#pragma once

#include "app/gui/Controller.h"

namespace qs {

/// Acts on findings: applies fixes as undo steps, and has the real runtime check the verdicts.
class FixController : public Controller {
    Q_OBJECT

public:
    using Controller::Controller;

    /// Without a kind, every fix that helps.
    void fix(std::optional<FixKind> kind);
    void verify();
    /// Asks for the user's own installation of the target's runtime.
    void chooseRuntime();
    void importBuildLog();

private:
    using Sizes = std::map<std::string, std::int64_t>;

    void verifyWith(const VerifyOptions& options);
    /// Absent when the user cancels.
    std::optional<Sizes> askForDimensions();

    Job* m_verifying = addJob();
};

} // namespace qs
