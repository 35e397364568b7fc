#include "core/workspace/project/NodeRows.h"

#include "core/graph/operators/Operands.h"

namespace qs {
namespace {

/// Sets the row's types to those that the file stores behind the node's DQ inputs.
void readStoredTypes(NodeRow& row, const Node& node, const GraphIndex& index)
{
    if (const Tensor* weight = weightOf(index, node); weight && weight->rank() > 1)
        row.weights = weightTypeOf(index, node);
    for (const std::string& input : node.inputs) {
        const Node* from = index.producer(input);
        if (row.activations == DataType::Undefined && !storedConstant(index, input))
            row.activations = index.elementType(from && from->isDequantize() ? from->input(0) : input);
    }
}

void applyPlan(NodeRow& row, const Analysis& analysis)
{
    row.edited = analysis.recipe.nodes.contains(row.name);
    const auto found = analysis.plan->nodes.find(row.name);
    if (found == analysis.plan->nodes.end())
        return;
    const Settings& settings = found->second;
    row.format = settings.format;
    if (isAheadOfTime(settings.format))
        row.activations = settings.activations;
    if (settings.format != Format::Float && row.weights != DataType::Undefined)
        row.weights = settings.weights;
}

bool matches(const NodeRow& row, const QStringList& words)
{
    if (words.isEmpty())
        return true;
    const QString text =
        QStringList{qstr(row.name),           qstr(row.op),         titleOf(row.status),
                    wordFor(row.activations), wordFor(row.weights), row.format ? wordFor(*row.format) : QString()}
            .join(' ');
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool isBefore(const NodeRow& first, const NodeRow& second, NodeRow::Column column)
{
    const auto typeKey = [](DataType type) { return std::pair(bitWidth(type), type); };
    switch (column) {
    case NodeRow::Column::Position: return first.position < second.position;
    case NodeRow::Column::Name: return first.name < second.name;
    case NodeRow::Column::Op: return first.op < second.op;
    case NodeRow::Column::Status: return severityOf(first.status) < severityOf(second.status);
    case NodeRow::Column::Format: return first.format < second.format;
    case NodeRow::Column::Activations: return typeKey(first.activations) < typeKey(second.activations);
    case NodeRow::Column::Weights: return typeKey(first.weights) < typeKey(second.weights);
    case NodeRow::Column::Macs: return first.macs < second.macs;
    case NodeRow::Column::Bytes: return first.weightBytes < second.weightBytes;
    }
    return false;
}

} // namespace

std::vector<NodeRow> nodeRows(const Analysis& analysis, const NodeQuery& query, const Task& task)
{
    const QStringList words = query.filter.split(' ', Qt::SkipEmptyParts);
    const ModelLookup& source = *analysis.source;
    std::vector<NodeRow> rows;
    std::int64_t position = 0;
    for (const Verdict& verdict : analysis.diagnosis->verdicts) {
        task.throwIfStopped();
        ++position;
        const Node* node = source.node(verdict.node);
        if (!node || (verdict.status == Status::Absorbed && !query.withAbsorbed))
            continue;
        NodeRow row{.position = position,
                    .name = node->name,
                    .op = node->op,
                    .status = verdict.status,
                    .macs = verdict.macs,
                    .weightBytes = source.weightBytesOf(*node)};
        readStoredTypes(row, *node, source.indexOf(*node));
        if (analysis.plan)
            applyPlan(row, analysis);
        if (matches(row, words))
            rows.push_back(std::move(row));
    }
    std::ranges::stable_sort(rows, [&](const NodeRow& first, const NodeRow& second) {
        return query.descending ? isBefore(second, first, query.sortBy) : isBefore(first, second, query.sortBy);
    });
    return rows;
}

} // namespace qs
