#include "views/profile/ProfilePane.h"

#include "core/graph/onnx/ModelFile.h"
#include "core/targets/profile/Analysis.h"
#include "views/common/EmptyState.h"
#include "views/common/FileDialogs.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/profile/RunList.h"
#include "views/profile/RunSetup.h"
#include "views/profile/RunView.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QSplitter>

namespace qs {
struct ProfilePane::Parts {
    Workspace workspace;
    ModelMaker quantized;
    /// The recipe of the last run, and the one that was profiled before the current recipe.
    ModelMaker profiledRecipe;
    ModelMaker earlierRecipe;
    std::vector<std::string> selection;
    QString toggle;

    Job* job = nullptr;
    Job* importJob = nullptr;
    RunSetup* setup = new RunSetup;
    RunList* list = new RunList;
    RunView* view = new RunView;
    EmptyState* state = new EmptyState(view);

    void updateSetup() const
    {
        setup->setAvailable({workspace.model() != nullptr, bool(quantized), bool(earlierRecipe)});
    }

    /// Absent when the user backs out of a question.
    std::optional<ProfileRequest> askRequest(QWidget* parent)
    {
        const ModelPtr& model = workspace.model();
        const ProfileRequest::Side opened{model->path().empty() ? tr("Opened model") : pathText(model->path().stem()),
                                          makerOf(model)};
        const ProfileRequest::Side current{tr("Quantized"), quantized};
        switch (setup->subject()) {
        case RunSetup::Subject::Opened: return ProfileRequest{{opened}};
        case RunSetup::Subject::Quantized: return ProfileRequest{{current}};
        case RunSetup::Subject::FloatAndQuantized: return ProfileRequest{{{tr("Float"), opened.make}, current}};
        case RunSetup::Subject::TwoRecipes:
            return ProfileRequest{{{tr("Earlier recipe"), earlierRecipe}, {tr("This recipe"), quantized}}};
        case RunSetup::Subject::OtherFile:
            return askOpenFile(parent, tr("Choose the Other Model"), modelFilter()).transform([&](const Path& file) {
                const auto load = [file](const Task& task) {
                    return std::make_shared<const Model>(loadModel(file, task));
                };
                return ProfileRequest{{opened, {pathText(file.stem()), load}}};
            });
        case RunSetup::Subject::Offload: return ProfileRequest{{quantized ? current : opened}, qstr(offloadOption)};
        case RunSetup::Subject::Option: break;
        }
        const QString answer = QInputDialog::getText(
            parent, tr("Compare an Option"), tr("A provider option or a session entry: KEY for 0 and 1, or KEY=A,B"),
            QLineEdit::Normal, toggle.isEmpty() ? "session.disable_quant_qdq" : toggle);
        if (answer.trimmed().isEmpty())
            return std::nullopt;
        toggle = answer;
        return ProfileRequest{{quantized ? current : opened}, toggle};
    }
};

ProfilePane::ProfilePane(QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>())
{
    Parts& parts = *m_parts;
    parts.job = new Job(this);
    parts.importJob = new Job(this);

    auto* side = new QWidget;
    QVBoxLayout* sideLayout = makeColumn(side, 0);
    sideLayout->addWidget(parts.setup);
    sideLayout->addWidget(parts.list, 1);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(side);
    splitter->addWidget(parts.state);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().averageCharWidth() * 48, width()});
    makeColumn(this, 0)->addWidget(splitter);

    connect(parts.job, &Job::runningChanged, parts.setup, &RunSetup::setRunning);
    connect(parts.setup, &RunSetup::runClicked, this, [this] {
        if (m_parts->job->isRunning())
            m_parts->job->cancel();
        else
            start();
    });
    connect(parts.view, &RunView::nodesSelected, this, [this](const std::vector<std::string>& nodes) {
        setSelectedNodes(nodes);
        emit nodesSelected(nodes);
    });
    connect(parts.list, &RunList::edited, this, &ProfilePane::runsChanged);
    connect(parts.list, &RunList::currentChanged, this, &ProfilePane::showCurrentRun);
    connect(parts.list, &RunList::importRequested, this, [this] {
        if (const auto file =
                askOpenFile(this, tr("Import a Profile"), tr("ONNX Runtime profiles and saved runs (*.json)")))
            importFile(*file);
    });
    showCurrentRun();
}

