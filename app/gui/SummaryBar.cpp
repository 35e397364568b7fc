#include "app/gui/SummaryBar.h"

#include "app/gui/Document.h"
#include "core/targets/profile/Latency.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/findings/ShareBar.h"

#include <QBoxLayout>
#include <QToolButton>

namespace qs {
namespace {

QStringList factsOf(const Analysis& analysis)
{
    const DiagnosisSummary& summary = analysis.diagnosis->summary;
    QStringList facts;
    if (const auto rejected = int(summary.count(Status::Rejected)); rejected > 0)
        facts << Tr::tr("%Ln node(s) rejected", nullptr, rejected);
    if (const auto unsafe = int(summary.count(Status::Unsafe)); unsafe > 0)
        facts << Tr::tr("%Ln unsafe node(s)", nullptr, unsafe);
    if (const auto fallback = int(summary.count(Status::Fallback)); fallback > 0)
        facts << Tr::tr("%Ln fallback node(s)", nullptr, fallback);
    if (summary.partitions > 1)
        facts << Tr::tr("%Ln partition(s)", nullptr, summary.partitions);
    const QString inFile = formatBytes(analysis.sourceBytes);
    facts << (analysis.plan ? Tr::tr("%1 → %2").arg(inFile, formatBytes(analysis.fileBytes)) : inFile);
    return facts;
}

QString detailsOf(const Analysis& analysis)
{
    const DiagnosisSummary& summary = analysis.diagnosis->summary;
    QStringList lines;
    for (const Status status : ShareBar::statuses)
        if (const auto nodes = int(summary.count(status)); nodes > 0)
            lines << Tr::tr("%1: %2 of the MACs, %Ln node(s)", nullptr, nodes)
                         .arg(titleOf(status), formatShare(summary.macShare(status)));
    lines << Tr::tr("%Ln conversion(s), %1 a run", nullptr, summary.conversions)
                 .arg(formatBytes(summary.conversionBytes));
    if (summary.transfers > 0)
        lines << Tr::tr("%Ln transfer(s) to and from the host, %1 a run", nullptr, summary.transfers)
                     .arg(formatBytes(summary.transferBytes));
    lines << Tr::tr("Weights: %1").arg(formatBytes(analysis.weightBytes));
    if (!summary.shapesAreFixed)
        lines << Tr::tr("A dimension that is not fixed counts as 1.");
    return lines.join('\n');
}

} // namespace

/// As many of its facts as fit, each of them whole: half a number would mislead.
class FactsLabel : public ElidedLabel {
public:
    FactsLabel() : ElidedLabel(TextStyle::Muted) { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); }

    void setFacts(const QStringList& facts)
    {
        m_facts = facts;
        const auto first = [&](qsizetype count) { return facts.first(count).join(QStringLiteral("  ·  ")); };
        qsizetype count = facts.size();
        while (count > 0 && fontMetrics().horizontalAdvance(first(count)) > width())
            --count;
        setText(first(count));
    }

protected:
    void resizeEvent(QResizeEvent*) override { setFacts(m_facts); }

private:
    QStringList m_facts;
};

SummaryBar::SummaryBar(Document& document)
    : m_document(document), m_shares(new ShareBar), m_integer(makeLabel({}, TextStyle::Strong)),
      m_time(makeLabel({}, TextStyle::Strong)), m_facts(new FactsLabel), m_basis(new ElidedLabel(TextStyle::Muted))
{
    setPanel(this, Panel::Bar);
    m_integer->setObjectName("integerShare");
    m_time->setObjectName("expectedTime");
    m_time->hide();
    QHBoxLayout* row = makeRow(this, spacing::normal);
    row->setContentsMargins(spacing::normal, 2, spacing::wide, 3);
    row->addWidget(makeViewSwitch());
    row->addSpacing(spacing::tight);
    row->addWidget(m_shares);
    row->addWidget(m_integer);
    row->addWidget(m_time);
    row->addWidget(m_facts, 1);
    row->addWidget(m_basis);

    connect(&document, &Document::choicesChanged, this, &SummaryBar::refresh);
    connect(&document, &Document::analysisChanged, this, &SummaryBar::refresh);
}

QWidget* SummaryBar::makeViewSwitch()
{
    auto* track = new QWidget;
    setPanel(track, Panel::Inset);
    QHBoxLayout* row = makeRow(track, 0);
    row->setContentsMargins(2, 2, 2, 2);
    const auto addSegment = [&](Document::View view, const QString& text, const QString& help) {
        auto* segment = new QToolButton;
        segment->setText(text);
        segment->setToolTip(plainToolTip(help));
        segment->setProperty("segment", true);
        segment->setCheckable(true);
        segment->setAutoExclusive(true);
        row->addWidget(segment);
        connect(segment, &QToolButton::clicked, this, [this, view] { m_document.setView(view); });
        return segment;
    };
    m_planned = addSegment(Document::View::Planned, tr("Planned result"),
                           tr("What the target would do with the model once it is quantized by your recipe."));
    m_file = addSegment(Document::View::File, tr("File as it is"),
                        tr("What the target would do with the opened file and its fixes."));
    return track;
}

void SummaryBar::setSpeed(const std::optional<Speed>& speed)
{
    m_time->setVisible(speed.has_value());
    if (!speed)
        return;
    const double speedup = speed->speedup();
    const QString text = speedup >= 1 ? tr("%1 ms, %2× faster") : tr("%1 ms, %2× slower");
    m_time->setText(QStringLiteral("·  ") +
                    text.arg(formatMs(speed->resultMs), QLocale().toString(std::max(speedup, 1 / speedup), 'f', 2)));
    m_time->setToolTip(
        plainToolTip(tr("Measured on one thread of this computer, in turns with the source, which takes %1 ms.")
                         .arg(formatMs(speed->sourceMs))));
}

void SummaryBar::refresh()
{
    (m_document.view() == Document::View::Planned ? m_planned : m_file)->setChecked(true);
    const AnalysisPtr& analysis = m_document.analysis();
    m_shares->setSummary(analysis ? analysis->diagnosis->summary : DiagnosisSummary());
    if (!analysis) {
        m_facts->setFacts({});
        for (QLabel* label : {m_integer, m_basis})
            label->clear();
        return;
    }
    const Diagnosis& diagnosis = *analysis->diagnosis;
    // The share in integers means nothing for a file that does not run, or runs wrongly. Saturation marks no node,
    // only its finding.
    m_integer->setText(diagnosis.summary.count(Status::Rejected) > 0 ? tr("Does not run")
                       : std::ranges::contains(diagnosis.findings, Status::Unsafe, &Finding::status)
                           ? tr("May compute wrongly")
                           : tr("%1 integer").arg(formatShare(diagnosis.summary.macShare(Status::Integer))));
    m_facts->setFacts(factsOf(*analysis));
    m_basis->setText(diagnosis.verifiedBy.isEmpty() ? tr("Predicted") : tr("Verified"));
    m_basis->setToolTip(plainToolTip(diagnosis.verifiedBy.isEmpty()
                                         ? tr("From the target's rules. Verify asks the real runtime.")
                                         : diagnosis.verifiedBy));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_shares, m_integer, m_facts})
        widget->setToolTip(plainToolTip(detailsOf(*analysis)));
}

} // namespace qs
