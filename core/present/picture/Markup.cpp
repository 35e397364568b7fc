#include "core/present/picture/Markup.h"

#include "core/graph/operators/Operands.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace qs {

namespace {

std::optional<Overlay> scaleFor(const Annotations& annotations)
{
    if (annotations.changes || annotations.coloring < Coloring::Macs)
        return std::nullopt;
    if (annotations.coloring == Coloring::Macs)
        return Overlay{.title = titleOf(Coloring::Macs), .format = Overlay::Format::Count};
    if (annotations.coloring == Coloring::Size)
        return Overlay{.title = Tr::tr("Size of weights"), .format = Overlay::Format::Bytes};
    const Overlay& overlay = *annotations.overlay;
    return Overlay{.title = overlay.title, .unit = overlay.unit, .format = overlay.format, .combine = overlay.combine};
}

bool isQuantized(DataType type)
{
    return precisionOf(type) <= Precision::Bits16;
}

class Marker {
public:
    explicit Marker(Markup& markup)
        : m_markup(markup), m_outline(*markup.outline), m_items(markup.items),
          m_diagnosis(markup.annotations.diagnosis.get()), m_planned(markup.annotations.planned.get())
    {
    }

    void run()
    {
        markFlows();
        if (const auto& changes = m_markup.annotations.changes)
            for (const auto& [item, kind] : *changes)
                m_items[item].change = kind;
        for (ItemId id = m_outline.size() - 1; id > rootItem; --id) {
            if (m_outline[id].node)
                markNode(id);
            if (m_outline.isCard(id))
                markCard(id);
            addToParent(id);
        }
        if (m_diagnosis) {
            markRegions();
            markBoundaries();
        }
    }

private:
    void markFlows()
    {
        for (FlowId id = 0; id < m_outline.flowCount(); ++id)
            m_markup.flows[id].type = m_outline.flow(id).carried;
        if (m_planned)
            for (const auto& [name, type] : m_planned->tensors)
                if (const FlowId id = m_outline.findFlow(name); id != noFlow && type != DataType::Undefined)
                    m_markup.flows[id].type = type;
    }

    /// A float operator between a DQ and a Q stands for a quantized one.
    DataType computedType(ItemId id) const
    {
        const Item& item = m_outline[id];
        const FlowId output = item.outputs.empty() ? m_outline.findFlow(item.node->output()) : item.outputs.front();
        const DataType result = output == noFlow ? DataType::Undefined : m_outline.flow(output).carried;
        if (item.inputs.empty())
            return result;
        const DataType operand = m_outline.flow(item.inputs.front()).carried;
        const bool multipliesIntegers =
            item.macs > 0 && isQuantized(operand) && !isQuantized(result) &&
            std::ranges::all_of(item.inputs, [&](FlowId flow) { return isQuantized(m_outline.flow(flow).carried); });
        if (multipliesIntegers)
            return operand;
        return isFloat(operand) && isQuantized(result) && item.role == Role::Compute ? operand : result;
    }

    bool hasFloatMotif(ItemId card) const
    {
        return std::ranges::any_of(m_outline.children(card), [this](ItemId member) {
            return m_outline[member].motif && m_items[member].status == Status::Float;
        });
    }

    void markNode(ItemId id)
    {
        const Item& item = m_outline[id];
        Markup::OfItem& mark = m_items[id];
        const std::string& name = (item.call == noItem ? item : m_outline[item.call]).node->name;
        mark.type = computedType(id);
        if (m_planned)
            if (const auto found = m_planned->nodes.find(name); found != m_planned->nodes.end()) {
                mark.edited |= found->second.edited;
                mark.plannedWeights = found->second.weights;
                if (found->second.activations != DataType::Undefined && isFloat(mark.type))
                    mark.type = found->second.activations;
            }

        if (const Verdict* verdict = m_diagnosis && item.call == noItem ? m_diagnosis->verdictOf(name) : nullptr) {
            mark.isMixed = item.kind == Item::Kind::Cluster && verdict->status == Status::Integer &&
                           mark.status == Status::Float && hasFloatMotif(id);
            if (!mark.status || severityOf(verdict->status) >= severityOf(*mark.status))
                mark.status = verdict->status;
        }

        const Coloring coloring = m_markup.annotations.coloring;
        if (m_markup.scale && coloring == Coloring::Macs && item.macs > 0)
            mark.value = double(item.macs);
        else if (m_markup.scale && coloring == Coloring::Size && item.weightBytes > 0)
            mark.value = plannedBytes(item, mark);
        else if (m_markup.scale && coloring > Coloring::Size && item.kind == Item::Kind::Node && item.call == noItem) {
            const auto& values = m_markup.annotations.overlay->values;
            if (const auto found = values.find(name); found != values.end() && !std::isnan(found->second))
                combine(mark.value, found->second);
        }
    }

    static double plannedBytes(const Item& item, const Markup::OfItem& mark)
    {
        const Tensor* weight = item.macs > 0 ? weightOf(*item.graph, *item.node) : nullptr;
        if (!weight || mark.plannedWeights == DataType::Undefined || weight->byteSize() > item.weightBytes)
            return double(item.weightBytes);
        return double(item.weightBytes - weight->byteSize() + byteSize(mark.plannedWeights, weight->size()));
    }

    void markCard(ItemId id)
    {
        Markup::OfItem& mark = m_items[id];
        ++mark.precisions[std::size_t(precisionOf(mark.type))];
        mark.statusCount = std::max(mark.statusCount, 1);
        if (mark.value && std::isfinite(*mark.value) && m_outline[id].cards == 1) {
            m_markup.least = m_hasRange ? std::min(m_markup.least, *mark.value) : *mark.value;
            m_markup.greatest = m_hasRange ? std::max(m_markup.greatest, *mark.value) : *mark.value;
            m_hasRange = true;
        }
    }

