#include "views/profile/DevicesDialog.h"

#include "core/targets/profile/Profiler.h"
#include "views/common/Banner.h"
#include "views/common/FileDialogs.h"
#include "views/common/Job.h"
#include "views/common/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace qs {
namespace {

QWidget* withBrowse(QWidget* field, const std::function<void()>& browse)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    QToolButton* button = makeToolButton(Icon::Folder, DevicesDialog::tr("Browse…"));
    QObject::connect(button, &QToolButton::clicked, row, browse);
    layout->addWidget(field);
    layout->addWidget(button, 0, Qt::AlignTop);
    row->setFocusProxy(field);
    return row;
}

} // namespace

QPlainTextEdit* makeListField(const QString& placeholder)
{
    auto* field = new QPlainTextEdit;
    field->setPlaceholderText(placeholder);
    field->setTabChangesFocus(true);
    field->setLineWrapMode(QPlainTextEdit::NoWrap);
    field->setFixedHeight(field->fontMetrics().lineSpacing() * 3 + spacing::section);
    return field;
}

QStringList entriesOf(const QPlainTextEdit& field)
{
    QStringList entries;
    for (const QString& line : field.toPlainText().split('\n'))
        if (!line.trimmed().isEmpty())
            entries << line.trimmed();
    return entries;
}

DevicesDialog::DevicesDialog(const QString& name, QWidget* parent)
    : QDialog(parent), m_job(new Job(this)), m_banner(new Banner), m_list(new QListWidget),
      m_remove(makeButton(tr("Remove")))
{
    setWindowTitle(tr("Devices"));
    m_list->setAccessibleName(tr("Saved devices"));
    m_list->setFixedWidth(fontMetrics().averageCharWidth() * 24);
    m_remove->setObjectName("remove");
    m_remove->setAutoDefault(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Close);
    QPushButton* testButton = buttons->addButton(tr("Test"), QDialogButtonBox::ActionRole);
    testButton->setObjectName("test");
    QPushButton* cleanButton = buttons->addButton(tr("Clean Up"), QDialogButtonBox::ActionRole);
    cleanButton->setToolTip(tr("Remove the runner and the models that QuantScope keeps on the device"));

    auto* layout = new QGridLayout(this);
    layout->setSpacing(spacing::wide);
    layout->addWidget(m_list, 0, 0, 2, 1);
    layout->addWidget(makeForm(), 0, 1);
    layout->addWidget(m_banner, 1, 1, Qt::AlignBottom);
    layout->addWidget(m_remove, 2, 0);
    layout->addWidget(buttons, 2, 1);
    layout->setRowStretch(1, 1);
    resize(fontMetrics().averageCharWidth() * 115, sizeHint().height() + 4 * fontMetrics().lineSpacing());

    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { showDevice(row >= 0 && row < std::ssize(m_devices) ? m_devices[row] : Device()); });
    connect(m_job, &Job::progressed, this,
            [this](const Progress& progress) { m_banner->showMessage(Banner::Kind::Info, progress.stage); });
    connect(m_job, &Job::failed, this,
            [this](const QString& message) { m_banner->showMessage(Banner::Kind::Error, message); });
    connect(testButton, &QPushButton::clicked, this, [this] { attempt([this] { test(); }); });
    connect(cleanButton, &QPushButton::clicked, this, [this] { attempt([this] { clean(); }); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        attempt([this] {
            removeDevice(m_name);
            fill({});
        });
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        attempt([this] {
            const Device device = edited();
            if (device.name != m_name && std::ranges::contains(m_devices, device.name, &Device::name))
                throw Error(tr("Another device is called “%1”.").arg(device.name));
            saveDevice(device, m_name);
            m_name = device.name;
            accept();
        });
    });
    attempt([&] { fill(name); });
}

