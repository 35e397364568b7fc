#include "views/findings/FindingsPane.h"

#include "core/quantize/place/NodeSettings.h"
#include "core/targets/diagnose/SplitAdvice.h"
#include "views/common/EmptyState.h"
#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/findings/CheckCard.h"
#include "views/theme/Theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

#include <unordered_set>

namespace qs {
namespace {

enum Column { TitleColumn, StatusColumn, NodesColumn, MacsColumn };

/// The quantizer's own reasons for leaving some of the nodes in float.
QStringList reasonsFor(const std::vector<std::string>& nodes, const Quantized& plan)
{
    constexpr qsizetype mostReasons = 3;
    const std::unordered_set<std::string_view> names(nodes.begin(), nodes.end());
    QStringList reasons;
    for (const PlanNote& note : plan.notes)
        if (note.kind == PlanNote::Kind::Decision && reasons.size() < mostReasons &&
            std::ranges::any_of(note.nodes, [&](const std::string& node) { return names.contains(node); }))
            reasons << note.text;
    return reasons;
}

} // namespace

FindingsPane::FindingsPane(QWidget* parent) : QWidget(parent), m_list(new QTreeWidget)
{
    m_list->setHeaderLabels({tr("Finding"), tr("Effect"), tr("Nodes"), tr("MACs")});
    styleTable(m_list, tr("Findings"), {NodesColumn, MacsColumn});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    fitColumn(m_list, StatusColumn, 0, titlesOf<Status>());
    fitColumn(m_list, NodesColumn, 8);
    fitColumn(m_list, MacsColumn, 10);

    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content, 0);
    m_list->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 100);
    row->addWidget(m_list, 6);
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(makeDetails(), 5);
    m_empty = new EmptyState(content);
    makeColumn(this, 0)->addWidget(m_empty);

    const auto jump = [this] {
        if (const Entry* entry = current(); entry && !entry->nodes.empty())
            emit nodesSelected(entry->nodes);
    };
    connect(m_list, &QTreeWidget::currentItemChanged, this, &FindingsPane::showDetails);
    connect(m_list, &QTreeWidget::currentItemChanged, this, jump);
    connect(m_list, &QTreeWidget::itemClicked, this, jump);
    connect(m_list, &QTreeWidget::itemActivated, this, jump);
    setAnalysis({});
}

QWidget* FindingsPane::makeDetails()
{
    m_cause = makeParagraph({});
    m_remedy = makeParagraph({}, TextStyle::Strong);
    m_basis = makeParagraph({}, TextStyle::Muted);
    auto* text = new QWidget;
    QVBoxLayout* lines = makeColumn(text, spacing::normal - 2);
    lines->addWidget(m_cause);
    lines->addWidget(m_remedy);
    lines->addWidget(m_basis);
    lines->addStretch(1);

    m_fix = makeButton(tr("Fix"), ButtonStyle::Primary, Icon::Fix);
    m_fix->setObjectName("fix");
    m_fixAll = makeButton(tr("Fix All"));
    m_split = makeButton(tr("Split…"), ButtonStyle::Primary, Icon::Cut);
    connect(m_split, &QPushButton::clicked, this, [this] { emit splitRequested(std::vector(m_analysis->split)); });
    m_tune = makeButton(tr("Tune…"), ButtonStyle::Primary, Icon::Tune);
    m_measure = makeButton(tr("Check the Result"), ButtonStyle::Normal, Icon::Check);
    connect(m_tune, &QPushButton::clicked, this, &FindingsPane::tuneRequested);
    connect(m_measure, &QPushButton::clicked, this, &FindingsPane::checkRequested);
    QPushButton* verify = makeButton(tr("Verify"), ButtonStyle::Normal, Icon::Verify);
    verify->setToolTip(plainToolTip(tr("Load the model into the real runtime, and check each prediction.")));
    connect(m_fix, &QPushButton::clicked, this, [this] { emit fixRequested(*current()->fix); });
    connect(m_fixAll, &QPushButton::clicked, this, &FindingsPane::fixAllRequested);
    connect(verify, &QPushButton::clicked, this, &FindingsPane::verifyRequested);
    QHBoxLayout* buttons = makeRow(nullptr, spacing::normal);
    buttons->addWidget(m_fix);
    buttons->addWidget(m_fixAll);
    buttons->addWidget(m_split);
    buttons->addWidget(m_tune);
    buttons->addStretch(1);
    buttons->addWidget(m_measure);
    buttons->addWidget(verify);

    auto* details = new QWidget;
    details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* column = makeColumn(details, spacing::tight);
    column->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    column->addWidget(makeScroller(text), 1);
    column->addLayout(buttons);
    return details;
}

void FindingsPane::setAnalysis(AnalysisPtr analysis)
{
    m_analysis = std::move(analysis);
    refresh();
}

void FindingsPane::setCheck(CheckPtr check)
{
    if (std::exchange(m_check, std::move(check)) == m_check)
        return;
    // What was just measured comes before what the user was reading.
    if (m_check)
        m_list->clear();
    refresh();
}

