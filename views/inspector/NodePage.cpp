#include "views/inspector/NodePage.h"

#include "core/graph/onnx/Signatures.h"
#include "core/present/outline/Outline.h"
#include "views/common/Layouts.h"
#include "views/common/ValueTexts.h"
#include "views/common/Widgets.h"
#include "views/inspector/ChoicesEditor.h"
#include "views/inspector/PropertyList.h"
#include "views/inspector/TensorFacts.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QPushButton>
#include <QTextBrowser>
#include <QToolButton>

namespace qs {
namespace {

void showInSection(PropertyList* list, const Properties& properties)
{
    list->setProperties(properties);
    list->parentWidget()->setVisible(!properties.empty());
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

bool isKeptInFloat(const Node& node, const Analysis& analysis)
{
    if (!analysis.plan)
        return false;
    const auto planned = analysis.plan->nodes.find(node.name);
    return planned != analysis.plan->nodes.end() && planned->second.format == Format::Float;
}

} // namespace

NodePage::NodePage()
    : m_inputs(new PropertyList), m_outputs(new PropertyList), m_attributes(new PropertyList), m_cost(new PropertyList)
{
    append(makeHeading());
    append(makeChoices());
    append(new Section(tr("Inputs"), m_inputs));
    append(new Section(tr("Outputs"), m_outputs));
    append(new Section(tr("Attributes"), m_attributes));
    append(new Section(tr("Cost"), m_cost));
}

QWidget* NodePage::makeHeading()
{
    m_title = makeLabel({}, TextStyle::Title);
    m_name = new ElidedLabel(TextStyle::Muted);
    QToolButton* copy = makeToolButton(Icon::Copy, tr("Copy the Name"));
    connect(copy, &QToolButton::clicked, this,
            [this] { QApplication::clipboard()->setText(state().selection.text()); });

    QHBoxLayout* titleRow = makeRow(nullptr, spacing::normal);
    titleRow->addWidget(m_title, 1);
    titleRow->addWidget(m_help = makeToolButton(Icon::Info, tr("The Operator's Documentation")));
    titleRow->addWidget(copy);
    connect(m_help, &QToolButton::clicked, this, &NodePage::showManual);

    auto* heading = new QWidget;
    QVBoxLayout* column = makeColumn(heading, 0);
    column->addLayout(titleRow);
    column->addWidget(m_name);
    column->addSpacing(spacing::normal);
    column->addWidget(makeVerdict());
    return heading;
}

void NodePage::showManual()
{
    const Node& node = *state().model->node(state().selection.nodes.front());
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("%1 in ONNX's Specification").arg(qstr(node.op)));
    auto* text = new QTextBrowser;
    text->setAccessibleName(dialog->windowTitle());
    text->setOpenLinks(false);
    text->document()->setDocumentMargin(spacing::section);
    text->document()->setMarkdown(manualOf(node, state().model->model()->opset()).text,
                                  QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                      QTextDocument::MarkdownNoHTML);
    makeColumn(dialog, 0)->addWidget(text);
    dialog->resize(640, 520);
    dialog->show();
}

QWidget* NodePage::makeVerdict()
{
    m_statusIcon = new IconLabel(16);
    m_status = makeLabel({}, TextStyle::Strong);
    m_status->setObjectName("nodeStatus");
    m_confidence = new ElidedLabel(TextStyle::Muted);
    m_confidence->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_reason = makeParagraph({});
    m_remedy = makeParagraph({}, TextStyle::Muted);

    QHBoxLayout* statusRow = makeRow(nullptr, spacing::normal - 2);
    statusRow->addWidget(m_statusIcon);
    statusRow->addWidget(m_status);
    statusRow->addWidget(m_confidence, 1);

    m_verdict = new QWidget;
    setPanel(m_verdict, Panel::Inset);
    QVBoxLayout* column = makeColumn(m_verdict, spacing::tight);
    column->setContentsMargins(10, spacing::normal, 10, spacing::normal);
    column->addLayout(statusRow);
    column->addWidget(m_reason);
    column->addWidget(m_remedy);
    return m_verdict;
}

QWidget* NodePage::makeChoices()
{
    m_keepInFloat = new QCheckBox(tr("Keep in float"));
    m_allRepeats = new QCheckBox;
    m_editor = new ChoicesEditor(Level::Node);
    m_notes = makeParagraph({}, TextStyle::Muted);
    m_startPlanning = makeButton(tr("Change the Quantization"), ButtonStyle::Normal, Icon::Edit);
    m_startPlanning->setToolTip(plainToolTip(tr("Shows the planned result, in which each node can be changed.")));

    m_choices = new Section(tr("Quantization"));
    m_choices->addToHeading(m_keepInFloat);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_allRepeats, m_editor, m_notes, m_startPlanning})
        m_choices->add(widget);

    const auto apply = [this](const ChoiceEdit& edit) {
        emit recipeEdited(withNodeEdit(state().recipe, editedNodes(), edit), edit.title());
    };
    connect(m_editor, &ChoicesEditor::edited, this, apply);
    connect(m_keepInFloat, &QCheckBox::clicked, this, [this, apply](bool keep) {
        if (keep)
            return apply({Field::Format, {.format = Format::Float}});
        // Taking the nodes' own choice away is not enough where a rule or the defaults say float too.
        const Recipe reset = withNodeEdit(state().recipe, editedNodes(), {Field::Format});
        const bool stillFloat =
            std::ranges::any_of(subjectsOf(editedNodes(), *state().model, reset, state().target),
                                [](const Subject& subject) { return subject.settings.format == Format::Float; });
        apply({Field::Format, stillFloat ? Choices{.format = state().target.scheme().defaults.format} : Choices{}});
    });
    connect(m_allRepeats, &QCheckBox::clicked, this, &NodePage::refreshChoices);
    connect(m_startPlanning, &QPushButton::clicked, this, &InspectorPage::planningRequested);
    return m_choices;
}

