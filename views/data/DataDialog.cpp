#include "views/data/DataDialog.h"

#include "views/common/Banner.h"
#include "views/common/FileDialogs.h"
#include "views/common/Job.h"
#include "views/common/Widgets.h"
#include "views/data/PreprocessingForm.h"
#include "views/data/SamplePreview.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace qs {
namespace {

Path pathIn(const QLineEdit& field)
{
    const QString text = field.text().trimmed();
    if (text.isEmpty())
        return {};
    return toPath(QDir().absoluteFilePath(text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text));
}

QString countText(const Dataset& data)
{
    const int count = int(data.size());
    return data.kind() == Dataset::Kind::Images ? Tr::tr("%n image(s).", nullptr, count)
                                                : Tr::tr("%n sample(s), fed as they are.", nullptr, count);
}

/// The two forms are separate layouts, but should read as one.
void alignLabels(const QWidget& dialog)
{
    std::vector<QWidget*> labels;
    int widest = 0;
    for (const QFormLayout* form : dialog.findChildren<QFormLayout*>())
        for (int row = 0; row < form->rowCount(); ++row)
            if (const QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.push_back(item->widget());
                widest = std::max(widest, item->widget()->sizeHint().width());
            }
    for (QWidget* label : labels)
        label->setMinimumWidth(widest);
}

} // namespace

struct DataDialog::Opened {
    Dataset data;
    std::optional<Labels> labels;
    QStringList warnings;
};

DataDialog::DataDialog(ModelPtr model, const DataSource& initial, QWidget* parent)
    : QDialog(parent), m_model(std::move(model)), m_job(new Job(this)),
      m_preprocessing(new PreprocessingForm(m_model->graph.inputs, initial.preprocessing)),
      m_preview(new SamplePreview(m_model)), m_banner(new Banner),
      m_accept(makeButton(tr("Use This Data"), ButtonStyle::Primary))
{
    setWindowTitle(tr("Choose Data"));
    auto* settings = new QVBoxLayout;
    settings->addWidget(makeLabel(tr("Samples"), TextStyle::Section));
    settings->addWidget(makeSourceForm());
    settings->addSpacing(spacing::normal);
    settings->addWidget(makeLabel(tr("Preprocessing of images"), TextStyle::Section));
    settings->addWidget(m_preprocessing);
    settings->addStretch(1);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(2 * spacing::wide);
    halves->addLayout(settings, 1);
    halves->addWidget(m_preview);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->addButton(makeButton(tr("Cancel")), QDialogButtonBox::RejectRole);
    m_accept->setDefault(true);
    m_banner->setDismissible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    column->addLayout(halves, 1);
    column->addWidget(m_banner);
    column->addWidget(buttons);
    alignLabels(*this);
    resize(sizeHint().expandedTo({760, 520}));

    m_folder->setText(pathText(initial.path));
    m_labels->setText(pathText(initial.labels));
    m_limit->setValue(int(std::min<std::size_t>(initial.limit, INT_MAX)));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_folder, &QLineEdit::textChanged, this, &DataDialog::reopen);
    connect(m_labels, &QLineEdit::textChanged, this, &DataDialog::reopen);
    connect(m_limit, &QSpinBox::valueChanged, this, &DataDialog::reopen);
    connect(m_preprocessing, &PreprocessingForm::changed, this, &DataDialog::reopen);
    connect(m_job, &Job::failed, this, [this](const QString& message) {
        showOpened({});
        m_banner->showMessage(Banner::Kind::Error, message);
    });
    reopen();
}

QWidget* DataDialog::makeSourceForm()
{
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setContentsMargins({});
    const auto addPath = [&](const QString& title, const QString& placeholder, QToolButton* browse, auto ask) {
        auto* field = new QLineEdit;
        field->setAccessibleName(title);
        field->setPlaceholderText(placeholder);
        connect(browse, &QToolButton::clicked, field, [field, ask] {
            if (const auto path = ask())
                field->setText(pathText(*path));
        });
        auto* row = new QHBoxLayout;
        row->setSpacing(spacing::tight);
        row->addWidget(field, 1);
        row->addWidget(browse);
        form->addRow(title, row);
        return field;
    };
    m_folder = addPath(tr("Folder"), tr("Images, .npy, .npz or test_data_set folders"),
                       makeToolButton(Icon::Folder, tr("Choose the folder…")),
                       [this] { return askFolder(this, tr("Folder of Samples")); });
    m_labels = addPath(tr("Labels"), tr("Optional: labels.csv, or a subfolder per class"),
                       makeToolButton(Icon::File, tr("Choose the labels…")), [this] {
                           return askOpenFile(this, tr("Labels"), tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
                       });
    m_limit = new QSpinBox;
    m_limit->setAccessibleName(tr("Use at most"));
    m_limit->setRange(0, INT_MAX);
    m_limit->setSingleStep(50);
    m_limit->setSpecialValueText(tr("All samples"));
    form->addRow(tr("Use at most"), m_limit);
    m_summary = new ElidedLabel(TextStyle::Muted);
    form->addRow(QString(), m_summary);
    return panel;
}

DataSource DataDialog::source() const
{
    return {.path = pathIn(*m_folder),
            .preprocessing = m_preprocessing->isEnabled() ? m_preprocessing->preprocessing() : Preprocessing(),
            .labels = pathIn(*m_labels),
            .limit = std::size_t(m_limit->value())};
}

void DataDialog::setFolder(const Path& folder)
{
    m_folder->setText(pathText(folder));
}

bool DataDialog::isAcceptable() const
{
    return m_accept->isEnabled();
}

void DataDialog::reopen()
{
    m_accept->setEnabled(false);
    DataSource chosen = source();
    chosen.preprocessing = m_preprocessing->preprocessing();
    if (chosen.path.empty()) {
        m_job->cancel();
        showOpened({});
        return;
    }
    const auto open = [model = m_model, chosen](const Task& outer) {
        Opened opened;
        const Task task{.stop = outer.stop, .onWarning = [&](const QString& text) { opened.warnings << text; }};
        opened.data = chosen.open(*model, task);
        opened.labels = chosen.labelsOf(opened.data, task);
        return opened;
    };
    m_job->start({}, open, [this](const Opened& opened) { showOpened(opened); });
}

void DataDialog::showOpened(const Opened& opened)
{
    const Dataset& samples = opened.data;
    m_accept->setEnabled(!samples.empty());
    m_preprocessing->setEnabled(samples.empty() || samples.kind() == Dataset::Kind::Images);
    m_preview->setData(samples, m_preprocessing->preprocessing(), opened.labels);
    const QString labelled =
        opened.labels ? tr("Labels from “%1”.").arg(pathText(opened.labels->source.filename())) : tr("No labels.");
    m_summary->setText(samples.empty() ? tr("A few hundred typical samples are enough.")
                                       : countText(samples) + ' ' + labelled);
    if (opened.warnings.isEmpty())
        m_banner->clear();
    else
        m_banner->showMessage(Banner::Kind::Warning, opened.warnings.join('\n'));
}

} // namespace qs