void FindingsPane::showNoFindings()
{
    const QString target = m_analysis->target.title();
    if (m_analysis->plan && !m_check)
        return m_empty->showMessage({Icon::Info, tr("No problem is predicted on %1").arg(target),
                                     tr("Its accuracy and speed have not been measured yet."), tr("Check the Result"),
                                     [this] { emit checkRequested(); }});
    QStringList lines;
    for (const auto& [name, text] : m_check ? figuresOf(*m_check) : decltype(figuresOf(*m_check))())
        lines << tr("%1: %2").arg(name, text);
    if (m_analysis->plan)
        for (const PlanNote& note : m_analysis->plan->notes)
            if (!note.nodes.empty() && note.nodes == m_analysis->plan->widened)
                lines << note.text;
    const bool isVerified = !m_analysis->diagnosis->verifiedBy.isEmpty();
    if (!m_check || isVerified)
        lines << verificationText();
    // Of a file from elsewhere, nothing is known but what the target makes of it.
    m_empty->showMessage(
        {m_check ? Icon::Success : Icon::Info,
         m_check ? tr("No problems on %1").arg(target) : tr("No problem is predicted on %1").arg(target),
         lines.join('\n'), isVerified ? QString() : tr("Verify"), [this] { emit verifyRequested(); }});
}

void FindingsPane::refresh()
{
    const QString previous = current() ? current()->title : QString();
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_entries.clear();
    if (!m_analysis)
        return m_empty->showMessage({Icon::Target, tr("Not checked yet"),
                                     tr("Findings appear once the model has been checked against the target.")});

    collectEntries();
    gatherChoices();
    if (m_entries.empty())
        return showNoFindings();
    fillList();
    const auto same = std::ranges::find(m_entries, previous, &Entry::title);
    m_list->setCurrentItem(m_list->topLevelItem(same == m_entries.end() ? 0 : int(same - m_entries.begin())));
    m_fixAll->setVisible(!m_analysis->plan && std::ranges::count_if(m_entries, [](const Entry& entry) {
                                                  return entry.fix.has_value();
                                              }) > 1);
    showDetails();
    m_empty->showContent();
}

void FindingsPane::collectEntries()
{
    for (const CheckFinding& finding : m_check ? m_check->findings : std::vector<CheckFinding>()) {
        using enum CheckFinding::Kind;
        // The diagnosis has these two itself.
        if (finding.kind == Rejected || finding.kind == Unsafe)
            continue;
        const auto figures = figuresOf(*m_check);
        m_entries.push_back({.title = finding.title,
                             .cause = finding.cause,
                             .remedy = finding.remedy,
                             .basis = finding.kind == Accuracy ? figures.front().second : QString(),
                             .nodes = finding.nodes,
                             .measured = finding.kind});
    }

    const Diagnosis& diagnosis = *m_analysis->diagnosis;
    for (const QString& caveat : diagnosis.caveats)
        m_entries.push_back({.title = tr("The verdicts may not hold for your release"), .cause = caveat});
    Entry contradicted{.title = tr("The runtime did otherwise than predicted"), .basis = diagnosis.verifiedBy};
    for (const Verdict& verdict : diagnosis.verdicts) {
        if (verdict.verification != Verification::Contradicted)
            continue;
        if (contradicted.nodes.empty())
            contradicted.cause = tr("“%1” was predicted as “%2”. What the runtime did: %3")
                                     .arg(qstr(verdict.node), titleOf(verdict.status), verdict.observed);
        contradicted.nodes.push_back(verdict.node);
        contradicted.macs += verdict.macs;
    }
    if (!contradicted.nodes.empty())
        m_entries.push_back(contradicted);

    for (const Finding& finding : diagnosis.findings) {
        // It is about a helper that the quantizer put beside a node of integers.
        const auto isInFloat = [&](const std::string& node) {
            return diagnosis.verdictOf(node)->status == Status::Float;
        };
        if (m_analysis->plan && finding.status == Status::Float && std::ranges::none_of(finding.nodes, isInFloat))
            continue;
        m_entries.push_back({finding.status, finding.title, finding.cause, finding.remedy,
                             tr("Rule “%1”: %2").arg(qstr(finding.rule), titleOf(finding.confidence)), finding.nodes,
                             finding.macs,
                             finding.fix && m_analysis->offers(*finding.fix) ? finding.fix : std::nullopt});
        if (m_analysis->plan && finding.status == Status::Float && !finding.nodes.empty())
            explainPlan(m_entries.back());
    }
    if (!m_analysis->split.empty())
        m_entries.push_back({.title = tr("The last part could run apart"),
                             .cause = splitAdviceText(m_analysis->split),
                             .splits = true});
    if (m_analysis->plan)
        for (const PlanNote& note : m_analysis->plan->notes)
            if (note.kind == PlanNote::Kind::NotHonoured)
                m_entries.push_back(
                    {.title = tr("A choice could not be honoured"), .cause = note.text, .nodes = note.nodes});
}