const std::vector<std::string>& NodePage::editedNodes() const
{
    return m_allRepeats->isChecked() && !state().repeats.empty() ? state().repeats : state().selection.nodes;
}

void NodePage::refresh()
{
    const auto& nodes = state().selection.nodes;
    if (const Node* node = nodes.size() == 1 ? state().model->node(nodes.front()) : nullptr) {
        m_title->setText(qstr(node->op));
        m_name->setText(qstr(pathOf(*node)));
        refreshVerdict(*node);
        refreshDetails(*node);
    } else {
        refreshSeveral();
    }
    refreshChoices();
}

void NodePage::refreshVerdict(const Node& node)
{
    const Verdict* verdict = state().analysis ? state().analysis->diagnosis->verdictOf(node.name) : nullptr;
    m_verdict->setVisible(verdict != nullptr);
    if (!verdict)
        return;
    m_statusIcon->setIcon(Theme::iconOf(verdict->status));
    m_status->setText(titleOf(verdict->status));
    switch (verdict->verification) {
    case Verification::Unchecked:
        m_confidence->setText(tr("Predicted"));
        m_confidence->setToolTip(
            plainToolTip(tr("Rule “%1”: %2").arg(qstr(verdict->rule), titleOf(verdict->confidence))));
        break;
    case Verification::Confirmed:
    case Verification::Contradicted:
        m_confidence->setText(titleOf(verdict->verification));
        m_confidence->setToolTip(plainToolTip(state().analysis->diagnosis->verifiedBy));
    }
    // The target's advice to add a Q is for whoever wrote a file. In a plan, the notes below say why there is none.
    const bool isPlannedFloat = verdict->status == Status::Float && isKeptInFloat(node, *state().analysis);
    showText(m_reason, isPlannedFloat ? tr("The plan keeps it in float.") : verdict->reason);
    showText(m_remedy, verdict->verification == Verification::Contradicted
                           ? tr("What the runtime did: %1").arg(verdict->observed)
                       : isPlannedFloat ? QString()
                                        : verdict->remedy);
}

