#include "views/data/PreprocessingForm.h"

#include "views/common/Widgets.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace qs {
namespace {

/// Shows no trailing zeros.
class NumberField : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override
    {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value, 'f', QLocale::FloatingPointShortest);
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override
    {
        return {fontMetrics().horizontalAdvance("00000.000000"), QDoubleSpinBox::minimumSizeHint().height()};
    }
};

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::normal);
    for (QWidget* widget : widgets)
        row->addWidget(widget, 1);
    return row;
}

/// Size and layout come from the model, so a preset does not touch them.
ImageSettings withPreset(const ImageSettings& settings, Preset preset)
{
    ImageSettings result = settingsOf(preset);
    result.size = settings.size;
    result.layout = settings.layout;
    return result;
}

} // namespace

PreprocessingForm::PreprocessingForm(std::vector<std::string> inputs, Preprocessing initial, QWidget* parent)
    : QWidget(parent), m_inputs(std::move(inputs)), m_preprocessing(std::move(initial)), m_input(new QComboBox)
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    m_input->setAccessibleName(tr("Input"));
    m_input->addItem(tr("All inputs"));
    for (const std::string& input : m_inputs)
        m_input->addItem(qstr(input));
    m_input->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form->addRow(tr("Applies to"), m_input);
    form->setRowVisible(m_input, m_inputs.size() > 1);
    connect(m_input, &QComboBox::currentIndexChanged, this, [this] { showSettings(); });

    const auto presets = spellings(Preset());
    QStringList titles;
    for (const auto& preset : presets)
        titles << titleOf(preset.value);
    QComboBox* preset = makeChoice(
        tr("Preset"), titles,
        [presets](ImageSettings& settings, int index) { settings = withPreset(settings, presets[index].value); },
        [presets](const ImageSettings& settings) {
            const auto found = std::ranges::find_if(
                presets, [&](const auto& candidate) { return withPreset(settings, candidate.value) == settings; });
            return found == presets.end() ? -1 : int(found - presets.begin());
        });
    preset->setPlaceholderText(tr("Custom"));
    form->addRow(tr("Preset"), preset);
    addGeometryRows(*form);
    addValueRows(*form);
    showSettings();
}

void PreprocessingForm::applyPreset(Preset preset)
{
    m_input->setCurrentIndex(0);
    edit([preset](ImageSettings& settings) { settings = withPreset(settings, preset); });
    showSettings();
}

void PreprocessingForm::addGeometryRows(QFormLayout& form)
{
    const auto makeSide = [this](const QString& name, bool isWidth) {
        QDoubleSpinBox* side = makeNumber(
            name, 0, ImageSettings::maxSide,
            [isWidth](ImageSettings& settings, double value) {
                QSize size = settings.size.value_or(QSize(int(value), int(value)));
                // While both are equal, the height follows the width.
                if (!isWidth || size.width() == size.height())
                    size.setHeight(int(value));
                if (isWidth)
                    size.setWidth(int(value));
                settings.size = value > 0 ? std::optional(size) : std::nullopt;
            },
            [isWidth](const ImageSettings& settings) {
                return !settings.size ? 0 : isWidth ? settings.size->width() : settings.size->height();
            });
        side->setDecimals(0);
        side->setStepType(QAbstractSpinBox::DefaultStepType);
        side->setSpecialValueText(tr("From the model"));
        return side;
    };
    form.addRow(tr("Width, height"), rowOf({makeSide(tr("Width"), true), makeSide(tr("Height"), false)}));

    QComboBox* resize = makeChoice(
        tr("Resize"), {tr("Crop the centre"), tr("Stretch"), tr("Letterbox"), tr("Letterbox at the top left")},
        [](ImageSettings& settings, int index) { settings.resize = Resize(index); },
        [](const ImageSettings& settings) { return int(settings.resize); });
    QDoubleSpinBox* fraction = makeNumber(
        tr("Part that the crop keeps"), 1, 100,
        [](ImageSettings& settings, double value) { settings.cropFraction = value / 100; },
        [](const ImageSettings& settings) { return settings.cropFraction * 100; });
    fraction->setSuffix(tr("%"));
    m_fields.emplace_back(
        resize, [fraction](const ImageSettings& settings) { fraction->setEnabled(settings.resize == Resize::Crop); });
    form.addRow(tr("Resize"), rowOf({resize, fraction}));

    QComboBox* channels = makeChoice(
        tr("Channel order"), {"RGB", "BGR"},
        [](ImageSettings& settings, int index) { settings.channels = ChannelOrder(index); },
        [](const ImageSettings& settings) { return int(settings.channels); });
    QComboBox* layout = makeChoice(
        tr("Layout"), {tr("From the model"), "NCHW", "NHWC"},
        [](ImageSettings& settings, int index) {
            settings.layout = index > 0 ? std::optional(ImageLayout(index - 1)) : std::nullopt;
        },
        [](const ImageSettings& settings) { return settings.layout ? int(*settings.layout) + 1 : 0; });
    form.addRow(tr("Order, layout"), rowOf({channels, layout}));
}