    void combine(std::optional<double>& total, double value) const
    {
        switch (total ? m_markup.scale->combine : Overlay::Combine::Sum) {
        case Overlay::Combine::Sum: total = total.value_or(0) + value; break;
        case Overlay::Combine::Greatest: total = std::max(*total, value); break;
        case Overlay::Combine::Least: total = std::min(*total, value); break;
        }
    }

    void addToParent(ItemId id)
    {
        const Item& item = m_outline[id];
        const Markup::OfItem& mark = m_items[id];
        Markup::OfItem& parent = m_items[item.parent];
        parent.edited |= mark.edited;
        parent.change = std::max(parent.change, mark.change);
        if (mark.value)
            combine(parent.value, *mark.value);
        for (std::size_t precision = 0; precision < precisionCount; ++precision)
            parent.precisions[precision] += mark.precisions[precision];

        // A Q or DQ that runs by itself is a boundary, not a reason to call the operator beside it float.
        const bool isFolded = m_outline[item.parent].kind == Item::Kind::Cluster;
        if (!mark.status ||
            (isFolded && item.role != Role::Follower && severityOf(*mark.status) <= severityOf(Status::Fallback)))
            return;
        const auto works = [](Status status) { return status != Status::Absorbed; };
        parent.isMixed |= mark.isMixed || (parent.status && parent.status != mark.status && works(*parent.status) &&
                                           works(*mark.status));
        if (!parent.status || severityOf(*mark.status) > severityOf(*parent.status)) {
            parent.status = mark.status;
            parent.statusCount = 0;
        }
        if (parent.status == mark.status)
            parent.statusCount += mark.statusCount;
    }

    void markRegions()
    {
        // Where nothing is quantized, or nothing is split, there is no region to tell from the rest.
        const DiagnosisSummary& summary = m_diagnosis->summary;
        const bool showsFloat = summary.count(Status::Integer) > 0;
        const bool showsPartitions = summary.partitions > 1 || summary.count(Status::Fallback) > 0;
        for (int number = 0; const Region& region : m_diagnosis->regions) {
            const bool isPartition = region.kind == Region::Kind::Partition;
            const int index = number++;
            if (isPartition ? !showsPartitions : region.kind == Region::Kind::Float && !showsFloat)
                continue;
            for (const std::string& name : region.nodes)
                for (const ItemId id : {m_outline.findNode(name), m_outline.findSelected(name)})
                    if (id != noItem)
                        (isPartition ? m_items[id].partition : m_items[id].region) = index;
        }
    }

    /// The tensor of a boundary often lies inside a card. This is the one on the card's border that continues it.
    FlowId onBorder(FlowId id, bool upstream) const
    {
        for (;;) {
            const Flow& flow = m_outline.flow(id);
            const ItemId card = m_outline.cardOf(flow.producer);
            if (flow.readers.empty() || std::ranges::contains(m_outline[card].outputs, id))
                return id;
            const std::vector<FlowId>& next =
                upstream ? m_outline[flow.producer].inputs : m_outline[flow.readers.front()].outputs;
            if (next.empty())
                return id;
            id = next.front();
        }
    }

    void markBoundaries()
    {
        for (const Boundary& boundary : m_diagnosis->boundaries) {
            const FlowId id = m_outline.findFlow(boundary.tensor);
            if (id == noFlow)
                continue;
            const Item& producer = m_outline[m_outline.flow(id).producer];
            const bool precedesMain = producer.node && producer.node < m_outline[producer.parent].node;
            for (const Boundary** shown :
                 {&m_markup.flows[onBorder(id, precedesMain)].boundary, &m_markup.flows[id].ownBoundary})
                if (!*shown || boundary.kind > (*shown)->kind)
                    *shown = &boundary;
        }
    }

    Markup& m_markup;
    const Outline& m_outline;
    std::vector<Markup::OfItem>& m_items;
    const Diagnosis* m_diagnosis;
    const PlannedTypes* m_planned;
    bool m_hasRange = false;
};

} // namespace

Markup::Markup(OutlinePtr source, Annotations given)
    : outline(std::move(source)), annotations(std::move(given)), items(std::size_t(outline->size())),
      flows(std::size_t(outline->flowCount()))
{
    Coloring& coloring = annotations.coloring;
    if ((coloring == Coloring::Status && !annotations.diagnosis) || (coloring > Coloring::Size && !annotations.overlay))
        coloring = Coloring::Operator;
    scale = scaleFor(annotations);
    Marker(*this).run();
}

double Markup::rampPosition(double value) const
{
    const double position = greatest > least ? std::clamp((value - least) / (greatest - least), 0.0, 1.0) : 0.5;
    if (scale->combine == Overlay::Combine::Least)
        return 1 - position;
    // Costs span orders of magnitude; the root keeps the middle ones apart.
    return scale->combine == Overlay::Combine::Sum ? std::sqrt(position) : position;
}

QString Markup::valueText(double value) const
{
    if (scale->format == Overlay::Format::Share)
        return formatShare(value);
    if (std::isfinite(value) && scale->format != Overlay::Format::Decimal)
        return (scale->format == Overlay::Format::Count ? formatCount : formatBytes)(std::llround(value));
    const QString number = std::isinf(value)        ? QString(value < 0 ? "-" : "") + QChar(0x221E)
                           : std::abs(value) >= 100 ? QLocale().toString(value, 'f', 0)
                                                    : QLocale().toString(value, 'g', 3);
    return (number + ' ' + scale->unit).trimmed();
}

} // namespace qs
