#include "views/data/SourceForm.h"

#include "views/common/Widgets.h"
#include "views/data/PathField.h"

#include <QFormLayout>
#include <QSpinBox>

namespace qs {

SourceForm::SourceForm(const DataSource& initial, QWidget* parent)
    : QWidget(parent),
      m_folder(new PathField(tr("Folder or file"), tr("Images, text, sound, .npy, .npz or test_data_set folders"),
                             initial.path)),
      m_labels(new PathField(tr("Labels"), tr("Optional: a table, COCO JSON, YOLO files or masks"), initial.labels)),
      m_limit(new QSpinBox)
{
    m_limit->setAccessibleName(tr("Use at most"));
    m_limit->setRange(0, INT_MAX);
    m_limit->setSingleStep(50);
    m_limit->setSpecialValueText(tr("Automatic"));
    m_limit->setToolTip(plainToolTip(tr("Automatic takes all samples, or about 12,000 tokens of running text.")));
    m_limit->setValue(int(std::min<std::size_t>(initial.limit, INT_MAX)));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(
        tr("Folder or file"),
        m_folder
            ->offeringFiles(
                tr("Choose one file…"),
                tr("Text and sound (*.txt *.jsonl *.csv *.tsv *.wav *.flac *.ogg *.opus *.mp3 *.aiff);;All files (*)"))
            ->offeringFolders(tr("Choose the folder…")));
    form->addRow(
        tr("Labels"),
        m_labels->offeringFiles(tr("Choose a file of labels…"), tr("Labels (*.csv *.tsv *.txt *.json);;All files (*)"))
            ->offeringFolders(tr("Choose a folder of YOLO files or masks…")));
    form->addRow(tr("Use at most"), m_limit);
    for (const PathField* field : {m_folder, m_labels})
        connect(field, &PathField::changed, this, &SourceForm::changed);
    connect(m_limit, &QSpinBox::valueChanged, this, &SourceForm::changed);
}

DataSource SourceForm::source(Preprocessing preprocessing) const
{
    return {.path = m_folder->path(),
            .preprocessing = std::move(preprocessing),
            .labels = m_labels->path(),
            .limit = std::size_t(m_limit->value())};
}

void SourceForm::setFolder(const Path& folder)
{
    m_folder->setPath(folder);
}

} // namespace qs
