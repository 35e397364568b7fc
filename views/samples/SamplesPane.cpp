#include "views/samples/SamplesPane.h"

#include "views/common/Banner.h"
#include "views/common/EmptyState.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/samples/SampleCanvas.h"
#include "views/samples/SampleList.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace qs {

SamplesPane::SamplesPane(QWidget* parent)
    : QWidget(parent), m_loading(new Job(this)), m_reading(new Job(this)), m_list(new SampleList(this)),
      m_table(new QTreeView), m_canvas(new SampleCanvas), m_picture(new EmptyState(m_canvas)), m_banner(new Banner)
{
    m_table->setModel(m_list);
    styleTable(m_table, tr("Samples, the worst first"), {SampleList::DistanceColumn});
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(SampleList::NameColumn, QHeaderView::Stretch);
    fitColumn(m_table, SampleList::DistanceColumn, 9);
    m_banner->setDismissible(false);

    auto* shown = new QWidget;
    QHBoxLayout* row = makeRow(shown, 0);
    row->addWidget(m_picture, 1);
    row->addWidget(makeTools());
    auto* halves = new QSplitter;
    halves->addWidget(m_table);
    halves->addWidget(shown);
    halves->setChildrenCollapsible(false);
    halves->setSizes({2300, 7700});
    m_empty = new EmptyState(halves);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(m_banner);
    column->addWidget(m_empty, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SamplesPane::load);
    connect(m_table, &QTreeView::activated, this, &SamplesPane::enlarge);
    connect(m_canvas, &SampleCanvas::doubleClicked, this, &SamplesPane::enlarge);
    for (const Job* job : {m_loading, m_reading})
        connect(job, &Job::failed, this, &SamplesPane::showFailure);
    connect(m_loading, &Job::cancelled, this, [this] {
        m_picture->showMessage({Icon::Image, tr("The models are not loaded"), {}, tr("Load Them"), [this] { load(); }});
    });
    showState();
}

QWidget* SamplesPane::makeTools()
{
    QToolButton* larger = makeToolButton(Icon::Fit, tr("Enlarge the sample"));
    connect(larger, &QToolButton::clicked, this, &SamplesPane::enlarge);
    m_labels = makeToolButton(Icon::Verify, tr("Show the labels too"));
    m_labels->setCheckable(true);
    connect(m_labels, &QToolButton::toggled, m_canvas, &SampleCanvas::setShowsLabels);

    auto* tools = new QWidget;
    QVBoxLayout* column = makeColumn(tools, 0);
    column->setContentsMargins(0, spacing::tight, spacing::tight, 0);
    column->addWidget(larger);
    column->addWidget(m_labels);
    column->addStretch();
    return tools;
}

void SamplesPane::setMeasurement(MeasurementPtr measurement, ViewerMaker viewer)
{
    for (Job* job : {m_loading, m_reading})
        job->abandon();
    Job::discard(std::exchange(m_viewer, nullptr));
    Job::discard(std::make_shared<const ViewerMaker>(std::exchange(m_makeViewer, std::move(viewer))));
    m_measurement = std::move(measurement);
    present(nullptr);
    m_list->setMeasurement(m_makeViewer ? m_measurement : nullptr);
    showState();
    m_table->setCurrentIndex(m_list->index(0, 0));
}

void SamplesPane::setStale(bool isStale)
{
    m_isStale = isStale;
    showState();
}

void SamplesPane::setRunning(bool running)
{
    m_isRunning = running;
    showState();
}

void SamplesPane::showState()
{
    const auto compare = [this] { emit compareRequested(); };
    const bool hasSamples = m_list->rowCount() > 0;
    if (hasSamples && m_isStale)
        m_banner->showMessage(Banner::Kind::Info, tr("These answers are from before your last change."),
                              tr("Compare Again"), compare);
    else
        m_banner->clear();
    if (hasSamples)
        m_empty->showContent();
    else if (m_isRunning)
        m_empty->showMessage({Icon::Image, tr("Comparing…")});
    else if (m_measurement)
        m_empty->showMessage({Icon::Image, tr("The comparison is out of date"),
                              tr("The project has changed since, so its answers cannot be shown."), tr("Compare Again"),
                              compare});
    else
        m_empty->showMessage({Icon::Image, tr("Not compared yet"),
                              tr("See the boxes, masks or classes of the float and the quantized model side by side, "
                                 "on the samples where they differ most."),
                              tr("Compare"), compare});
}

void SamplesPane::showFailure(const QString& message)
{
    present(nullptr);
    m_picture->showMessage({Icon::Error, tr("The sample cannot be shown"), message});
}

void SamplesPane::showEvent(QShowEvent*)
{
    if (!m_sample)
        load();
}

void SamplesPane::load()
{
    const QModelIndex current = m_table->currentIndex();
    if (!current.isValid() || m_loading->isRunning() || !(isVisible() || (m_large && m_large->isVisible())))
        return;
    if (!m_viewer) {
        m_picture->showMessage({Icon::Image, tr("Loading the models…")});
        return m_loading->start(
            tr("Loading the models"),
            [make = m_makeViewer](const Task& task) { return std::make_shared<const SampleViewer>(make(task)); },
            [this](std::shared_ptr<const SampleViewer> viewer) {
                m_viewer = std::move(viewer);
                load();
            });
    }
    m_reading->start(
        {},
        [viewer = m_viewer, index = m_list->sampleAt(current.row())](const Task& task) {
            return std::make_shared<const ShownSample>(ShownSample::of(*viewer, index, task));
        },
        [this](const std::shared_ptr<const ShownSample>& sample) { present(sample); });
}

void SamplesPane::present(const std::shared_ptr<const ShownSample>& sample)
{
    m_sample = sample;
    m_canvas->setSample(sample);
    m_picture->showContent();
    m_labels->setEnabled(sample && sample->view.truth && sample->view.task != TaskKind::Classify);
    if (m_large) {
        m_large->setSample(sample);
        m_large->window()->setWindowTitle(sample ? tr("%1: %2").arg(pathText(sample->view.name), sample->view.summary)
                                                 : tr("Sample"));
    }
}

void SamplesPane::enlarge()
{
    if (!m_large) {
        auto* dialog = new QDialog(this);
        m_large = new SampleCanvas;
        m_large->setShowsLabels(m_labels->isChecked());
        connect(m_labels, &QToolButton::toggled, m_large, &SampleCanvas::setShowsLabels);
        setPanel(dialog, Panel::Surface);
        makeColumn(dialog, 0)->addWidget(m_large);
        const int width = screen()->availableSize().width() * 9 / 10;
        dialog->resize(width, width * 2 / 5);
        for (const auto& [key, step] :
             {std::pair(Qt::Key_Up, -1), {Qt::Key_Left, -1}, {Qt::Key_Down, 1}, {Qt::Key_Right, 1}})
            new QShortcut(key, dialog, [this, step] {
                if (const QModelIndex next = m_list->index(m_table->currentIndex().row() + step, 0); next.isValid())
                    m_table->setCurrentIndex(next);
            });
    }
    if (m_sample)
        present(m_sample);
    m_large->window()->show();
    m_large->window()->raise();
}

} // namespace qs