ProfilePane::~ProfilePane()
{
    // The children outlive m_parts, and must not call back into it.
    m_parts->list->disconnect(this);
    m_parts->view->disconnect(this);
}

void ProfilePane::setWorkspace(const Workspace& workspace)
{
    const auto before = std::make_shared<const Workspace>(std::exchange(m_parts->workspace, workspace));
    if (workspace.project().target != before->project().target)
        m_parts->setup->setTarget(workspace.project().target);
    if (workspace.model() != before->model()) {
        m_parts->job->cancel();
        m_parts->importJob->cancel();
        m_parts->profiledRecipe = m_parts->earlierRecipe = nullptr;
        m_parts->updateSetup();
    }
    Job::discard(before);
}

void ProfilePane::setQuantized(ModelMaker maker)
{
    m_parts->quantized = std::move(maker);
    m_parts->updateSetup();
}

void ProfilePane::noteRecipeChanged()
{
    if (m_parts->profiledRecipe)
        m_parts->earlierRecipe = std::exchange(m_parts->profiledRecipe, nullptr);
    m_parts->updateSetup();
}

void ProfilePane::setRuns(std::vector<ProfileRunPtr> runs)
{
    if (runs != m_parts->list->runs())
        m_parts->list->setRuns(std::move(runs));
}

const std::vector<ProfileRunPtr>& ProfilePane::runs() const
{
    return m_parts->list->runs();
}

ProfileRunPtr ProfilePane::currentRun() const
{
    return m_parts->list->current();
}

void ProfilePane::setSelectedNodes(const std::vector<std::string>& nodes)
{
    m_parts->selection = nodes;
    m_parts->view->selectNodes(nodes);
}

void ProfilePane::start()
{
    std::optional<ProfileRequest> request = m_parts->workspace.model() ? m_parts->askRequest(this) : std::nullopt;
    if (!request)
        return;
    using enum RunSetup::Subject;
    if (std::ranges::contains(std::array{Quantized, FloatAndQuantized, TwoRecipes}, m_parts->setup->subject()))
        m_parts->profiledRecipe = m_parts->quantized;
    request->options = m_parts->setup->options();
    request->settings = m_parts->setup->settings();
    m_parts->job->start(
        tr("Profiling"),
        [workspace = m_parts->workspace, request = *request,
         device = m_parts->setup->device()](const Task& task) mutable {
            request.settings.device = findDevice(device);
            return workspace.profile(request, task);
        },
        [this](std::vector<ProfileRun> runs) {
            m_parts->list->add(std::move(runs));
            emit measured();
        });
}

void ProfilePane::importFile(const Path& file)
{
    if (!m_parts->workspace.model())
        return;
    m_parts->importJob->start(
        tr("Importing a profile"),
        [file, workspace = m_parts->workspace](const Task& task) {
            return std::vector{importProfile(file, *workspace.model(), workspace.project().target, task)};
        },
        [this](std::vector<ProfileRun> runs) {
            m_parts->list->add(std::move(runs));
            emit measured();
        });
}

void ProfilePane::showCurrentRun()
{
    const ProfileRunPtr run = currentRun();
    if (run) {
        m_parts->view->setRuns(run, runs());
        m_parts->view->selectNodes(m_parts->selection);
        m_parts->state->showContent();
    } else {
        m_parts->state->showMessage({Icon::Profile, tr("Not measured yet"),
                                     tr("Choose a device and press Run to see where the time goes, or import a "
                                        "profile that ONNX Runtime wrote.")});
    }
    emit heatChanged(run ? timeByOrigin(*run) : std::unordered_map<std::string, double>());
}

} // namespace qs
