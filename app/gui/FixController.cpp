#include "app/gui/FixController.h"

#include "core/graph/rewrite/Dimensions.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/fix/Fix.h"
#include "views/common/FileDialogs.h"
#include "views/common/Widgets.h"
#include "views/data/PathField.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace qs {
namespace {

struct FixResult {
    Workspace workspace;
    /// One for each fix that was applied.
    QStringList texts;
};

} // namespace

std::optional<FixController::Sizes> FixController::askForDimensions()
{
    std::vector<OpenDimension> dimensions = openDimensions(*document().model()->model());
    std::erase_if(dimensions, std::mem_fn(&OpenDimension::isDerived));
    if (dimensions.empty())
        return Sizes();

    QDialog dialog(window());
    dialog.setWindowTitle(titleOf(FixKind::PinDimensions));
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    form->setSpacing(spacing::normal);
    form->addRow(makeLabel(tr("The model will take only inputs of these sizes.")));
    std::map<std::string, QSpinBox*> boxes;
    for (const OpenDimension& dimension : dimensions) {
        auto* box = boxes[dimension.name] = new QSpinBox;
        box->setRange(1, 1 << 24);
        box->setAccessibleName(qstr(dimension.name));
        form->addRow(makeLabel(tr("%1 (axis %2 of %3)")
                                   .arg(qstr(dimension.name), QString::number(dimension.axis), qstr(dimension.input)),
                               TextStyle::Muted),
                     box);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    Sizes sizes;
    for (const auto& [name, box] : boxes)
        sizes[name] = box->value();
    return sizes;
}

void FixController::fix(std::optional<FixKind> kind)
{
    const AnalysisPtr analysis = document().analysis();
    const bool pins = kind ? kind == FixKind::PinDimensions
                           : analysis && std::ranges::contains(analysis->diagnosis->findings,
                                                               std::optional(FixKind::PinDimensions), &Finding::fix);
    const std::optional<Sizes> dims = pins ? askForDimensions() : Sizes();
    if (!dims)
        return;
    const QString title = kind ? titleOf(*kind) : tr("Fix All");
    feedback().dismiss();
    job().start(
        title,
        [workspace = document().workspace(), kind, dims = *dims](const Task& task) {
            FixResult result{workspace};
            const Fixed fixed = result.workspace.fix({kind ? std::vector{*kind} : std::vector<FixKind>(), dims}, task);
            // That a single fix had nothing to change is said below.
            for (const QString& reason : kind ? QStringList() : fixed.skipped)
                task.warn(reason);
            for (const AppliedFix& applied : fixed.applied)
                result.texts << applied.text;
            result.workspace.lookup(task);
            return result;
        },
        [this, title](const FixResult& result) {
            if (result.texts.empty())
                return feedback().inform(tr("“%1” found nothing to change in this model.").arg(title));
            // The reader stays at the nodes that the finding led to, as far as they are still there.
            std::vector<std::string> selected = document().selection().nodes;
            std::erase_if(selected, [&](const std::string& node) { return !result.workspace.lookup()->node(node); });
            document().applyFixes(result.workspace, title);
            document().select({.nodes = selected});
            feedback().succeed(result.texts.join(' '));
        });
}

void FixController::verify()
{
    if (!document().isAnalyzed())
        return feedback().inform(tr("There are no verdicts to verify yet."));
    feedback().dismiss();
    const Target& target = document().analysis()->target;
    const VerifyOptions options = document().workspace().verifyOptions();
    const auto reason = whyNotVerifiable(target, options);
    if (!reason)
        return verifyWith(options);
    if (const bool lacksMore = whyNotVerifiable(target, {"any"}).has_value(); lacksMore)
        return feedback().inform(*reason);
    feedback().inform(*reason, tr("Choose Your Runtime…"), [this] { chooseRuntime(); });
}

void FixController::chooseRuntime()
{
    QDialog dialog(window());
    dialog.setWindowTitle(tr("Your Own Runtime"));
    auto* path = new PathField(tr("Your runtime"), tr("The built-in ONNX Runtime, or python3"),
                               document().workspace().verifyOptions().installation);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    column->addWidget(
        makeParagraph(tr("Name the library of %1, or a Python environment in which it is installed. It verifies the "
                         "verdicts, and your own ONNX Runtime also checks and profiles the result.")
                          .arg(document().target().title())));
    column->addWidget(path->offeringFiles(tr("Choose a library or Python…"), tr("All files (*)"))
                          ->offeringFolders(tr("Choose an environment…")));
    column->addWidget(buttons);
    dialog.resize(520, dialog.sizeHint().height());
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_verifying->start(
        tr("Opening your runtime"),
        [workspace = document().workspace(), chosen = path->path()](const Task& task) {
            Workspace changed = workspace;
            changed.useInstallation(chosen, task);
            return changed;
        },
        [this](const Workspace& changed) {
            document().takeInstallations(changed);
            if (changed.verifyOptions().runtime)
                feedback().succeed(tr("ONNX Runtime %1 now verifies, checks and profiles.")
                                       .arg(runtimeVersion(changed.verifyOptions().runtime)));
            else if (!changed.verifyOptions().installation.empty())
                verify();
        });
}

void FixController::importBuildLog()
{
    if (const auto log = askOpenFile(window(), tr("Import a Build Log"), tr("Logs (*.log *.txt);;All files (*)")))
        verifyWith({.buildLog = *log});
}

void FixController::verifyWith(const VerifyOptions& options)
{
    if (!document().isAnalyzed())
        return;
    const AnalysisPtr analysis = document().analysis();
    m_verifying->start(
        tr("Verifying"), [analysis, options](const Task& task) { return verified(*analysis, options, task); },
        [this, analysis](Analysis result) {
            if (document().analysis() != analysis || !document().isAnalyzed())
                return feedback().inform(tr("The model changed while it was being verified."));
            const DiagnosisPtr diagnosis = result.diagnosis;
            document().setAnalysis(std::move(result));
            if (const auto wrong = int(diagnosis->count(Verification::Contradicted)); wrong > 0)
                return feedback().warn(
                    tr("%1 contradicted %Ln verdict(s).", nullptr, wrong).arg(diagnosis->verifiedBy));
            if (!diagnosis->loads)
                return feedback().warn(tr("%1 refuses the model, as predicted.").arg(diagnosis->verifiedBy));
            feedback().succeed(tr("%1 takes the model, and confirmed %Ln verdict(s).", nullptr,
                                  int(diagnosis->count(Verification::Confirmed)))
                                   .arg(diagnosis->verifiedBy));
        });
}

} // namespace qs
