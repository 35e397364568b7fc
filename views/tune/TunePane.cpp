#include "views/tune/TunePane.h"

#include "core/workspace/check/Check.h"
#include "views/common/EmptyState.h"
#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/plots/TradeOffPlot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTreeWidget>

namespace qs {
namespace {

enum Measure { GreatestDrop, LeastSqnr };
enum Column { LayerColumn, BlameColumn, MacsColumn };

QString describe(const TunePoint& point, Objective objective)
{
    QStringList sentences;
    if (!point.layers.empty())
        sentences << Tr::tr("%n layer(s) widened, %1 of the MACs.", nullptr, int(point.layers.size()))
                         .arg(formatShare(point.macShare));
    if (!point.narrowed.empty())
        sentences << Tr::tr("%n layer(s) with 4-bit weights.", nullptr, int(point.narrowed.size()));
    if (objective != Objective::Macs)
        sentences << (objective == Objective::Size ? Tr::tr("Size: %1.") : Tr::tr("Latency: %1."))
                         .arg(costText(objective, point.cost));
    sentences << (point.score ? scoreText(*point.score) : Tr::tr("SQNR: %1.").arg(formatDecibels(point.sqnr)));
    return sentences.join(' ');
}

} // namespace

TunePane::TunePane(QWidget* parent) : QWidget(parent), m_curve(new TradeOffPlot), m_ranking(new QTreeWidget)
{
    m_ranking->setHeaderLabels({tr("Layers most to blame"), tr("Blame"), tr("MACs")});
    styleTable(m_ranking, tr("Layers by sensitivity"), {BlameColumn, MacsColumn});
    m_ranking->headerItem()->setToolTip(BlameColumn,
                                        plainToolTip(tr("Its share of the error at the outputs, before tuning.")));
    m_ranking->setTextElideMode(Qt::ElideMiddle);
    m_ranking->header()->setStretchLastSection(false);
    m_ranking->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ranking->header()->setSectionResizeMode(LayerColumn, QHeaderView::Stretch);

    auto* results = new QWidget;
    QHBoxLayout* resultRow = makeRow(results, 0);
    resultRow->addWidget(m_curve, 1);
    resultRow->addWidget(makeRule(Qt::Vertical));
    resultRow->addWidget(m_ranking, 1);
    m_empty = new EmptyState(results);

    QHBoxLayout* row = makeRow(this, 0);
    row->addWidget(makeGoalColumn());
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(m_empty, 1);

    connect(m_curve, &TradeOffPlot::pointChosen, this,
            [this](std::size_t index) { emit recipeChosen(m_result->curve.at(index).recipe); });
    connect(m_ranking, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            emit nodeSelected(item->text(LayerColumn).toStdString());
    });
    setResult({});
}

QWidget* TunePane::makeGoalColumn()
{
    m_measure = new QComboBox;
    m_measure->setAccessibleName(tr("Goal"));
    m_measure->addItems({tr("Score drops at most"), tr("SQNR at least")});
    m_limit = new QDoubleSpinBox;
    m_limit->setAccessibleName(tr("Limit"));
    m_limit->setDecimals(1);
    showUnit();
    connect(m_measure, &QComboBox::currentIndexChanged, this, &TunePane::showUnit);
    QHBoxLayout* goalRow = makeRow(nullptr, spacing::tight);
    goalRow->addWidget(m_measure, 1);
    goalRow->addWidget(m_limit);

    m_objective = new QComboBox;
    m_objective->setAccessibleName(tr("Objective"));
    m_objective->addItems({tr("Fewest wide MACs"), tr("Smallest file"), tr("Fastest")});
    m_device = new QComboBox;
    m_device->setAccessibleName(tr("Device"));
    m_minutes = new QSpinBox;
    m_minutes->setAccessibleName(tr("Time limit"));
    m_minutes->setToolTip(plainToolTip(tr("After this long, tuning gives the best that it has found.")));
    m_minutes->setRange(1, 999);
    m_minutes->setValue(int(std::chrono::duration_cast<std::chrono::minutes>(TuneGoal().timeLimit).count()));
    m_minutes->setSuffix(tr(" min"));
    m_device->hide();
    connect(m_objective, &QComboBox::currentIndexChanged, this, &TunePane::showDevices);
    QHBoxLayout* objectiveRow = makeRow(nullptr, spacing::tight);
    objectiveRow->addWidget(m_objective, 1);
    objectiveRow->addWidget(m_minutes);

    m_start = makeButton(tr("Find the Best Mix"), ButtonStyle::Primary, Icon::Tune);
    m_start->setObjectName("tune");
    connect(m_start, &QPushButton::clicked, this, &TunePane::tuneRequested);

    m_verdictIcon = new IconLabel(16);
    m_verdict = makeLabel({}, TextStyle::Strong);
    m_details = makeParagraph({}, TextStyle::Muted);
    QHBoxLayout* verdictRow = makeRow(nullptr, spacing::normal - 2);
    verdictRow->addWidget(m_verdictIcon);
    verdictRow->addWidget(m_verdict, 1);

    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, spacing::normal - 2);
    column->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::normal);
    column->addLayout(goalRow);
    column->addLayout(objectiveRow);
    QHBoxLayout* startRow = makeRow(nullptr, spacing::tight);
    startRow->addWidget(m_device, 1);
    startRow->addWidget(m_start, 1);
    column->addLayout(startRow);
    column->addSpacing(2);
    column->addLayout(verdictRow);
    column->addWidget(m_details);
    column->addStretch(1);
    QWidget* scroller = makeScroller(content);
    scroller->setFixedWidth(std::max(fontMetrics().horizontalAdvance('0') * 44, content->minimumSizeHint().width()));
    return scroller;
}