QWidget* DevicesDialog::makeForm()
{
    const auto line = [](const char* id, const QString& placeholder) {
        auto* field = new QLineEdit;
        field->setObjectName(id);
        field->setPlaceholderText(placeholder);
        return field;
    };
    m_title = line("name", {});
    m_address = line("address", tr("ssh://user@host, adb://serial or local"));
    m_runtime = line("runtime", tr("libonnxruntime.so on the device; looked for when empty"));
    m_plugin = line("plugin", tr("On the device, for a provider that is not built in"));
    m_runner = line("runner", tr("The bundled one that fits the device"));
    m_sshConfig = line("sshConfig", tr("Your own"));
    m_libraries = makeListField(tr("Files on this computer for the device's library path, one on each line"));
    m_environment = makeListField(tr("NAME=VALUE, one on each line"));

    const auto fileField = [this](QLineEdit* field) {
        return withBrowse(field, [this, field] {
            if (const auto file = askOpenFile(this, tr("Choose a File"), {}))
                field->setText(pathText(*file));
        });
    };
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins({});
    layout->addRow(tr("&Name"), m_title);
    layout->addRow(tr("&Address"), m_address);
    layout->addRow(QString(),
                   makeParagraph(tr("Your ssh keys and configuration apply. No password is asked for or kept."),
                                 TextStyle::Muted));
    layout->addRow(tr("&ONNX Runtime"), m_runtime);
    layout->addRow(tr("Provider &plugin"), m_plugin);
    layout->addRow(tr("&Libraries to copy"), withBrowse(m_libraries, [this] {
                       for (const Path& file : askOpenFiles(this, tr("Choose Libraries")))
                           m_libraries->appendPlainText(pathText(file));
                   }));
    layout->addRow(tr("&Environment"), m_environment);
    layout->addRow(tr("R&unner"), fileField(m_runner));
    layout->addRow(tr("ssh con&figuration"), fileField(m_sshConfig));
    return form;
}

void DevicesDialog::fill(const QString& name)
{
    m_devices = loadDevices();
    m_list->clear();
    for (const Device& device : m_devices)
        m_list->addItem(new QListWidgetItem(iconOf(Icon::Device), device.name));
    m_list->addItem(new QListWidgetItem(iconOf(Icon::Add), tr("New device")));
    m_list->setCurrentRow(int(std::ranges::find(m_devices, name, &Device::name) - m_devices.begin()));
    m_title->setFocus();
}

void DevicesDialog::showDevice(const Device& device)
{
    m_job->cancel();
    m_banner->clear();
    m_name = device.name;
    m_remove->setEnabled(!m_name.isEmpty());
    m_title->setText(device.name);
    m_address->setText(m_name.isEmpty() ? QString() : device.address.text());
    m_runtime->setText(device.runtime);
    m_plugin->setText(device.plugin);
    m_runner->setText(pathText(device.runner));
    m_sshConfig->setText(pathText(device.sshConfig));
    m_environment->setPlainText(device.environment.join('\n'));
    m_libraries->clear();
    for (const Path& library : device.libraries)
        m_libraries->appendPlainText(pathText(library));
}

Device DevicesDialog::edited() const
{
    Device device{.name = m_title->text().trimmed(),
                  .address = DeviceAddress::parse(m_address->text()),
                  .runtime = m_runtime->text().trimmed(),
                  .plugin = m_plugin->text().trimmed(),
                  .environment = entriesOf(*m_environment),
                  .runner = toPath(m_runner->text().trimmed()),
                  .sshConfig = toPath(m_sshConfig->text().trimmed())};
    for (const QString& library : entriesOf(*m_libraries))
        device.libraries.push_back(toPath(library));
    return device;
}

void DevicesDialog::attempt(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        m_banner->showMessage(Banner::Kind::Error, error.message());
    }
}

void DevicesDialog::test()
{
    m_job->start(
        {}, [device = edited()](const Task& task) { return testDevice(device, task); },
        [this](const DeviceFacts& facts) {
            m_banner->showMessage(Banner::Kind::Success,
                                  tr("%1. ONNX Runtime %2, with the providers %3.")
                                      .arg(facts.machine(), facts.runtimeVersion, providerTitles(facts.providers)));
        });
}

void DevicesDialog::clean()
{
    m_job->start(
        {},
        [device = edited()](const Task& task) {
            cleanDevice(device, task);
            return device.title();
        },
        [this](const QString& title) {
            m_banner->showMessage(Banner::Kind::Success, tr("QuantScope's files are gone from %1.").arg(title));
        });
}

} // namespace qs
