#include "views/profile/RunSetup.h"

#include "views/common/Banner.h"
#include "views/common/Widgets.h"
#include "views/profile/DevicesDialog.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

namespace qs {
namespace {

constexpr const char* deviceKey = "profile/device";

QComboBox* makePicker(const char* id, const QString& name, int characters)
{
    auto* picker = new QComboBox;
    picker->setObjectName(id);
    picker->setAccessibleName(name);
    picker->setToolTip(name);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setMinimumContentsLength(characters);
    return picker;
}

QSpinBox* makeCount(int value, int min, int max, const QString& special = {})
{
    auto* box = new QSpinBox;
    box->setRange(min, max);
    box->setSpecialValueText(special);
    box->setValue(value);
    return box;
}

RuntimeOptions parseOptions(const QStringList& lines)
{
    RuntimeOptions options;
    for (const QString& line : lines) {
        if (line.indexOf('=') < 1)
            throw Error(RunSetup::tr("“%1” is not an option. Write KEY=VALUE.").arg(line));
        options[line.section('=', 0, 0).trimmed().toStdString()] = line.section('=', 1).trimmed().toStdString();
    }
    return options;
}

} // namespace

RunSetup::RunSetup(QWidget* parent)
    : QWidget(parent), m_device(makePicker("device", tr("Device"), 8)),
      m_provider(makePicker("provider", tr("Execution provider"), 6)),
      m_subject(makePicker("subject", tr("What to run"), 12)),
      m_run(makeButton(tr("Run"), ButtonStyle::Primary, Icon::Run))
{
    m_run->setObjectName("run");
    for (const std::string& provider : knownProviders())
        m_provider->addItem(providerTitle(provider), qstr(provider));
    QToolButton* devices = makeToolButton(Icon::Device, tr("Devices…"));
    QToolButton* options = makeToolButton(Icon::Settings, tr("Profiling Options…"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::tight);
    layout->setSpacing(spacing::tight);
    layout->addWidget(m_device, 0, 0);
    layout->addWidget(devices, 0, 1);
    layout->addWidget(m_provider, 0, 2);
    layout->addWidget(m_subject, 1, 0);
    layout->addWidget(options, 1, 1);
    layout->addWidget(m_run, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(m_run, &QPushButton::clicked, this, &RunSetup::runClicked);
    connect(options, &QToolButton::clicked, this, &RunSetup::editOptions);
    connect(devices, &QToolButton::clicked, this, [this] { editDevices(device()); });
    connect(m_device, &QComboBox::activated, this, [this] {
        if (m_device->currentData().isNull())
            editDevices({});
        else
            QSettings().setValue(deviceKey, m_device->currentData());
    });
    connect(m_device, &QComboBox::currentIndexChanged, this, &RunSetup::suggestProvider);
    connect(m_provider, &QComboBox::activated, this, [this] { m_hasChosenProvider = true; });
    connect(m_provider, &QComboBox::currentIndexChanged, this, &RunSetup::fillSubjects);
    connect(m_subject, &QComboBox::activated, this, [this] { m_chosenSubject = subject(); });
    fillDevices(QSettings().value(deviceKey).toString());
    setAvailable({});
}

void RunSetup::setAvailable(Available available)
{
    m_available = available;
    m_run->setEnabled(available.model);
    fillSubjects();
}

void RunSetup::setTarget(const Target& target)
{
    m_settings.target = target;
    suggestProvider();
}

void RunSetup::suggestProvider()
{
    // The runtime that comes with the program has only the CPU.
    const std::string suggested = providerOf(m_device->currentIndex() == 0 ? Target() : m_settings.target);
    if (m_hasChosenProvider || suggested.empty())
        return;
    if (m_provider->findData(qstr(suggested)) < 0)
        m_provider->addItem(providerTitle(suggested), qstr(suggested));
    m_provider->setCurrentIndex(m_provider->findData(qstr(suggested)));
}

void RunSetup::setRunning(bool running)
{
    m_run->setText(running ? tr("Cancel") : tr("Run"));
    m_run->setIcon(iconOf(running ? Icon::Stop : Icon::Run, Tint::OnAccent));
}

RunSetup::Subject RunSetup::subject() const
{
    return Subject(m_subject->currentData().toInt());
}

std::string RunSetup::provider() const
{
    return m_provider->currentData().toString().toStdString();
}

QString RunSetup::device() const
{
    return m_device->currentData().toString();
}

ProfileSettings RunSetup::settings() const
{
    ProfileSettings settings = m_settings;
    settings.provider = provider();
    return settings;
}

void RunSetup::fillDevices(const QString& chosen)
{
    m_device->clear();
    m_device->addItem(tr("This computer"), "local");
    try {
        for (const Device& device : loadDevices())
            m_device->addItem(device.name, device.name);
    } catch (const Error& error) {
        m_device->setToolTip(plainToolTip(error.message()));
    }
    m_device->addItem(iconOf(Icon::Add), tr("Add a device…"));
    m_device->setCurrentIndex(chosen.isEmpty() ? 0 : std::max(0, m_device->findData(chosen)));
}

void RunSetup::fillSubjects()
{
    m_subject->clear();
    std::optional<int> best;
    const auto add = [&](Subject subject, const QString& title, bool isEnabled) {
        const int row = m_subject->count();
        m_subject->addItem(title, int(subject));
        qobject_cast<QStandardItemModel*>(m_subject->model())->item(row)->setEnabled(isEnabled);
        if (isEnabled && (!best || subject == m_chosenSubject))
            best = row;
    };
    add(Subject::FloatAndQuantized, tr("Float and quantized"), m_available.quantized);
    add(Subject::Opened, tr("The opened model"), true);
    add(Subject::Quantized, tr("The quantized model"), m_available.quantized);
    add(Subject::TwoRecipes, tr("The last profiled recipe and this one"),
        m_available.quantized && m_available.earlierRecipe);
    add(Subject::OtherFile, tr("The opened model and another file…"), true);
    add(Subject::Offload, tr("%1 off and on").arg(qstr(offloadOption)), provider() == qnnProvider);
    add(Subject::Option, tr("An option off and on…"), true);
    m_subject->setCurrentIndex(best.value_or(0));
    m_subject->view()->setMinimumWidth(m_subject->view()->sizeHintForColumn(0) + spacing::section);
}

void RunSetup::editDevices(const QString& name)
{
    DevicesDialog dialog(name, this);
    if (dialog.exec() == QDialog::Accepted)
        QSettings().setValue(deviceKey, dialog.chosen());
    fillDevices(QSettings().value(deviceKey).toString());
}

void RunSetup::editOptions()
{
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Profiling Options"));
    QSpinBox* runs = makeCount(m_settings.runs, 0, 1'000'000, tr("As many as fit in three seconds"));
    QSpinBox* warmup = makeCount(m_settings.warmup, 0, 1'000'000);
    QSpinBox* threads = makeCount(m_settings.threads, 0, 1024, tr("As the runtime chooses"));
    QSpinBox* timeout = makeCount(int(m_settings.timeout.count()), 1, 1'000'000);
    QPlainTextEdit* options = makeListField(tr("KEY=VALUE, one on each line; “session.” entries too"));
    for (const auto& [key, value] : m_options)
        options->appendPlainText(qstr(key) + '=' + qstr(value));
    auto* compare = new QCheckBox(tr("Compare the outputs with this computer's"));
    compare->setChecked(m_settings.compareOutputs);
    auto* diverge = new QCheckBox(tr("If they differ, find the first tensor that does"));
    diverge->setChecked(m_settings.findDivergence);
    diverge->setEnabled(compare->isChecked());
    connect(compare, &QCheckBox::toggled, diverge, &QWidget::setEnabled);
    auto* banner = new Banner;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("Timed &runs"), runs);
    form->addRow(tr("&Warm-up runs"), warmup);
    form->addRow(tr("&Threads"), threads);
    form->addRow(tr("Timeout in &seconds"), timeout);
    form->addRow(tr("&Provider options"), options);
    form->addRow(QString(), compare);
    form->addRow(QString(), diverge);
    form->addRow(banner);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            m_options = parseOptions(entriesOf(*options));
            dialog.accept();
        } catch (const Error& error) {
            banner->showMessage(Banner::Kind::Error, error.message());
        }
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_settings.runs = runs->value();
    m_settings.warmup = warmup->value();
    m_settings.threads = threads->value();
    m_settings.timeout = std::chrono::seconds(timeout->value());
    m_settings.compareOutputs = compare->isChecked();
    m_settings.findDivergence = diverge->isChecked();
}

} // namespace qs
