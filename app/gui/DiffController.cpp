#include "app/gui/DiffController.h"

#include "core/graph/onnx/ModelFile.h"
#include "views/common/FileDialogs.h"
#include "views/diff/DiffView.h"

namespace qs {

DiffController::DiffController(const Context& context) : Controller(context), m_view(new DiffView)
{
    connect(m_view, &DiffView::closeRequested, this, [this] { emit shownChanged(false); });
    // A comparison that is out of sight would only keep two models in memory.
    const auto clear = [this] { m_view->setModels({}, {}, {}, {}); };
    connect(m_view, &DiffView::closeRequested, this, clear);
    connect(&document(), &Document::opened, this, clear);
    connect(m_view, &DiffView::exported, this, [this](const QString& text) { feedback().succeed(text); });
}

void DiffController::compareWithFile()
{
    const auto file = askOpenFile(window(), tr("Choose the Other Model"), modelFilter());
    if (!file)
        return;
    feedback().dismiss();
    job().start(
        tr("Opening"),
        [file = *file](const Task& task) { return std::make_shared<const Model>(loadModel(file, task)); },
        [this](const ModelPtr& other) { show(other, pathText(other->path().filename())); });
}

void DiffController::compareWithPlan()
{
    feedback().dismiss();
    document().whenPrepared([this] {
        job().start(
            tr("Planning"),
            [workspace = document().workspace()](const Task& task) {
                return std::make_shared<const Model>(workspace.plan(task).model);
            },
            [this](const ModelPtr& planned) { show(planned, tr("Planned result")); });
    });
}

void DiffController::show(const ModelPtr& other, const QString& title)
{
    const ModelPtr opened = document().model()->model();
    const QString name = pathText(opened->path().filename());
    const QString ownTitle = document().fixes().empty() ? name : tr("%1, with your changes").arg(name);
    // The file on disk came first.
    if (!document().fixes().empty() && other->path() == opened->path() && title == name)
        m_view->setModels(other, title, opened, ownTitle);
    else
        m_view->setModels(opened, ownTitle, other, title);
    emit shownChanged(true);
}

} // namespace qs