void NodePage::refreshSeveral()
{
    std::map<std::string, int> operators;
    std::map<Status, int> statuses;
    std::int64_t macs = 0;
    for (const std::string& name : state().selection.nodes) {
        if (const Node* node = state().model->node(name))
            ++operators[node->op];
        if (const Verdict* verdict = state().analysis ? state().analysis->diagnosis->verdictOf(name) : nullptr) {
            ++statuses[verdict->status];
            macs += verdict->macs;
        }
    }
    QStringList kinds;
    for (const auto& [op, count] : operators)
        kinds << tr("%L1 %2").arg(count).arg(qstr(op));
    m_title->setText(tr("%n node(s)", nullptr, int(state().selection.nodes.size())));
    m_name->setText(kinds.join(", "));
    m_verdict->hide();
    m_help->hide();

    Properties cost{{tr("MACs"), formatCount(macs)}};
    for (const auto& [status, count] : statuses)
        cost.push_back({titleOf(status), tr("%n node(s)", nullptr, count)});
    showInSection(m_cost, cost);
    for (PropertyList* list : {m_inputs, m_outputs, m_attributes})
        showInSection(list, {});
}

void NodePage::refreshChoices()
{
    const InspectorState& now = state();
    const auto& selected = now.selection.nodes;
    m_startPlanning->setVisible(!now.planning);
    m_editor->setVisible(now.planning);
    m_keepInFloat->setVisible(now.planning);
    m_allRepeats->setVisible(now.planning && now.repeats.size() > selected.size());
    m_allRepeats->setText(tr("Apply to all repeats (%n node(s))", nullptr, int(now.repeats.size())));
    if (!now.planning)
        return showText(m_notes, {});

    std::vector<Subject> subjects = subjectsOf(editedNodes(), *now.model, now.recipe, now.target);
    m_keepInFloat->setChecked(
        std::ranges::all_of(subjects, [](const Subject& subject) { return subject.settings.format == Format::Float; }));
    m_editor->setSubjects(std::move(subjects), now.target);

    QStringList notes;
    if (now.analysis && now.analysis->plan && selected.size() == 1)
        for (const PlanNote& note : now.analysis->plan->notes)
            if (std::ranges::contains(note.nodes, selected.front()))
                notes << note.text;
    showText(m_notes, notes.join('\n'));
}

void NodePage::refreshDetails(const Node& node)
{
    const GraphIndex& index = state().model->indexOf(node);
    const OperatorManual manual = manualOf(node, state().model->model()->opset());
    m_help->setVisible(!manual.text.isEmpty());
    const auto rowsFor = [&](const std::vector<std::string>& tensors, const QStringList& roles) {
        Properties rows;
        for (std::size_t position = 0; position < tensors.size(); ++position) {
            if (tensors[position].empty())
                continue;
            const TensorFacts facts = factsOf(tensors[position], index, state().analysis.get());
            rows.push_back({roles.value(qsizetype(position), QString::number(position)), qstr(facts.name),
                            facts.brief(), selectTensor(facts.name)});
        }
        return rows;
    };
    showInSection(m_inputs, rowsFor(node.inputs, manual.inputs));
    showInSection(m_outputs, rowsFor(node.outputs, manual.outputs));

    Properties attributes;
    if (!node.domain.empty())
        attributes.push_back({tr("Domain"), qstr(node.domain)});
    for (const auto& [name, value] : node.attributes)
        attributes.push_back({qstr(name), formatAttribute(value)});
    showInSection(m_attributes, attributes);

    Properties cost;
    if (const std::int64_t macs = macsOf(node, index); macs > 0)
        cost.push_back(
            {tr("MACs"), tr("%1 (%2 of the model)")
                             .arg(formatCount(macs),
                                  formatShare(double(macs) / double(std::max(macs, state().model->summary().macs))))});
    if (const std::int64_t bytes = state().model->weightBytesOf(node); bytes > 0)
        cost.push_back({tr("Weights in the file"), formatBytes(bytes)});
    if (const Verdict* verdict = state().analysis ? state().analysis->diagnosis->verdictOf(node.name) : nullptr)
        if (!verdict->kernel.empty())
            cost.push_back({tr("Kernel"), qstr(verdict->kernel)});
    showInSection(m_cost, cost);
}

} // namespace qs
