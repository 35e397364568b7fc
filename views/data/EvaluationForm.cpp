#include "views/data/EvaluationForm.h"

#include "views/common/Widgets.h"
#include "views/data/SourceForm.h"

#include <QComboBox>
#include <QFormLayout>

namespace qs {
namespace {

/// After the values of HoldOut.
constexpr int otherSamples = 3;

} // namespace

EvaluationForm::EvaluationForm(const Project& initial, QWidget* parent)
    : QWidget(parent), m_initialHoldOut(initial.holdOut), m_choice(new QComboBox),
      m_meaning(makeParagraph({}, TextStyle::Muted)),
      m_source(new SourceForm(initial.evaluationData.value_or(DataSource())))
{
    if (initial.evaluationData && initial.data && initial.evaluationData->preprocessing != initial.data->preprocessing)
        m_ownPreprocessing = initial.evaluationData->preprocessing;
    m_choice->setAccessibleName(tr("Judge on"));
    m_choice->addItems({tr("Every fourth sample, if there are enough"), tr("Every fourth sample"),
                        tr("The samples that calibrate"), tr("Other samples")});
    m_choice->setCurrentIndex(initial.evaluationData ? otherSamples : std::to_underlying(initial.holdOut));
    m_source->setObjectName("evaluationData");

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Judge on"), m_choice);
    form->addRow(QString(), m_meaning);
    form->addRow(m_source);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &EvaluationForm::showChoice);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &EvaluationForm::changed);
    connect(m_source, &SourceForm::changed, this, &EvaluationForm::changed);
    showChoice();
}

void EvaluationForm::showChoice()
{
    const QStringList meanings{
        tr("With %L1 samples or more, a quarter is kept out of calibration. With fewer, all do both jobs.")
            .arg(DataSplit::fewestToHoldOut),
        tr("A quarter of the samples is kept out of calibration."),
        tr("All samples do both jobs, so other inputs may fare worse than the figures say."),
        tr("All of the data calibrates, and these samples only judge.")};
    m_meaning->setText(meanings.at(m_choice->currentIndex()));
    m_source->setVisible(m_choice->currentIndex() == otherSamples);
}

HoldOut EvaluationForm::holdOut() const
{
    return m_choice->currentIndex() == otherSamples ? m_initialHoldOut : HoldOut(m_choice->currentIndex());
}

std::optional<DataSource> EvaluationForm::source(const Preprocessing& ofData) const
{
    if (m_choice->currentIndex() != otherSamples)
        return std::nullopt;
    return m_source->source(m_ownPreprocessing.value_or(ofData));
}

} // namespace qs
