#include "views/data/SequenceForms.h"

#include "core/base/Text.h"
#include "core/graph/model/Ports.h"
#include "views/common/Widgets.h"
#include "views/data/PathField.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace qs {
namespace {

constexpr std::size_t mostStateRows = 8;

QFormLayout* makeForm(QWidget* owner)
{
    auto* form = new QFormLayout(owner);
    form->setContentsMargins({});
    return form;
}

void addField(QFormLayout* form, const QString& title, QWidget* field)
{
    field->setAccessibleName(title);
    form->addRow(title, field);
}

/// Its least value reads as `unset`, if that is given.
QSpinBox* makeNumber(std::int64_t least, std::int64_t most, std::int64_t value, const QString& unset = {})
{
    auto* box = new QSpinBox;
    box->setRange(int(least), int(most));
    box->setValue(int(value));
    box->setSpecialValueText(unset);
    box->setKeyboardTracking(false);
    return box;
}

std::optional<std::int64_t> valueIfSet(const QSpinBox* box)
{
    return box->value() == box->minimum() ? std::nullopt : std::optional<std::int64_t>(box->value());
}

} // namespace

TextForm::TextForm(const TextSettings& initial)
    : m_tokenizer(new PathField(tr("Tokenizer"), tr("tokenizer.json beside the model"), initial.tokenizer)),
      m_length(makeNumber(0, TextSettings::maxLength, initial.length, tr("Automatic"))),
      m_textColumn(new QLineEdit(initial.textColumn)), m_labelColumn(new QLineEdit(initial.labelColumn))
{
    QFormLayout* form = makeForm(this);
    form->addRow(tr("Tokenizer"), m_tokenizer->offeringFiles(tr("Choose the tokenizer…"), tr("Tokenizers (*.json)")));
    addField(form, tr("Most tokens"), m_length);
    addField(form, tr("Column of the text"), m_textColumn);
    addField(form, tr("Column of the class"), m_labelColumn);
    m_length->setSingleStep(64);
    for (QLineEdit* column : {m_textColumn, m_labelColumn}) {
        column->setPlaceholderText(tr("Guess"));
        connect(column, &QLineEdit::textChanged, this, &TextForm::changed);
    }
    connect(m_tokenizer, &PathField::changed, this, &TextForm::changed);
    connect(m_length, &QSpinBox::valueChanged, this, &TextForm::changed);
}

TextSettings TextForm::settings() const
{
    return {m_tokenizer->path(), m_length->value(), m_textColumn->text(), m_labelColumn->text()};
}

SoundSettingsForm::SoundSettingsForm(const SoundSettings& initial, bool needsEncoder)
    : m_form(new QComboBox), m_rate(makeNumber(SoundSettings::leastRate, SoundSettings::maxRate, initial.rate)),
      m_frame(makeNumber(0, SoundSettings::maxFrame, initial.frame.value_or(0), tr("Automatic"))),
      m_context(makeNumber(-1, SoundSettings::maxFrame, initial.context.value_or(-1), tr("Automatic"))),
      m_encoder(new PathField(tr("Encoder"), tr("encoder_model.onnx beside the model"), initial.encoder))
{
    m_form->addItem(tr("Guess"));
    for (const auto& [form, name] : spellings(SoundForm()))
        m_form->addItem(titleOf(form), std::to_underlying(form));
    m_form->setCurrentIndex(initial.form ? m_form->findData(std::to_underlying(*initial.form)) : 0);
    m_rate->setSuffix(tr(" Hz"));
    m_rate->setSingleStep(1000);

    QFormLayout* form = makeForm(this);
    addField(form, tr("The model takes"), m_form);
    addField(form, tr("Sample rate"), m_rate);
    addField(form, tr("Values of a frame"), m_frame);
    addField(form, tr("Earlier values"), m_context);
    form->addRow(tr("Encoder"), m_encoder->offeringFiles(tr("Choose the encoder…"), tr("ONNX models (*.onnx)")));
    form->setRowVisible(m_encoder, needsEncoder);
    connect(m_form, &QComboBox::currentIndexChanged, this, &SoundSettingsForm::changed);
    for (const QSpinBox* box : {m_rate, m_frame, m_context})
        connect(box, &QSpinBox::valueChanged, this, &SoundSettingsForm::changed);
    connect(m_encoder, &PathField::changed, this, &SoundSettingsForm::changed);
}

SoundSettings SoundSettingsForm::settings() const
{
    return {m_form->currentIndex() > 0 ? std::optional(SoundForm(m_form->currentData().toInt())) : std::nullopt,
            m_rate->value(), valueIfSet(m_frame), valueIfSet(m_context), m_encoder->path()};
}

StateForm::StateForm(const Graph& graph, const Preprocessing& initial)
    : m_kept(initial.state), m_sequences(new QCheckBox(tr("Each array has a leading axis of steps")))
{
    QFormLayout* form = makeForm(this);
    const std::vector<StateLink> guesses = guessState(graph);
    const std::optional<TokenPorts> tokens = TokenPorts::of(graph);
    if (const auto caches = int(std::ranges::count_if(guesses, isCache)); caches > 0)
        form->addRow(makeParagraph(tr("%Ln cache(s) of keys and values go from step to step.", nullptr, caches),
                                   TextStyle::Muted));
    for (const std::string& input : graph.inputs) {
        const auto guess = std::ranges::find(guesses, input, &StateLink::input);
        if ((guess != guesses.end() && isCache(*guess)) || (tokens && tokens->has(input)) ||
            m_outputs.size() == mostStateRows)
            continue;
        auto* box = m_outputs[input] = new QComboBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItem(guess == guesses.end() ? tr("From the data") : tr("Guessed: %1").arg(qstr(guess->output)));
        for (const std::string& output : graph.outputs)
            box->addItem(qstr(output));
        if (const auto named = m_kept.extract(input))
            box->setCurrentIndex(std::max(box->findText(qstr(named.mapped())), 0));
        box->setAccessibleName(qstr(input));
        form->addRow(makeLabel(elidedName(qstr(input), fontMetrics(), 160)), box);
        connect(box, &QComboBox::currentIndexChanged, this, &StateForm::changed);
    }
    m_sequences->setChecked(initial.sequences);
    form->addRow(m_sequences);
    form->addRow(
        makeParagraph(tr("State starts empty or at zero, and each model gets its own back."), TextStyle::Muted));
    connect(m_sequences, &QCheckBox::toggled, this, &StateForm::changed);
}

std::map<std::string, std::string> StateForm::state() const
{
    std::map<std::string, std::string> state = m_kept;
    for (const auto& [input, box] : m_outputs)
        if (box->currentIndex() > 0)
            state[input] = box->currentText().toStdString();
    return state;
}

bool StateForm::hasSequences() const
{
    return m_sequences->isChecked();
}

} // namespace qs
