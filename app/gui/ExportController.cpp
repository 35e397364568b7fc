#include "app/gui/ExportController.h"

#include "app/gui/CalibrationController.h"
#include "app/gui/CheckController.h"
#include "views/common/FileDialogs.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/findings/CheckCard.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace qs {

ExportController::ExportController(const Context& context, CalibrationController& calibration,
                                   CheckController& checking)
    : Controller(context), m_calibration(calibration), m_checking(checking)
{
    for (const auto signal : {&Document::outcomeChanged, &Document::choicesChanged})
        connect(&document(), signal, this, [this] {
            ++m_stateCount;
            setExported({});
        });
    connect(&document(), &Document::opened, this, [this] { m_lastFile.clear(); });
}

void ExportController::exportModel()
{
    feedback().dismiss();
    // By value: an edit behind the dialog would drop the controller's own.
    m_checking.whenChecked([this](const CheckPtr& check) { write(CheckPtr(check)); });
}

bool ExportController::confirm(const Check& check)
{
    QDialog dialog(window());
    dialog.setWindowTitle(tr("Export the Model"));
    QVBoxLayout* column = makeColumn(&dialog, spacing::section);
    column->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    column->addWidget(new CheckCard(check));
    column->addStretch(1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const bool canTune = m_checking.exportedView() == Document::View::Planned &&
                         (check.has(CheckFinding::Kind::Accuracy) || check.has(CheckFinding::Kind::Slower));
    QPushButton* accept = makeButton(check.isClean() ? tr("Export…") : tr("Export Anyway…"),
                                     canTune || check.isFatal() ? ButtonStyle::Normal : ButtonStyle::Primary);
    accept->setObjectName("export");
    buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    QPushButton* usual = check.isFatal() ? buttons->button(QDialogButtonBox::Cancel) : accept;
    if (canTune) {
        usual = makeButton(tr("Tune…"), ButtonStyle::Primary, Icon::Tune);
        buttons->addButton(usual, QDialogButtonBox::RejectRole);
        connect(usual, &QPushButton::clicked, this, &ExportController::tuneRequested);
    }
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(buttons);
    usual->setDefault(true);
    usual->setFocus();
    const int width = dialog.fontMetrics().averageCharWidth() * 90;
    dialog.resize(width, column->totalHeightForWidth(width));
    return dialog.exec() == QDialog::Accepted;
}

void ExportController::exportEncodings(EncodingsVersion version)
{
    feedback().dismiss();
    m_calibration.whenQuantizable([this, version] {
        const Workspace workspace = document().workspace();
        const auto file = askSaveFile(window(), tr("Export Encodings"), tr("Encodings (*.encodings *.json)"),
                                      besideModel(".encodings"));
        if (!file)
            return;
        m_exportingEncodings->start(
            tr("Exporting"),
            [workspace, version, file = *file](const Task& task) {
                return qs::exportEncodings(*workspace.result(task), file, version, task);
            },
            [this, file = *file](const Path& floatModel) {
                feedback().succeed(tr("Exported %1, and %2, the float model that they belong to.")
                                       .arg(pathText(file.filename()), pathText(floatModel.filename())));
            });
    });
}

void ExportController::write(const CheckPtr& check)
{
    const Document::View view = m_checking.exportedView();
    const int state = m_stateCount;
    const Workspace workspace = document().workspace();
    const Path suggestion = besideModel(view == Document::View::File ? ".fixed.onnx" : ".quantized.onnx");
    if (!confirm(*check))
        return;
    const auto file =
        askSaveFile(window(), tr("Export the Model"), modelFilter(), m_lastFile.empty() ? suggestion : m_lastFile);
    if (!file)
        return;
    job().start(
        tr("Exporting"),
        [workspace, view, file = *file](const Task& task) { return workspace.exportModel(view, file, task); },
        [this, state, check, file = *file](std::int64_t bytes) {
            m_lastFile = file;
            if (state == m_stateCount)
                setExported(file);
            const QString text = tr("Exported %1 (%2).").arg(pathText(file.filename()), formatBytes(bytes));
            if (!check->isClean())
                return feedback().warn(tr("%1 %2.").arg(text, check->findings.front().title));
            feedback().succeed(text, tr("Open It"), [this, file] { emit openRequested(file); });
        });
}

void ExportController::setExported(const Path& file)
{
    m_exported = file;
    emit exportedChanged();
}

} // namespace qs