void TunePane::showUnit()
{
    const bool sqnr = m_measure->currentIndex() == LeastSqnr;
    m_limit->setSuffix(sqnr ? tr(" dB") : tr(" pt"));
    m_limit->setRange(0, 99);
    m_limit->setSingleStep(sqnr ? 1 : 0.5);
    m_limit->setValue(sqnr ? 30 : 1);
    m_limit->setToolTip(
        plainToolTip(sqnr ? tr("Of the worst output, against the float model.")
                          : tr("In points of the task's score. Without labels, float's own answers are the labels.")));
}

void TunePane::showDevices()
{
    const bool isTimed = Objective(m_objective->currentIndex()) == Objective::Latency;
    m_device->setVisible(isTimed);
    m_device->clear();
    m_device->addItem(tr("This computer"));
    try {
        for (const Device& device : isTimed ? loadDevices() : std::vector<Device>())
            m_device->addItem(device.title(), device.title());
    } catch (const Error& error) {
        m_device->setToolTip(plainToolTip(error.message()));
    }
}

void TunePane::setObjective(Objective objective)
{
    m_objective->setCurrentIndex(std::to_underlying(objective));
}

QString TunePane::deviceName() const
{
    return m_device->currentData().toString();
}

TuneGoal TunePane::goal() const
{
    TuneGoal goal{.objective = Objective(m_objective->currentIndex()),
                  .timeLimit = std::chrono::minutes(m_minutes->value())};
    (m_measure->currentIndex() == LeastSqnr ? goal.minSqnr : goal.maxDrop) = m_limit->value();
    return goal;
}

void TunePane::setResult(std::shared_ptr<const TuneResult> result)
{
    m_result = std::move(result);
    m_verdictIcon->setIcon({});
    m_verdict->clear();
    m_details->clear();
    if (!m_result)
        return setRunning(false);
    fillCurve();
    fillRanking();
    m_empty->showContent();
}

void TunePane::setRunning(bool running)
{
    m_start->setEnabled(!running);
    if (m_result)
        return;
    if (running)
        return m_empty->showMessage(
            {Icon::Tune, tr("Tuning…"), tr("The layers are ranked by blame, and mixes of them are measured.")});
    m_empty->showMessage({Icon::Tune, tr("Not tuned yet"),
                          tr("Tuning finds the layers that lose most accuracy and gives them a wider type, "
                             "until your goal is met. It adds no fallback on the target.")});
}

void TunePane::fillCurve()
{
    const TuneGoal& goal = m_result->goal;
    const std::vector<TunePoint>& curve = m_result->curve;
    const std::optional<Score> score = goal.maxDrop ? curve.front().score : std::nullopt;
    TradeOff tradeOff{.costTitle = titleOf(goal.objective),
                      .qualityTitle = score ? score->title : tr("SQNR (dB)"),
                      .columns = {wordFor(goal.objective), score ? score->name : "sqnr_db"},
                      .goal = score ? score->reference - *goal.maxDrop : goal.minSqnr};
    // Float has no SQNR to draw, so it stands a little above all that is quantized.
    double floatQuality = score ? score->reference : tradeOff.goal.value_or(0);
    for (const TunePoint& point : curve)
        if (!score && !point.isFloat)
            floatQuality = std::max(floatQuality, std::min(point.sqnr, 80.0) + 3);
    for (const TunePoint& point : curve)
        tradeOff.points.push_back({shownCost(goal.objective, point.cost),
                                   score && point.score ? point.score->quantized : std::min(point.sqnr, floatQuality),
                                   describe(point, goal.objective),
                                   point.isFloat              ? tr("Float")
                                   : &point == &curve.front() ? tr("Default")
                                                              : QString()});
    if (std::ranges::none_of(curve, &TunePoint::isFloat))
        tradeOff.baseline = {
            .cost = shownCost(goal.objective, m_result->floatCost), .quality = floatQuality, .label = tr("Float")};
    m_curve->setTradeOff(std::move(tradeOff));
}

void TunePane::fillRanking()
{
    const QSignalBlocker blocker(m_ranking);
    m_ranking->clear();
    m_ranking->setVisible(!m_result->ranking.empty());
    for (const Sensitivity& layer : m_result->ranking) {
        auto* item =
            new QTreeWidgetItem(m_ranking, {qstr(layer.node), formatShare(layer.blame), formatShare(layer.macShare)});
        item->setToolTip(LayerColumn, plainToolTip(tr("%1 (%2)").arg(qstr(layer.node), qstr(layer.op))));
        item->setData(BlameColumn, barRole, layer.blame);
    }
}

void TunePane::setRecipe(const Recipe& recipe, bool isStale)
{
    if (!m_result)
        return;
    const auto& curve = m_result->curve;
    const auto point = std::ranges::find(curve, recipe, &TunePoint::recipe);
    if (isStale || point == curve.end()) {
        m_curve->setCurrent({});
        m_verdictIcon->setIcon(iconOf(Icon::Info, Tint::Muted));
        m_verdict->setText(isStale ? tr("The curve is out of date") : tr("The recipe has changed since"));
        m_details->setText(isStale ? tr("The model, the target or the data have changed since it was measured.")
                                   : tr("Click a point to go back to its recipe."));
        return;
    }
    m_curve->setCurrent(point - curve.begin());
    m_verdictIcon->setIcon(point->evidence == GoalState::Met ? iconOf(Icon::Success, Tint::Success)
                                                             : iconOf(Icon::Warning, Tint::Warning));
    m_verdict->setText(headlineOf(*m_result, *point));
    m_details->setText(describe(*point, m_result->goal.objective) + ' ' + evidenceText(*m_result, *point));
}

} // namespace qs
