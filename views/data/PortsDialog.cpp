#include "views/data/PortsDialog.h"

#include "core/graph/edit/InputEdits.h"
#include "core/workspace/edit/EditCheck.h"
#include "views/common/Banner.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace qs {
namespace {

/// The items of Row::pixels, before those of the presets.
enum PixelChoice { AsItIs = -2, OfTheData = -1 };

ValueType typeOf(const Model& model, const std::string& name)
{
    const auto found = model.graph.types.find(name);
    return found == model.graph.types.end() ? ValueType() : found->second;
}

QStringList wordsOf(const ValueType& type)
{
    QStringList words;
    for (const Dim& dim : type.dims.value_or(std::vector<Dim>()))
        words << (wordFor(dim).isEmpty() ? QStringLiteral("?") : wordFor(dim));
    return words;
}

} // namespace

PortsDialog::PortsDialog(ModelPtr model, const std::optional<Preprocessing>& preprocessing, QWidget* parent)
    : QDialog(parent), m_model(std::move(model)), m_preprocessing(preprocessing), m_grid(new QGridLayout),
      m_problem(new Banner)
{
    setWindowTitle(tr("Inputs and Outputs"));
    m_grid->setColumnStretch(0, 2);
    m_grid->setColumnStretch(1, 2);
    m_grid->setHorizontalSpacing(spacing::wide);
    m_grid->setVerticalSpacing(spacing::normal);
    m_grid->addWidget(makeLabel(tr("Inputs"), TextStyle::Section), 0, 0);
    for (const std::string& name : m_model->graph.inputs)
        addInput(name);
    m_grid->addWidget(makeLabel(tr("Outputs"), TextStyle::Section), m_grid->rowCount(), 0);
    for (const std::string& name : m_model->graph.outputs)
        addOutput(name);
    auto* rows = new QWidget;
    QVBoxLayout* stack = makeColumn(rows, 0);
    stack->addLayout(m_grid);
    stack->addStretch(1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &PortsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QVBoxLayout* column = makeColumn(this, spacing::wide);
    column->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    column->addWidget(makeParagraph(tr("In a shape, a number sets a size and a word frees it. Each change is checked "
                                       "by running the model before and after."),
                                    TextStyle::Muted));
    column->addWidget(makeScroller(rows), 1);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    resize(860, std::min(560, rows->sizeHint().height() + 150));
}

PortsDialog::Row& PortsDialog::addRow(const std::string& name)
{
    Row& row = m_rows.emplace_back(Row{name, new QLineEdit(qstr(name))});
    row.newName->setAccessibleName(tr("Name of %1").arg(qstr(name)));
    m_grid->addWidget(row.newName, m_grid->rowCount(), 0);
    return row;
}

void PortsDialog::addInput(const std::string& name)
{
    Row& row = addRow(name);
    const int line = m_grid->rowCount() - 1;
    const ValueType type = typeOf(*m_model, name);
    m_grid->addWidget(row.shape = new QLineEdit(wordsOf(type).join(", ")), line, 1);
    row.shape->setAccessibleName(tr("Shape of %1").arg(qstr(name)));
    row.shape->setEnabled(!wordsOf(type).isEmpty());

    const Shape shape = type.shapeAssuming(-1);
    const auto isChannelAxis = [&](std::size_t axis) {
        return shape.size() == 4 && (shape[axis] == 1 || shape[axis] == 3);
    };
    if (isFloat(type.element) && (isChannelAxis(1) || isChannelAxis(3))) {
        m_grid->addWidget(row.pixels = new QComboBox, line, 2);
        row.pixels->setAccessibleName(tr("Type of %1").arg(qstr(name)));
        row.pixels->setToolTip(
            plainToolTip(tr("With uint8, the model takes pixels from 0 to 255 and does the preprocessing itself.")));
        row.pixels->addItem(wordFor(type.element), AsItIs);
        if (m_preprocessing)
            row.pixels->addItem(tr("uint8, with the data's preprocessing"), OfTheData);
        for (const auto& [preset, word] : spellings(Preset{}))
            row.pixels->addItem(tr("uint8, with the preset “%1”").arg(qstr(word)), int(preset));
    } else {
        m_grid->addWidget(makeLabel(wordFor(type.element), TextStyle::Muted), line, 2);
    }
    if (isChannelAxis(1))
        m_grid->addWidget(row.channelsLast = new QCheckBox(tr("Channels last")), line, 3);
}

void PortsDialog::addOutput(const std::string& name)
{
    Row& row = addRow(name);
    const int line = m_grid->rowCount() - 1;
    auto* type = new ElidedLabel(TextStyle::Muted);
    type->setText(typeOf(*m_model, name).text());
    m_grid->addWidget(type, line, 1, 1, 2);
    m_grid->addWidget(row.keep = new QCheckBox(tr("Keep")), line, 3);
    row.keep->setAccessibleName(tr("Keep %1").arg(qstr(name)));
    row.keep->setChecked(true);
    connect(row.keep, &QCheckBox::toggled, row.newName, &QWidget::setEnabled);
}

SetDimensions PortsDialog::changedDimensions() const
{
    SetDimensions edit;
    for (const Row& row : m_rows) {
        const QStringList before = wordsOf(typeOf(*m_model, row.name));
        if (!row.shape || row.shape->text() == before.join(", "))
            continue;
        const QStringList after = row.shape->text().split(',');
        if (after.size() != before.size())
            throw Error(tr("“%1” has %n dimension(s). Set them apart with commas.", nullptr, int(before.size()))
                            .arg(qstr(row.name)));
        for (qsizetype axis = 0; axis < before.size(); ++axis)
            if (after[axis].trimmed() != before[axis])
                edit.dims[row.name + ':' + std::to_string(axis)] = parseDim(after[axis].trimmed());
    }
    return edit;
}

std::vector<ModelEdit> PortsDialog::collectEdits() const
{
    std::vector<ModelEdit> edits;
    if (SetDimensions sizes = changedDimensions(); !sizes.dims.empty())
        edits.emplace_back(std::move(sizes));
    for (const Row& row : m_rows) {
        if (const int choice = row.pixels ? row.pixels->currentData().toInt() : AsItIs; choice != AsItIs)
            edits.emplace_back(
                pixelEditFor(*m_model, row.name,
                             choice == OfTheData ? m_preprocessing->forInput(row.name) : settingsOf(Preset(choice))));
        if (row.channelsLast && row.channelsLast->isChecked())
            edits.emplace_back(TakeChannelsLast{row.name});
        if (row.keep && !row.keep->isChecked())
            edits.emplace_back(DropOutput{row.name});
        else if (row.newName->text() != qstr(row.name))
            edits.emplace_back(RenamePort{row.name, row.newName->text().trimmed().toStdString()});
    }
    return edits;
}

void PortsDialog::accept()
{
    try {
        m_edits = collectEdits();
        QDialog::accept();
    } catch (const Error& error) {
        m_problem->showMessage(Banner::Kind::Error, error.message());
    }
}

} // namespace qs
