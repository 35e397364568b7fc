#include "views/accuracy/Headline.h"

#include "core/present/samples/ScoreTexts.h"
#include "core/workspace/check/Check.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"

#include <QBoxLayout>

namespace qs {

Headline::Headline(QWidget* parent) : QWidget(parent), m_row(makeRow(this, 2 * spacing::wide))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_row->setSizeConstraint(QLayout::SetNoConstraint);
}

void Headline::setMeasurement(const Measurement& measurement)
{
    clearLayout(m_row);
    m_figures.clear();
    const Comparison& comparison = measurement.comparison;
    if (const auto& score = comparison.score)
        add("score", tr("%1: %2").arg(score->title, scoreFigure(*score)), scoreRemark(*score), comparison.description);
    else
        add("score", tr("No score"), tr("Float finds nothing"), comparison.description);

    const QString count = tr("%Ln sample(s)", nullptr, int(comparison.samples));
    if (!measurement.isOfResult())
        add("samples", count, tr("Against a file"), tr("It is not known which samples calibrated that file."));
    else if (measurement.isHeldOut)
        add("samples", count, tr("Unseen by calibration"), tr("None of them had a part in making the model."));
    else
        add("samples", count, tr("Seen by calibration too"),
            tr("Other inputs may fare worse. The data dialog can keep samples out of calibration."));

    if (comparison.outputs.empty())
        add("sqnr", tr("No SQNR"), tr("The outputs differ in length"), {});
    else
        add("sqnr", comparison.sqnr() >= ErrorSums::exactSqnr ? tr("Exact") : formatDecibels(comparison.sqnr()),
            comparison.outputs.size() > 1 ? tr("SQNR of the worst output") : tr("SQNR"), {});

    std::vector<Score> others = comparison.otherScores;
    if (comparison.agreement && comparison.score && comparison.score->labelled)
        others.insert(others.begin(), *comparison.agreement);
    for (const Score& other : others)
        add(other.name, scoreFigure(other), other.title, scoreText(other));
    m_row->addStretch();
    fit();
}

void Headline::add(const QString& name, const QString& value, const QString& caption, const QString& toolTip)
{
    auto* figure = new Metric(caption);
    figure->setObjectName(name);
    figure->setValue(value);
    figure->setToolTip(plainToolTip(toolTip));
    m_row->addWidget(m_figures.emplace_back(figure));
}

void Headline::fit()
{
    int right = 0;
    for (QWidget* figure : m_figures) {
        right += figure->sizeHint().width();
        figure->setVisible(right <= width() || figure == m_figures.front());
        right += m_row->spacing();
    }
}

void Headline::resizeEvent(QResizeEvent*)
{
    fit();
}

} // namespace qs