/// The target's remedy, such as adding a Q, is for whoever wrote a file. In a plan, float is somebody's choice.
void FindingsPane::explainPlan(Entry& entry) const
{
    const Node* node = m_analysis->source->node(entry.nodes.front());
    const auto planned = m_analysis->plan->nodes.find(entry.nodes.front());
    if (!node || (planned != m_analysis->plan->nodes.end() && planned->second.format != Format::Float))
        return;
    const Settings wanted =
        settingsFor(m_analysis->recipe, m_analysis->target.scheme(), node->name, node->op, node->scope);
    const QStringList reasons = reasonsFor(entry.nodes, *m_analysis->plan);
    entry.cause = (QStringList(entry.cause) + reasons).join('\n');
    if (wanted.format == Format::Float)
        entry.remedy = tr("Your recipe keeps “%1” in float.").arg(qstr(node->name));
    else if (!reasons.isEmpty() || !m_analysis->target.objection(node->op, wanted))
        entry.remedy =
            tr("The quantizer left this in float by its own choice. To overrule it, choose a format for the node.");
    else
        return;
    entry.chooser = wanted.format == Format::Float ? Chooser::User : Chooser::Quantizer;
    entry.title = wanted.format == Format::Float ? tr("In float, as you chose") : tr("In float, as planned");
    entry.cause = reasons.isEmpty() ? entry.cause : reasons.join('\n');
}

/// They come last, and as one entry for the user's and one for the quantizer's.
void FindingsPane::gatherChoices()
{
    std::ranges::stable_sort(m_entries, {}, &Entry::chooser);
    for (Entry& entry : std::exchange(m_entries, {})) {
        const auto same =
            entry.chooser ? std::ranges::find(m_entries, entry.chooser, &Entry::chooser) : m_entries.end();
        if (same == m_entries.end()) {
            m_entries.push_back(std::move(entry));
            continue;
        }
        same->nodes.append_range(entry.nodes);
        same->macs += entry.macs;
        if (!same->cause.contains(entry.cause) && same->cause.count('\n') < 3)
            same->cause += '\n' + entry.cause;
    }
}

void FindingsPane::fillList()
{
    constexpr std::size_t mostRows = 1000;
    std::int64_t allMacs = 0;
    for (const auto& [status, macs] : m_analysis->diagnosis->summary.macs)
        allMacs += macs;
    QList<QTreeWidgetItem*> items;
    for (const Entry& entry : m_entries | std::views::take(mostRows)) {
        const double share = allMacs > 0 ? double(entry.macs) / double(allMacs) : 0;
        auto* item = new QTreeWidgetItem({entry.title, entry.status ? titleOf(*entry.status) : QString(),
                                          QLocale().toString(qint64(entry.nodes.size())),
                                          entry.macs > 0 ? formatShare(share) : QStringLiteral("–")});
        item->setIcon(TitleColumn, entry.status ? Theme::iconOf(*entry.status) : iconOf(Icon::Warning, Tint::Warning));
        if (entry.chooser || entry.splits)
            item->setIcon(TitleColumn, iconOf(Icon::Info, Tint::Muted));
        if (entry.measured == CheckFinding::Kind::Accuracy) {
            item->setIcon(TitleColumn, iconOf(*m_check));
            item->setText(StatusColumn, titleOf(m_check->verdict));
        }
        item->setToolTip(TitleColumn, plainToolTip(entry.title));
        item->setData(MacsColumn, barRole, share);
        items << item;
    }
    m_list->addTopLevelItems(items);
}

const FindingsPane::Entry* FindingsPane::current() const
{
    return m_list->currentItem() ? &m_entries.at(m_list->indexOfTopLevelItem(m_list->currentItem())) : nullptr;
}

void FindingsPane::showDetails()
{
    const Entry* entry = current();
    if (!entry)
        return;
    m_cause->setText(entry->cause);
    m_remedy->setText(entry->fix ? entry->remedy + '\n' + tr("The fix: %1.").arg(titleOf(*entry->fix)) : entry->remedy);
    m_basis->setText(entry->measured || m_analysis->diagnosis->verifiedBy.isEmpty() ? entry->basis
                                                                                    : verificationText());
    m_tune->setVisible(m_analysis->plan && (entry->measured == CheckFinding::Kind::Accuracy ||
                                            entry->measured == CheckFinding::Kind::Slower));
    m_measure->setVisible(m_analysis->plan && !m_check && !entry->fix);
    m_split->setVisible(entry->splits);
    m_fix->setVisible(entry->fix.has_value());
}

QString FindingsPane::verificationText() const
{
    const Diagnosis& diagnosis = *m_analysis->diagnosis;
    if (diagnosis.verifiedBy.isEmpty())
        return tr("This is a prediction. The real runtime can confirm it.");
    return tr("%1 confirmed %Ln verdict(s).", nullptr, int(diagnosis.count(Verification::Confirmed)))
        .arg(diagnosis.verifiedBy);
}

} // namespace qs
