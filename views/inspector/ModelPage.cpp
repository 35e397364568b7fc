#include "views/inspector/ModelPage.h"

#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/inspector/PropertyList.h"

#include <QBoxLayout>
#include <QTimer>

namespace qs {
namespace {

Properties fileProperties(const Model& model, const ModelSummary& summary)
{
    // Some exporters list every domain that they know.
    QStringList opsets;
    int unused = 0;
    for (const auto& [domain, version] : model.opsets) {
        const auto next = summary.operators.lower_bound(domain + '.');
        if (domain.empty() || (next != summary.operators.end() && next->first.starts_with(domain + '.')))
            opsets << (domain.empty() ? "ai.onnx" : qstr(domain)) + ' ' + QString::number(version);
        else
            ++unused;
    }
    if (unused > 0)
        opsets << Tr::tr("and %L1 unused").arg(unused);
    Properties rows{{Tr::tr("Opsets"), opsets.join(", ")}, {Tr::tr("IR version"), QString::number(model.irVersion)}};
    if (!model.producer.empty())
        rows.push_back({Tr::tr("Made by"), qstr(model.producer + ' ' + model.producerVersion).trimmed()});
    if (!model.functions.empty())
        rows.push_back({Tr::tr("Functions"), QLocale().toString(qint64(model.functions.size()))});
    for (const Path& data : model.sourceFiles | std::views::drop(1))
        rows.push_back({Tr::tr("External data"), pathText(data.filename())});
    if (!model.doc.empty())
        rows.push_back({Tr::tr("Description"), qstr(model.doc)});
    for (const auto& [key, value] : model.metadata)
        rows.push_back({qstr(key), qstr(value)});
    return rows;
}

} // namespace

ModelPage::ModelPage()
    : m_title(new ElidedLabel(TextStyle::Title)), m_size(new ElidedLabel(TextStyle::Muted)),
      m_parameters(new Metric(tr("Parameters"))), m_macs(new Metric(tr("MACs"))), m_bytes(new Metric(tr("Weights"))),
      m_inputs(new PropertyList), m_outputs(new PropertyList), m_operators(new PropertyList), m_file(new PropertyList)
{
    auto* figures = new QWidget;
    setPanel(figures, Panel::Inset);
    QHBoxLayout* row = makeRow(figures, spacing::normal);
    row->setContentsMargins(10, spacing::normal, 10, spacing::normal);
    for (Metric* metric : {m_parameters, m_macs, m_bytes})
        row->addWidget(metric, 1);

    auto* heading = new QWidget;
    QVBoxLayout* column = makeColumn(heading, 2);
    column->addWidget(m_title);
    column->addWidget(m_size);
    column->addSpacing(spacing::normal);
    column->addWidget(figures);

    append(heading);
    append(new Section(tr("Inputs"), m_inputs));
    append(new Section(tr("Outputs"), m_outputs));
    append(new Section(tr("Operators"), m_operators));
    append(new Section(tr("File"), m_file));
}

void ModelPage::refresh()
{
    if (std::exchange(m_shown, state().model).lock() == state().model)
        return;
    const Model& model = *state().model->model();
    const ModelSummary& summary = state().model->summary();
    m_title->setText(pathText(model.path().filename()));
    m_title->setToolTip(plainToolTip(pathText(model.path())));
    m_size->setText(tr("%Ln node(s), opset %1", nullptr, int(summary.nodes)).arg(model.opset()));
    m_parameters->setValue(formatCount(summary.parameters));
    m_macs->setValue(formatCount(summary.macs));
    m_macs->setCaption(summary.shapesAreFixed ? tr("MACs") : tr("MACs, at least"));
    m_macs->setToolTip(plainToolTip(summary.shapesAreFixed ? tr("Multiply-accumulates of one run.")
                                                           : tr("A dimension that is not fixed counts as 1.")));
    m_bytes->setValue(formatBytes(summary.weightBytes));
    // A frame later: together with the first showing of all other panes, they would hold up the window noticeably.
    QTimer::singleShot(std::chrono::milliseconds(60), this, &ModelPage::fillLists);
}

void ModelPage::fillLists()
{
    if (!state().model)
        return;
    const Model& model = *state().model->model();
    const ModelSummary& summary = state().model->summary();

    const auto rowsFor = [&](const std::vector<std::string>& tensors) {
        Properties rows;
        for (const std::string& tensor : tensors)
            rows.push_back({QString::number(rows.size()), qstr(tensor),
                            state().model->indexOfTensor(tensor).type(tensor).text(), selectTensor(tensor)});
        return rows;
    };
    m_inputs->setProperties(rowsFor(model.graph.inputs));
    m_outputs->setProperties(rowsFor(model.graph.outputs));

    std::vector<std::pair<std::string, std::int64_t>> counts(summary.operators.begin(), summary.operators.end());
    std::ranges::stable_sort(counts, std::greater(), [](const auto& entry) { return entry.second; });
    Properties operators;
    for (const auto& [op, count] : counts)
        operators.push_back({QLocale().toString(qint64(count)), qstr(op), {}, [this, op] {
                                 std::vector<std::string> nodes;
                                 forEachNode(state().model->model()->graph, [&](const Node& node) {
                                     if (node.op == op || node.domain + '.' + node.op == op)
                                         nodes.push_back(node.name);
                                 });
                                 emit selectionRequested({.nodes = nodes});
                             }});
    m_operators->setProperties(operators);
    m_file->setProperties(fileProperties(model, summary));
}

} // namespace qs
