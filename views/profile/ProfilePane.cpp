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
namespace {

/// What to run, before any model is made.
struct Plan {
    struct Side {
        QString label;
        ProfilePane::ModelMaker make;
    };

    std::vector<Side> sides;
    /// The option that the only side is run with, off and on.
    QString toggle;
    bool usesRecipe = false;
};

std::vector<ProfileCase> casesOf(const Plan& plan, const Dataset& data, const RuntimeOptions& options, const Task& task)
{
    const Feed inputs = data.empty() ? Feed() : data.sample(0);
    std::vector<ProfileCase> cases;
    cases.reserve(plan.sides.size());
    for (const Plan::Side& side : plan.sides)
        cases.push_back({side.label, side.make(task), inputs, options});
    return plan.toggle.isEmpty() ? cases : optionPair(cases.front(), plan.toggle);
}

} // namespace

struct ProfilePane::Parts {
    ModelPtr model;
    ModelMaker quantized;
    /// The recipe of the last run, and the one that was profiled before the current recipe.
    ModelMaker profiledRecipe;
    ModelMaker earlierRecipe;
    Dataset data;
    Target target;
    std::vector<std::string> selection;
    QString toggle;

    Job* job = nullptr;
    Job* importJob = nullptr;
    RunSetup* setup = new RunSetup;
    RunList* list = new RunList;
    RunView* view = new RunView;
    EmptyState* state = new EmptyState(view);

    void updateSetup() const { setup->setAvailable({model != nullptr, bool(quantized), bool(earlierRecipe)}); }

    /// Absent when the user backs out of a question.
    std::optional<Plan> askPlan(QWidget* parent)
    {
        const Plan::Side opened{model->path().empty() ? tr("Opened model") : pathText(model->path().stem()),
                                [model = model](const Task&) { return model; }};
        const Plan::Side current{tr("Quantized"), quantized};
        switch (setup->subject()) {
        case RunSetup::Subject::Opened: return Plan{{opened}};
        case RunSetup::Subject::Quantized: return Plan{{current}, {}, true};
        case RunSetup::Subject::FloatAndQuantized: return Plan{{{tr("Float"), opened.make}, current}, {}, true};
        case RunSetup::Subject::TwoRecipes:
            return Plan{{{tr("Earlier recipe"), earlierRecipe}, {tr("This recipe"), quantized}}, {}, true};
        case RunSetup::Subject::OtherFile:
            return askOpenFile(parent, tr("Choose the Other Model"), modelFilter()).transform([&](const Path& file) {
                const auto load = [file](const Task& task) {
                    return std::make_shared<const Model>(loadModel(file, task));
                };
                return Plan{{opened, {pathText(file.stem()), load}}};
            });
        case RunSetup::Subject::Offload: return Plan{{quantized ? current : opened}, qstr(offloadOption)};
        case RunSetup::Subject::Option: break;
        }
        const QString answer = QInputDialog::getText(
            parent, tr("Compare an Option"), tr("A provider option or a session entry: KEY for 0 and 1, or KEY=A,B"),
            QLineEdit::Normal, toggle.isEmpty() ? "session.disable_quant_qdq" : toggle);
        if (answer.trimmed().isEmpty())
            return std::nullopt;
        toggle = answer;
        return Plan{{quantized ? current : opened}, toggle};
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

void ProfilePane::setModel(ModelPtr model)
{
    if (model == m_parts->model)
        return;
    m_parts->job->cancel();
    m_parts->importJob->cancel();
    m_parts->model = std::move(model);
    m_parts->profiledRecipe = m_parts->earlierRecipe = nullptr;
    m_parts->updateSetup();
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

void ProfilePane::setData(const Dataset& data)
{
    m_parts->data = data;
}

void ProfilePane::setTarget(const Target& target)
{
    m_parts->target = target;
    m_parts->setup->setTarget(target);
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
    const std::optional<Plan> plan = m_parts->model ? m_parts->askPlan(this) : std::nullopt;
    if (!plan)
        return;
    if (plan->usesRecipe)
        m_parts->profiledRecipe = m_parts->quantized;
    m_parts->job->start(
        tr("Profiling"),
        [plan = *plan, data = m_parts->data, options = m_parts->setup->options(), device = m_parts->setup->device(),
         settings = m_parts->setup->settings()](const Task& task) mutable {
            settings.device = findDevice(device);
            return profile(casesOf(plan, data, options, task), settings, task);
        },
        [this](std::vector<ProfileRun> runs) {
            m_parts->list->add(std::move(runs));
            emit measured();
        });
}

void ProfilePane::importFile(const Path& file)
{
    if (!m_parts->model)
        return;
    m_parts->importJob->start(
        tr("Importing a profile"),
        [file, model = m_parts->model, target = m_parts->target](const Task& task) {
            return std::vector{importProfile(file, *model, target, task)};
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
