#include "views/tune/TunePane.h"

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
#include <QTreeWidget>

namespace qs {
namespace {

enum Measure { LeastSqnr, GreatestDrop };
enum Column { LayerColumn, SqnrColumn, MacsColumn };

QString describe(const TunePoint& point)
{
    const QString sqnr = QLocale().toString(point.sqnr, 'f', 1);
    const QString accuracy =
        point.drop
            ? Tr::tr("SQNR is %1 dB, and top-1 drops by %2 points.").arg(sqnr, QLocale().toString(*point.drop, 'f', 1))
            : Tr::tr("SQNR is %1 dB.").arg(sqnr);
    if (point.layers.empty())
        return Tr::tr("No layer is widened.") + ' ' + accuracy;
    return Tr::tr("%n layer(s) widened, %1 of the MACs.", nullptr, int(point.layers.size()))
               .arg(formatShare(point.macShare)) +
           ' ' + accuracy;
}

} // namespace

TunePane::TunePane(QWidget* parent) : QWidget(parent), m_curve(new TradeOffPlot), m_ranking(new QTreeWidget)
{
    m_ranking->setHeaderLabels({tr("Most sensitive layers"), tr("SQNR (dB)"), tr("MACs")});
    styleTable(m_ranking, tr("Layers by sensitivity"), {SqnrColumn, MacsColumn});
    m_ranking->headerItem()->setToolTip(
        SqnrColumn, plainToolTip(tr("Of the outputs, when this layer alone keeps its narrow types.")));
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
    setResult({}, {});
}

QWidget* TunePane::makeGoalColumn()
{
    m_measure = new QComboBox;
    m_measure->setAccessibleName(tr("Goal"));
    m_measure->addItems({tr("SQNR at least"), tr("Top-1 drop at most")});
    m_limit = new QDoubleSpinBox;
    m_limit->setAccessibleName(tr("Limit"));
    m_limit->setDecimals(1);
    showUnit();
    connect(m_measure, &QComboBox::currentIndexChanged, this, &TunePane::showUnit);
    QHBoxLayout* goalRow = makeRow(nullptr, spacing::tight);
    goalRow->addWidget(m_measure, 1);
    goalRow->addWidget(m_limit);

    m_start = makeButton(tr("Find the Cheapest Mix"), ButtonStyle::Primary, Icon::Tune);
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
    column->addWidget(m_start);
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
    m_limit->setToolTip(plainToolTip(sqnr ? tr("Of the worst output, against the float model.")
                                          : tr("In percentage points. The data must have labels.")));
}

TuneGoal TunePane::goal() const
{
    return m_measure->currentIndex() == LeastSqnr ? TuneGoal{.minSqnr = m_limit->value()}
                                                  : TuneGoal{.maxDrop = m_limit->value()};
}

void TunePane::setResult(std::shared_ptr<const TuneResult> result, const TuneGoal& goal)
{
    m_result = std::move(result);
    m_verdictIcon->setIcon({});
    m_verdict->clear();
    m_details->clear();
    if (!m_result)
        return setRunning(false);
    fillCurve(goal);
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
            {Icon::Tune, tr("Tuning…"), tr("Each layer is tried alone, and then mixes of them.")});
    m_empty->showMessage({Icon::Tune, tr("Not tuned yet"),
                          tr("Tuning finds the layers that lose most accuracy and gives them a wider type, "
                             "until your goal is met. It adds no fallback on the target.")});
}

void TunePane::fillCurve(const TuneGoal& goal)
{
    TradeOff tradeOff{.costTitle = tr("Widened MACs (%)"),
                      .qualityTitle = goal.minSqnr ? tr("SQNR (dB)") : tr("Top-1 drop (points)"),
                      .columns = {"widened_macs_percent", goal.minSqnr ? "sqnr_db" : "top1_drop_points"},
                      .goal = goal.minSqnr ? goal.minSqnr : goal.maxDrop};
    for (const TunePoint& point : m_result->curve)
        tradeOff.points.push_back(
            {100 * point.macShare, goal.minSqnr ? point.sqnr : point.drop.value_or(0), describe(point)});
    m_curve->setTradeOff(std::move(tradeOff));
}

void TunePane::fillRanking()
{
    const QSignalBlocker blocker(m_ranking);
    m_ranking->clear();
    m_ranking->setVisible(!m_result->ranking.empty());
    for (const Sensitivity& layer : m_result->ranking) {
        auto* item = new QTreeWidgetItem(
            m_ranking, {qstr(layer.node), QLocale().toString(layer.sqnr, 'f', 1), formatShare(layer.macShare)});
        item->setToolTip(LayerColumn, plainToolTip(tr("%1 (%2)").arg(qstr(layer.node), qstr(layer.op))));
        item->setData(MacsColumn, barRole, layer.macShare);
    }
}

void TunePane::setRecipe(const Recipe& recipe)
{
    if (!m_result)
        return;
    const auto& curve = m_result->curve;
    const auto point = std::ranges::find(curve, recipe, &TunePoint::recipe);
    if (point == curve.end()) {
        m_curve->setCurrent({});
        m_verdictIcon->setIcon(iconOf(Icon::Info, Tint::Muted));
        m_verdict->setText(tr("The recipe has changed since"));
        m_details->setText(tr("Click a point to go back to its recipe."));
        return;
    }
    m_curve->setCurrent(point - curve.begin());
    m_verdictIcon->setIcon(point->meetsGoal ? iconOf(Icon::Success, Tint::Success)
                                            : iconOf(Icon::Warning, Tint::Warning));
    m_verdict->setText(point->meetsGoal        ? tr("The goal is met")
                       : m_result->meetsGoal() ? tr("This mix misses the goal")
                                               : tr("The goal is out of reach"));
    m_details->setText(
        describe(*point) + ' ' +
        tr("Judged on %n sample(s) kept apart from calibration.", nullptr, int(m_result->judgingSamples)));
}

} // namespace qs
