#include "app/gui/EditController.h"

#include "core/graph/edit/Split.h"
#include "core/run/runtime/Export.h"
#include "views/common/FileDialogs.h"
#include "views/data/PortsDialog.h"
#include "views/graph/GraphCanvas.h"
#include "views/graph/GraphView.h"

#include <QMenu>

namespace qs {

std::vector<std::string> EditController::selectedTensors() const
{
    const GraphSelection& selection = document().selection();
    if (!selection.tensor.empty())
        return {selection.tensor};
    const Outline* outline = m_graph.canvas()->state()->outline();
    std::vector<std::string> tensors;
    for (const std::string& node : selection.nodes)
        if (const ItemId item = outline ? outline->findSelected(node) : noItem; item != noItem)
            for (const FlowId flow : (*outline)[item].outputs)
                tensors.emplace_back(outline->flow(flow).name);
    return tensors;
}

void EditController::addActionsTo(QMenu* menu)
{
    menu->addSeparator();
    if (!selectedTensors().empty()) {
        menu->addAction(tr("Make It an Output"), this, &EditController::addOutputs);
        menu->addAction(tr("Split the Model Here…"), this, &EditController::splitAtSelection);
    }
    menu->addAction(tr("Inputs and Outputs…"), this, &EditController::editPorts);
}

void EditController::editPorts()
{
    const ModelPtr model = document().model()->model();
    PortsDialog dialog(model, document().data().transform([](const DataSource& data) { return data.preprocessing; }),
                       window());
    if (dialog.exec() == QDialog::Accepted && !dialog.edits().empty() && document().model()->model() == model)
        apply(dialog.edits());
}

void EditController::addOutputs()
{
    std::vector<ModelEdit> edits;
    for (const std::string& tensor : selectedTensors())
        edits.emplace_back(AddOutput{tensor});
    edits.empty() ? feedback().inform(tr("Select a node or a tensor first.")) : apply(edits);
}

void EditController::splitAtSelection()
{
    const std::vector<std::string> tensors = selectedTensors();
    tensors.empty() ? feedback().inform(tr("Select a node or a tensor first.")) : split(tensors);
}

void EditController::split(const std::vector<std::string>& tensors)
{
    const SplitAt edit{tensors};
    if (const auto rest = askSaveFile(window(), tr("Save the Second Part"), modelFilter(), besideModel(".rest.onnx")))
        apply({edit}, *rest);
}

void EditController::apply(const std::vector<ModelEdit>& edits, const Path& rest)
{
    QStringList titles;
    for (const ModelEdit& edit : edits)
        titles << titleOf(edit);
    const QString title = titles.size() == 1 ? titles.front() : tr("Edit Inputs and Outputs");
    feedback().dismiss();
    job().start(
        title, editedCopy([edits, rest](Workspace& workspace, const Task& task) {
            const ModelPtr whole = workspace.model();
            for (const ModelEdit& edit : edits)
                workspace.edit(edit, task);
            if (!rest.empty())
                exportModel(splitModel(*whole, std::get<SplitAt>(edits.front()).tensors).second, rest, {}, task);
            workspace.lookup(task);
        }),
        [this, title, titles, rest](const Workspace& edited) {
            document().applyFixes(edited, title);
            feedback().succeed(
                tr("Done: %1.").arg(titles.join("; ")) +
                (rest.empty() ? QString() : ' ' + tr("The second part is in %1.").arg(pathText(rest.filename()))));
        });
}

} // namespace qs
