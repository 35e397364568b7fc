#include "app/gui/WorkflowStates.h"

#include "app/gui/AccuracyController.h"
#include "app/gui/CheckController.h"
#include "app/gui/ExportController.h"
#include "app/gui/WorkflowBar.h"
#include "core/present/samples/ScoreTexts.h"
#include "core/run/calibrate/Statistics.h"

#include <QDir>

namespace qs {
namespace {

/// Short enough for a step's button.
QString stepTextOf(const Check& check)
{
    switch (check.findings.front().kind) {
    case CheckFinding::Kind::Rejected: return titleOf(Status::Rejected);
    case CheckFinding::Kind::Unsafe: return titleOf(Status::Unsafe);
    case CheckFinding::Kind::Slower: return WorkflowBar::tr("Slower");
    case CheckFinding::Kind::HardlySmaller: return WorkflowBar::tr("Hardly smaller");
    default: return titleOf(check.verdict);
    }
}

/// Empty where there is no figure that is short enough.
QString stepTextOf(const AccuracyController& accuracy)
{
    if (const MeasurementPtr& measured = accuracy.current())
        if (const auto& score = measured->comparison.score;
            score && (score->labelled || measured->comparison.task != TaskKind::Signal))
            return score->isCost     ? WorkflowBar::tr("%1 %2").arg(score->title, formatValue(score->quantized))
                   : score->labelled ? WorkflowBar::tr("%1 %2").arg(score->title, scoreFigure(*score))
                                     : WorkflowBar::tr("%1 as float").arg(scoreFigure(*score));
    const std::optional<double> sqnr = accuracy.sqnr();
    return sqnr ? WorkflowBar::tr("SQNR %1").arg(formatDecibels(*sqnr)) : QString();
}

void update(const Parts& parts)
{
    using enum WorkflowBar::State;
    const Document& document = *parts.document;
    WorkflowBar& bar = *parts.workflow;
    const bool open = document.isOpen();
    const StatisticsPtr statistics = document.statistics();
    const AnalysisPtr& analysis = document.analysis();
    const bool planning = open && document.view() == Document::View::Planned;
    const bool dataFree =
        open && !statistics && (!planning || (analysis && analysis->plan && analysis->plan->calibrated));
    const bool needsCalibration = planning && !statistics && !dataFree;

    bar.setState(WorkflowStep::Open, open ? Done : Next,
                 open ? pathText(document.model()->model()->path().filename()) : WorkflowBar::tr("An ONNX model"));
    if (const auto& data = document.data())
        bar.setState(WorkflowStep::Data, Done, QDir(pathText(data->path)).dirName());
    else
        bar.setState(WorkflowStep::Data, needsCalibration ? Next : Waiting,
                     dataFree || statistics ? WorkflowBar::tr("Optional") : WorkflowBar::tr("Choose samples"));
    if (statistics)
        bar.setState(WorkflowStep::Calibrate, Done,
                     statistics->samples.empty()
                         ? WorkflowBar::tr("Imported ranges")
                         : WorkflowBar::tr("%Ln sample(s)", nullptr, int(statistics->samples.size())));
    else
        bar.setState(WorkflowStep::Calibrate, needsCalibration && document.data() ? Next : Waiting,
                     dataFree ? WorkflowBar::tr("Not needed") : WorkflowBar::tr("Find the ranges"));

    const auto overrides = int(document.recipe().nodes.size() + document.recipe().tensors.size());
    const QString measured = stepTextOf(*parts.accuracy);
    bar.setState(WorkflowStep::Tune, overrides > 0 ? Done : Waiting,
                 !measured.isEmpty() ? measured
                 : overrides > 0     ? WorkflowBar::tr("%Ln override(s)", nullptr, overrides)
                                     : WorkflowBar::tr("Optional"));
    const auto runs = int(document.runs().size());
    bar.setState(WorkflowStep::Profile, runs > 0 ? Done : Waiting,
                 runs > 0 ? WorkflowBar::tr("%Ln run(s)", nullptr, runs) : WorkflowBar::tr("Optional"));
    const Path& exported = parts.exporting->exported();
    const CheckPtr& check = parts.checking->current();
    if (check && !check->isClean())
        bar.setState(WorkflowStep::Export, check->isFatal() ? Failed : Warning, stepTextOf(*check));
    else if (check)
        bar.setState(WorkflowStep::Export, exported.empty() ? Next : Done,
                     exported.empty() ? headlineOf(*check) : pathText(exported.filename()));
    else if (!exported.empty())
        bar.setState(WorkflowStep::Export, Warning, titleOf(Quality::Unmeasured));
    else if (const int rejected = analysis ? int(analysis->diagnosis->summary.count(Status::Rejected)) : 0;
             rejected > 0)
        bar.setState(WorkflowStep::Export, Waiting, WorkflowBar::tr("%Ln node(s) rejected", nullptr, rejected));
    else
        bar.setState(WorkflowStep::Export, (planning ? !needsCalibration : !document.fixes().empty()) ? Next : Waiting,
                     WorkflowBar::tr("Not checked yet"));
}

} // namespace

void followWorkflow(const Parts& parts)
{
    const auto refresh = [parts] { update(parts); };
    for (const auto signal :
         {&Document::savedStateChanged, &Document::dataChanged, &Document::choicesChanged, &Document::analysisChanged})
        QObject::connect(parts.document, signal, parts.workflow, refresh);
    QObject::connect(parts.exporting, &ExportController::exportedChanged, parts.workflow, refresh);
    QObject::connect(parts.checking, &CheckController::changed, parts.workflow, refresh);
    QObject::connect(parts.accuracy, &AccuracyController::measuredChanged, parts.workflow, refresh);
    refresh();
}

} // namespace qs
