#include "views/inspector/TensorPage.h"

#include "views/common/Layouts.h"
#include "views/common/PaneComboBox.h"
#include "views/common/ValueTexts.h"
#include "views/common/Widgets.h"
#include "views/inspector/ChoiceFields.h"
#include "views/inspector/PropertyList.h"
#include "views/inspector/TensorFacts.h"
#include "views/inspector/WeightMaps.h"
#include "views/inspector/WeightsView.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

Q_DECLARE_METATYPE(qs::Choices)

namespace qs {
namespace {

/// Lists the field's options after one that leaves it to the nodes.
void fill(QComboBox& box, Field field, const Choices& current)
{
    std::vector<Choices> options = optionsOf(field);
    options.insert(options.begin(), Choices{});
    if (!std::ranges::contains(options, current))
        options.push_back(current);
    box.clear();
    for (const Choices& option : options) {
        box.addItem(option.empty() ? Tr::tr("As its nodes say") : describe(option), QVariant::fromValue(option));
        if (option == current)
            box.setCurrentIndex(box.count() - 1);
    }
}

Choices chosenIn(const QComboBox& box)
{
    return box.currentData().value<Choices>();
}

} // namespace

TensorPage::TensorPage()
    : m_title(makeLabel({}, TextStyle::Title)), m_name(new ElidedLabel(TextStyle::Muted)), m_about(new PropertyList),
      m_quantization(new PropertyList), m_weights(new WeightsView), m_maps(new WeightMaps)
{
    QPushButton* histogram = makeButton(tr("Histogram"), ButtonStyle::Flat, Icon::Histogram);
    connect(histogram, &QPushButton::clicked, this, &InspectorPage::histogramRequested);

    QHBoxLayout* titleRow = makeRow(nullptr, spacing::normal);
    titleRow->addWidget(m_title, 1);
    titleRow->addWidget(histogram);
    auto* heading = new QWidget;
    QVBoxLayout* column = makeColumn(heading, 0);
    column->addLayout(titleRow);
    column->addWidget(m_name);
    column->addSpacing(spacing::wide);
    column->addWidget(m_about);

    append(heading);
    append(m_maps);
    append(new Section(tr("Quantization"), m_quantization));
    append(makeOverrides());
    append(m_weights);
}

QWidget* TensorPage::makeOverrides()
{
    auto* fields = new QWidget;
    m_form = new QFormLayout(fields);
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->setVerticalSpacing(spacing::tight);
    const auto addBox = [this](const QString& title, void (*take)(TensorChoices&, const Choices&)) {
        auto* box = new PaneComboBox(title);
        m_form->addRow(makeLabel(title, TextStyle::Muted), box);
        connect(box, &QComboBox::activated, this, [this, box, take] {
            TensorChoices edited = choices();
            take(edited, chosenIn(*box));
            apply(edited, tr("Change Tensor"));
        });
        return box;
    };
    m_type = addBox(tr("Type"), [](TensorChoices& to, const Choices& from) {
        to.type = from.weights ? from.weights : from.activations;
    });
    m_granularity = addBox(titleOf(Field::Granularity),
                           [](TensorChoices& to, const Choices& from) { to.granularity = from.granularity; });
    m_symmetric =
        addBox(tr("Grid"), [](TensorChoices& to, const Choices& from) { to.symmetric = from.symmetricWeights; });
    m_method = addBox(tr("Method"), [](TensorChoices& to, const Choices& from) {
        to.method = from.method;
        to.range.reset();
    });

    QHBoxLayout* range = makeRow(nullptr, spacing::tight);
    for (const auto& [edit, name] : {std::pair(&m_low, tr("Least value")), std::pair(&m_high, tr("Greatest value"))}) {
        *edit = new QLineEdit;
        (*edit)->setAccessibleName(name);
        (*edit)->setToolTip(name);
        range->addWidget(*edit);
        connect(*edit, &QLineEdit::editingFinished, this, &TensorPage::applyRange);
    }
    m_form->addRow(makeLabel(tr("Range"), TextStyle::Muted), range);

    m_reset = makeButton(tr("Reset"), ButtonStyle::Flat);
    connect(m_reset, &QPushButton::clicked, this, [this] { apply({}, tr("Reset Tensor")); });
    m_overrides = new Section(tr("Overrides"), fields);
    m_overrides->addToHeading(m_reset);
    return m_overrides;
}

TensorChoices TensorPage::choices() const
{
    const auto found = state().recipe.tensors.find(state().selection.tensor);
    return found == state().recipe.tensors.end() ? TensorChoices() : found->second;
}

void TensorPage::apply(const TensorChoices& choices, const QString& undoTitle)
{
    Recipe recipe = state().recipe;
    if (choices.empty())
        recipe.tensors.erase(state().selection.tensor);
    else
        recipe.tensors[state().selection.tensor] = choices;
    emit recipeEdited(recipe, undoTitle);
}

void TensorPage::applyRange()
{
    if (!m_low->isModified() && !m_high->isModified())
        return;
    m_low->setModified(false);
    m_high->setModified(false);
    TensorChoices edited = choices();
    edited.range.reset();
    if (!m_low->text().trimmed().isEmpty() || !m_high->text().trimmed().isEmpty()) {
        // An end that is left empty keeps the planned value that its placeholder shows.
        const auto valueOf = [](const QLineEdit& edit) {
            QLocale locale;
            locale.setNumberOptions(QLocale::RejectGroupSeparator);
            bool valid = false;
            const float value =
                locale.toFloat(edit.text().trimmed().isEmpty() ? edit.placeholderText() : edit.text(), &valid);
            return valid && std::isfinite(value) ? value : std::numeric_limits<float>::quiet_NaN();
        };
        edited.range = {valueOf(*m_low), valueOf(*m_high)};
        if (!(edited.range->min < edited.range->max)) {
            if (!m_low->text().isEmpty() == !m_high->text().isEmpty() || !m_low->placeholderText().isEmpty())
                emit failed(tr("A range needs two numbers, the lesser one first."));
            return;
        }
    }
    apply(edited, tr("Set Range"));
}

void TensorPage::refresh()
{
    const std::string& tensor = state().selection.tensor;
    const GraphIndex& index = state().model->indexOfTensor(tensor);
    const TensorFacts facts = factsOf(tensor, index, state().analysis.get());
    m_title->setText(facts.values             ? tr("Weight")
                     : index.isInput(tensor)  ? tr("Input")
                     : index.isOutput(tensor) ? tr("Output")
                                              : tr("Activation"));
    m_name->setText(qstr(tensor));

    Properties about{{tr("Type"), facts.type.text()}};
    if (facts.type.fixedShape() && bitWidth(facts.type.element) > 0)
        about.push_back({tr("Size"), formatBytes(bytesOf(facts.type))});
    if (const Node* from = index.producer(tensor))
        about.push_back({tr("From"), qstr(from->name), {}, selectNodes({from->name})});
    QString title = tr("To");
    for (const Use& use : index.uses(tensor))
        about.push_back({std::exchange(title, {}), qstr(use.node->name), {}, selectNodes({use.node->name})});
    m_about->setProperties(about);

    refreshQuantization(facts);
    refreshOverrides(facts);
    m_maps->setWeight(tensor, state().model, state().analysis);
    m_weights->setVisible(facts.values.has_value());
    if (facts.values)
        m_weights->setTensor(tensor, *facts.values);
}

void TensorPage::refreshQuantization(const TensorFacts& facts)
{
    Properties rows;
    if (const auto& planned = facts.planned) {
        rows.push_back({tr("Planned type"), wordFor(planned->type)});
        rows.push_back({titleOf(Field::Granularity), describe({.granularity = planned->granularity})});
        if (facts.values || state().analysis->plan->calibrated) {
            rows.push_back({tr("Range"), formatRange(planned->range)});
            if (planned->granularity.kind == Granularity::Kind::Tensor) {
                rows.push_back({tr("Scale"), formatNumber(planned->scale)});
                rows.push_back({tr("Zero point"), formatNumber(planned->zeroPoint)});
            }
        } else {
            rows.push_back({tr("Range"), tr("Not calibrated yet")});
        }
        if (planned->rescaled)
            rows.push_back({tr("Equalized"), tr("Each channel is rescaled before it is quantized.")});
        if (!planned->rangeFrom.empty() && planned->rangeFrom != facts.name)
            rows.push_back({tr("Shared with"), qstr(planned->rangeFrom), {}, selectTensor(planned->rangeFrom)});
    } else if (const auto& stored = facts.stored) {
        rows.push_back({tr("Stored as"), wordFor(stored->type())});
        if (stored->blockSize > 0)
            rows.push_back({titleOf(Field::Granularity),
                            tr("Blocks of %1 along axis %2").arg(stored->blockSize).arg(stored->axis)});
        if (const auto range = stored->range())
            rows.push_back({tr("Range"), formatRange(*range)});
        rows.push_back({tr("Scale"), formatValues(stored->scale)});
        rows.push_back({tr("Zero point"), formatValues(stored->zero)});
    }
    m_quantization->setProperties(rows);
    m_quantization->parentWidget()->setVisible(!rows.empty());
}

void TensorPage::refreshOverrides(const TensorFacts& facts)
{
    const TensorChoices current = choices();
    m_overrides->setVisible(state().planning && (facts.planned || !current.empty()));
    if (facts.values)
        fill(*m_type, Field::Weights, {.weights = current.type});
    else
        fill(*m_type, Field::Activations, {.activations = current.type});
    fill(*m_granularity, Field::Granularity, {.granularity = current.granularity});
    fill(*m_method, Field::Method, {.method = current.method});
    fill(*m_symmetric, Field::SymmetricWeights, {.symmetricWeights = current.symmetric});
    m_form->setRowVisible(m_granularity, facts.values.has_value());
    m_form->setRowVisible(m_method, !facts.values);
    m_reset->setEnabled(!current.empty());

    const bool known = facts.planned && (facts.values || state().analysis->plan->calibrated);
    m_low->setPlaceholderText(known ? formatNumber(facts.planned->range.min) : QString());
    m_high->setPlaceholderText(known ? formatNumber(facts.planned->range.max) : QString());
    // What is half typed stays, but only with the tensor that it was typed for.
    if (std::exchange(m_shownTensor, facts.name) == facts.name && (m_low->isModified() || m_high->isModified()))
        return;
    m_low->setText(current.range ? formatNumber(current.range->min) : QString());
    m_high->setText(current.range ? formatNumber(current.range->max) : QString());
}

} // namespace qs
