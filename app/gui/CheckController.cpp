#include "app/gui/CheckController.h"

#include "app/gui/CalibrationController.h"

#include <QSettings>
#include <QTimer>

namespace qs {
namespace {

constexpr auto automaticKey = "checkExports";
/// The plan is timed once the user has stopped editing for this long.
constexpr int pauseMs = 1200;
/// A larger model is not loaded into the runtime unasked.
constexpr std::int64_t largestTimedUnasked = 300'000'000;

} // namespace

CheckController::CheckController(const Context& context, CalibrationController& calibration)
    : Controller(context), m_calibration(calibration), m_pause(new QTimer(this))
{
    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseMs);
    connect(m_pause, &QTimer::timeout, this, &CheckController::timePlan);
    connect(&document(), &Document::outcomeChanged, this, &CheckController::forget);
    connect(&document(), &Document::choicesChanged, this, [this] {
        if (std::exchange(m_view, document().view()) != m_view)
            forget();
    });
    connect(&calibration, &CalibrationController::calibrated, this, [this] {
        if (isAutomatic())
            run(CheckDepth::AccuracyAndSpeed, {});
    });
}

bool CheckController::isAutomatic()
{
    return QSettings().value(automaticKey, true).toBool();
}

void CheckController::setAutomatic(bool isOn)
{
    QSettings().setValue(automaticKey, isOn);
}

Document::View CheckController::exportedView() const
{
    const bool isPlainFloat = !document().model()->isQuantized() && document().fixes().empty();
    return isPlainFloat ? Document::View::Planned : document().view();
}

void CheckController::forget()
{
    job().abandon();
    m_timing->abandon();
    m_check.reset();
    m_planSpeed.reset();
    m_pause->start();
    emit changed();
}

void CheckController::timePlan()
{
    if (!document().isAnalyzed() || !document().analysis()->plan ||
        document().analysis()->sourceBytes > largestTimedUnasked || speed())
        return;
    // Other work would take the cores, and spoil the timing.
    if (feedback().isBusy())
        return m_pause->start();
    m_timing->start(
        {},
        [workspace = document().workspace()](const Task& task) -> std::optional<Speed> {
            try {
                return workspace.timePlan(task.quiet());
            } catch (const Error&) {
                // Nobody asked. The check says why a model does not run.
                return std::nullopt;
            }
        },
        [this](const std::optional<Speed>& speed) {
            m_planSpeed = speed;
            emit changed();
        });
}

void CheckController::check()
{
    feedback().dismiss();
    const auto measure = [this] { run(CheckDepth::AccuracyAndSpeed, {}); };
    exportedView() == Document::View::File ? measure() : m_calibration.whenQuantizable(measure);
}

void CheckController::whenChecked(const std::function<void(const CheckPtr&)>& then)
{
    const auto measure = [this, then] {
        m_check ? then(m_check) : run(isAutomatic() ? CheckDepth::AccuracyAndSpeed : CheckDepth::NoRuns, then);
    };
    exportedView() == Document::View::File ? measure() : m_calibration.whenQuantizable(measure);
}

void CheckController::run(CheckDepth depth, const std::function<void(const CheckPtr&)>& then)
{
    m_timing->abandon();
    job().start(
        tr("Checking the result"),
        [workspace = document().workspace(), view = exportedView(), depth](const Task& task) {
            const CheckPtr check = workspace.check(view, depth, task);
            // The plan on show does not know which layers the data made the quantizer widen.
            const bool hasWidened = view == Document::View::Planned && !workspace.result(task)->widened.empty();
            return std::pair(check, hasWidened ? std::optional(workspace.analyze(view, task)) : std::nullopt);
        },
        [this, depth, then](std::pair<CheckPtr, std::optional<Analysis>> done) {
            auto& [check, analysis] = done;
            if (analysis && document().view() == Document::View::Planned)
                document().setAnalysis(std::move(*analysis));
            if (depth != CheckDepth::NoRuns) {
                m_check = check;
                emit changed();
            }
            if (then)
                then(check);
        });
}

} // namespace qs
