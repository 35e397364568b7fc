#include "views/plots/TensorPane.h"

#include "core/run/runtime/ErrorSums.h"
#include "views/common/ValueTexts.h"
#include "views/common/Widgets.h"
#include "views/plots/ChannelPlot.h"
#include "views/plots/HistogramPlot.h"
#include "views/theme/Theme.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>
#include <QStackedLayout>
#include <QToolButton>

namespace qs {
namespace {

QToolButton* makeTextButton(const QString& text, const QString& toolTip = {})
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setText(text);
    button->setToolTip(plainToolTip(toolTip));
    return button;
}

/// A piece of the method's line in the plot, so that the buttons are its legend.
QIcon lineIcon(Method method)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter(&pixmap).fillRect(0, 18, 48, 12, colorOfMethod(method));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Disabled);
    return icon;
}

/// Shares of a thousandth of a percent matter here.
QString smallShareText(double share)
{
    return Tr::tr("%1%").arg(share > 0 && share < 1e-6 ? '<' + QLocale().toString(0.0001, 'f', 4)
                                                       : QLocale().toString(100 * share, 'g', share < 0.1 ? 2 : 3));
}

} // namespace

TensorPane::TensorPane(QWidget* parent)
    : QWidget(parent), m_histogram(new HistogramPlot), m_channels(new ChannelPlot), m_pages(new QStackedLayout)
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, 0);
    layout->setVerticalSpacing(0);
    layout->addWidget(makeToolbar(), 0, 0, 1, 2);
    layout->addLayout(m_pages, 1, 0);
    layout->addWidget(makeReadout(), 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);
    m_pages->addWidget(m_histogram);
    m_pages->addWidget(m_channels);

    connect(m_histogram, &HistogramPlot::rangeMoved, this, &TensorPane::showError);
    connect(m_histogram, &HistogramPlot::rangeChosen, this, &TensorPane::rangeChosen);
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        for (const auto& [method, button] : m_methods)
            button->setIcon(lineIcon(method));
    });
    setTensor({});
}

QWidget* TensorPane::makeToolbar()
{
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->setSpacing(2);
    m_title = m_name = new ElidedLabel(TextStyle::Strong);
    row->addWidget(m_title, 1);
    row->addSpacing(spacing::normal);

    for (const auto& spelling : spellings(Method())) {
        const Method method = spelling.value;
        QToolButton* button = makeTextButton(titleOfMethod(method));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({10, 10});
        button->setIcon(lineIcon(method));
        connect(button, &QToolButton::clicked, this, [this, method] { emit methodChosen(method); });
        row->addWidget(m_methods[method] = button);
    }
    m_reset = makeToolButton(Icon::Reset, tr("Reset the range"));
    connect(m_reset, &QToolButton::clicked, this, &TensorPane::resetRequested);
    row->addWidget(m_reset);
    row->addSpacing(spacing::section);

    m_showValues = makeTextButton(tr("Values"), tr("The histogram of all values"));
    m_showChannels = makeTextButton(tr("Channels"), tr("The range and the mean of each channel"));
    m_logarithmic = makeTextButton(tr("Log"), tr("Counts on a logarithmic scale"));
    auto* pages = new QButtonGroup(this);
    for (QAbstractButton* button : {m_showValues, m_showChannels, m_logarithmic}) {
        button->setCheckable(true);
        button->setChecked(button != m_showChannels);
        if (button == m_logarithmic)
            row->addSpacing(spacing::normal);
        else
            pages->addButton(button);
        row->addWidget(button);
    }
    connect(pages, &QButtonGroup::buttonClicked, this, &TensorPane::showPage);
    connect(m_logarithmic, &QToolButton::toggled, m_histogram, &HistogramPlot::setLogarithmic);

    QToolButton* save = makeToolButton(Icon::Export, tr("Export the plot as a picture or CSV"));
    connect(save, &QToolButton::clicked, this, [this] { static_cast<Plot*>(m_pages->currentWidget())->askToExport(); });
    row->addWidget(save);
    // A narrow window cuts the bar short rather than being held wide by it.
    bar->setMinimumWidth(1);
    return bar;
}

