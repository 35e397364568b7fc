#include "app/gui/CutController.h"

#include "app/gui/CalibrationController.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "views/common/FileDialogs.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>

namespace qs {

CutController::CutController(const Context& context, CalibrationController& calibration)
    : Controller(context), m_calibration(calibration)
{
}

void CutController::exportSelection(const OutlinePtr& outline, const std::vector<std::string>& nodes)
{
    const ModelLookupPtr opened = document().model();
    const std::optional<Wishes> wishes = ask(int(nodes.size()), outline->sharedModel() == opened->model());
    if (!wishes || document().model() != opened)
        return;
    feedback().dismiss();
    const CutWeights weights = wishes->weights;
    if (!wishes->planned)
        return write([outline, nodes, weights](const Task& task) { return cutOut(*outline, nodes, weights, task); });

    m_calibration.whenQuantizable([this, nodes, weights] {
        write([workspace = document().workspace(), nodes, weights](const Task& task) {
            Model model = workspace.result(task)->model;
            inferShapes(model);
            const Outline planned(std::make_shared<const Model>(std::move(model)), task);
            return cutOut(planned, nodesStandingFor(planned, nodes), weights, task);
        });
    });
}

std::optional<CutController::Wishes> CutController::ask(int nodeCount, bool canPlan)
{
    QDialog dialog(window());
    dialog.setWindowTitle(tr("Export Selection as Model"));
    QVBoxLayout* column = makeColumn(&dialog, spacing::tight);
    column->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    column->addWidget(
        makeLabel(tr("Export %n operator(s) as a model that runs by itself.", nullptr, nodeCount), TextStyle::Strong));
    const auto addChoice = [&](const QString& text, const QString& help) {
        auto* box = new QCheckBox(text);
        QLabel* explanation = makeParagraph(help, TextStyle::Muted);
        explanation->setIndent(22);
        column->addSpacing(spacing::normal);
        column->addWidget(box);
        column->addWidget(explanation);
        return box;
    };
    QCheckBox* planned =
        addChoice(tr("Quantized as planned"), tr("Otherwise the nodes are written as the opened file has them."));
    QCheckBox* random = addChoice(
        tr("Replace the weights by random ones"),
        tr("The file can then go to a vendor without what you trained. Names, shapes, scales and zero points stay."));
    planned->setEnabled(canPlan);
    const AnalysisPtr& analysis = document().analysis();
    planned->setChecked(canPlan && analysis && analysis->plan && analysis->plan->calibrated);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addSpacing(spacing::wide);
    column->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return Wishes{planned->isChecked(), random->isChecked() ? CutWeights::Random : CutWeights::Keep};
}

void CutController::write(const std::function<Model(const Task&)>& cut)
{
    const auto file = askSaveFile(window(), tr("Export Selection as Model"), modelFilter(), besideModel(".cut.onnx"));
    if (!file)
        return;
    job().start(
        tr("Exporting the selection"),
        [cut, file = *file](const Task& task) { return exportCut(cut(task), file, task); },
        [this, file = *file](std::int64_t bytes) {
            feedback().succeed(
                tr("Wrote %1 (%2), checked and run.").arg(pathText(file.filename()), formatBytes(bytes)));
        });
}

} // namespace qs