void PreprocessingForm::addValueRows(QFormLayout& form)
{
    constexpr double largest = 1e6;
    QDoubleSpinBox* divisor = makeNumber(
        tr("Divide pixels by"), 0, largest,
        [](ImageSettings& settings, double value) {
            settings.scale = value > 0 ? std::optional(1 / value) : std::nullopt;
        },
        [](const ImageSettings& settings) { return settings.scale ? 1 / *settings.scale : 0; });
    divisor->setSpecialValueText(tr("255, or 1 for an integer input"));
    form.addRow(tr("Divide pixels by"), divisor);

    const auto addTriple = [&](const QString& title, const QString& name,
                               std::array<double, 3> ImageSettings::* triple) {
        const auto field = [&](int channel) {
            return makeNumber(
                name.arg(channel + 1), -largest, largest,
                [=](ImageSettings& settings, double value) { (settings.*triple)[channel] = value; },
                [=](const ImageSettings& settings) { return (settings.*triple)[channel]; });
        };
        form.addRow(title, rowOf({field(0), field(1), field(2)}));
    };
    addTriple(tr("Subtract mean"), tr("Mean of channel %1"), &ImageSettings::mean);
    addTriple(tr("Divide by std"), tr("Standard deviation of channel %1"), &ImageSettings::deviation);
}

QComboBox* PreprocessingForm::makeChoice(const QString& name, const QStringList& items,
                                         std::function<void(ImageSettings&, int)> store,
                                         std::function<int(const ImageSettings&)> load)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(plainToolTip(name));
    box->addItems(items);
    connect(box, &QComboBox::currentIndexChanged, this, [this, store = std::move(store)](int index) {
        edit([&](ImageSettings& settings) { store(settings, index); });
        showSettings();
    });
    m_fields.emplace_back(
        box, [box, load = std::move(load)](const ImageSettings& settings) { box->setCurrentIndex(load(settings)); });
    return box;
}

QDoubleSpinBox* PreprocessingForm::makeNumber(const QString& name, double min, double max,
                                              std::function<void(ImageSettings&, double)> store,
                                              std::function<double(const ImageSettings&)> load)
{
    auto* box = new NumberField;
    box->setAccessibleName(name);
    box->setToolTip(plainToolTip(name));
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setDecimals(6);
    box->setRange(min, max);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, box, store = std::move(store)](double value) {
        edit([&](ImageSettings& settings) { store(settings, value); });
        showSettings(box);
    });
    m_fields.emplace_back(
        box, [box, load = std::move(load)](const ImageSettings& settings) { box->setValue(load(settings)); });
    return box;
}

void PreprocessingForm::edit(const std::function<void(ImageSettings&)>& change)
{
    if (const int index = m_input->currentIndex(); index > 0) {
        change(m_preprocessing.inputs.try_emplace(m_inputs[index - 1], m_preprocessing.images).first->second);
    } else {
        change(m_preprocessing.images);
        for (auto& entry : m_preprocessing.inputs)
            change(entry.second);
    }
    std::erase_if(m_preprocessing.inputs, [this](const auto& entry) { return entry.second == m_preprocessing.images; });
    emit changed();
}

void PreprocessingForm::showSettings(const QObject* except)
{
    const int index = m_input->currentIndex();
    const ImageSettings& settings = index > 0 ? m_preprocessing.forInput(m_inputs[index - 1]) : m_preprocessing.images;
    for (const auto& [field, load] : m_fields)
        if (field != except) {
            const QSignalBlocker quiet(field);
            load(settings);
        }
}

} // namespace qs