QWidget* TensorPane::makeReadout()
{
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(spacing::tight, spacing::tight, 0, spacing::tight);
    grid->setVerticalSpacing(2);
    int row = 0;
    const auto addRow = [&](const char* name, const QString& caption, const QString& toolTip, TextStyle style) {
        QLabel* title = makeLabel(caption, TextStyle::Muted);
        QLabel* value = makeLabel({}, style);
        title->setToolTip(plainToolTip(toolTip));
        value->setObjectName(name);
        value->setFont(Theme::numberFont(value->font()));
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(title, row, 0);
        grid->addWidget(value, row++, 1);
        return value;
    };
    m_sqnr = addRow("sqnr", tr("Predicted SQNR"), tr("Of this tensor alone, from its histogram."), TextStyle::Title);
    m_rounding = addRow("rounding", tr("Rounding error"), tr("Root mean square, over all values."), TextStyle::Body);
    m_clipping = addRow("clipping", tr("Clipping error"), tr("Root mean square, over all values."), TextStyle::Body);
    m_clipped = addRow("clipped", tr("Clipped"), tr("The share of values outside the range."), TextStyle::Body);
    m_range = addRow("range", tr("Range"), tr("What the quantized type can represent."), TextStyle::Body);
    m_step = addRow("step", tr("Step"), tr("The scale. Zoom in on the plot to see each step."), TextStyle::Body);
    m_shared = new ElidedLabel(TextStyle::Muted);
    m_shared->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(m_shared, row++, 0, 1, 2);
    grid->setRowStretch(row, 1);
    // Wide enough for any figures, or the plot would shift under the handle during a drag.
    grid->setColumnMinimumWidth(1, m_range->fontMetrics().horizontalAdvance(formatInterval({-0.008888F, 0.008888F})));
    return panel;
}

void TensorPane::setTitleWidget(QWidget* widget)
{
    delete m_title->parentWidget()->layout()->replaceWidget(m_title, widget);
    std::exchange(m_title, widget)->hide();
}

void TensorPane::setTensor(PlottedTensor tensor)
{
    m_tensor = std::move(tensor);
    m_name->setText(qstr(m_tensor.name));
    m_shared->setText(m_tensor.sharedWith.empty() ? QString()
                                                  : tr("Shares the range of %1").arg(qstr(m_tensor.sharedWith)));
    m_histogram->setTensor(m_tensor);
    m_channels->setChannels(m_tensor.channels, m_tensor.range);
    m_reset->setEnabled(m_tensor.overridden);
    m_showChannels->setEnabled(!m_tensor.channels.empty());
    for (const auto& [method, button] : m_methods) {
        const Range range = m_histogram->rangeOf(method);
        button->setEnabled(m_tensor.editable);
        button->setToolTip(
            plainToolTip(tr("%1: %2 to %3, for a predicted %4")
                             .arg(titleOfMethod(method), formatValue(range.min), formatValue(range.max),
                                  formatDecibels(estimateError(m_tensor.histogram, range, m_tensor.grid).sqnr()))));
    }
    showError(m_tensor.range.value_or(Range()));
    showPage();
}

void TensorPane::showError(Range range)
{
    const Range covered = m_tensor.grid.covering(range);
    const RangeError error = estimateError(m_tensor.histogram, range, m_tensor.grid);
    // With a scale for each channel, one grid over the whole range would overstate the error.
    const auto known = [&](const QString& text) { return m_tensor.range && m_tensor.editable ? text : QString("–"); };
    m_sqnr->setText(known(error.sqnr() < ErrorSums::exactSqnr ? formatDecibels(error.sqnr()) : tr("Exact")));
    m_rounding->setText(known(formatValue(std::sqrt(error.rounding))));
    m_clipping->setText(known(formatValue(std::sqrt(error.clipping))));
    m_step->setText(known(formatValue(m_tensor.grid.step(range))));
    m_clipped->setText(m_tensor.range ? smallShareText(error.clippedShare) : QString("–"));
    m_range->setText(m_tensor.range ? formatInterval(covered) : tr("Not quantized"));
}

void TensorPane::showPage()
{
    if (m_tensor.channels.empty())
        m_showValues->setChecked(true);
    const bool showsChannels = m_showChannels->isChecked();
    m_pages->setCurrentIndex(showsChannels ? 1 : 0);
    m_logarithmic->setEnabled(!showsChannels);
}

} // namespace qs
