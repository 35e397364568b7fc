// The window shows the file that was opened, while the diagnosis is of the quantized model that was made from it.
// Node::origins leads from each derived node back to the source. Of several derived nodes for one source node, one that
// is in trouble speaks for all, else the one that does the products. A Q or DQ that the quantizer added has no source
// node: it becomes a boundary on the source's tensor, and passes on only a fault of its own to a neighbour.
#include "core/targets/diagnose/Projection.h"

#include "core/targets/diagnose/Clusters.h"
#include "core/targets/diagnose/Regions.h"
#include "core/targets/target/Rules.h"

#include <QRegularExpression>

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace qs {
namespace {

/// A cause speaks of the first nodes of its finding.
constexpr std::size_t mostReworded = 8;

class Projection {
public:
    Projection(const Model& derived, const Model& source) : m_source(source)
    {
        m_result.clusters = findClusters(source);
        m_places.reserve(derived.graph.nodes.size());
        forEachNode(source.graph, [&](const Node& node) {
            m_result.positions.emplace(node.name, m_result.verdicts.size());
            m_result.verdicts.push_back({.node = node.name, .op = node.op, .status = Status::Absorbed});
            m_sourceNodes.emplace(node.name, &node);
            m_sourceTensors.insert(node.outputs.begin(), node.outputs.end());
        });
        m_sourceTensors.insert(source.graph.inputs.begin(), source.graph.inputs.end());
        forEachGraph(derived.graph, [&](const GraphIndex& index) {
            for (const Node& node : index.graph().nodes)
                locate(node, index);
        });
    }

    Diagnosis run(const Diagnosis& diagnosis) &&
    {
        m_result.target = diagnosis.target;
        m_result.summary = diagnosis.summary;
        m_result.verifiedBy = diagnosis.verifiedBy;
        m_result.loads = diagnosis.loads;
        m_result.caveats = diagnosis.caveats;

        projectVerdicts(diagnosis);
        m_result.summary.nodes.clear();
        for (const Verdict& verdict : m_result.verdicts)
            ++m_result.summary.nodes[verdict.status];

        for (Finding finding : diagnosis.findings) {
            for (const std::string& name : finding.nodes | std::views::take(mostReworded))
                reword(finding.cause, *m_places.at(name).node);
            finding.nodes = inSource(finding.nodes);
            m_result.findings.push_back(std::move(finding));
        }
        for (Region region : diagnosis.regions) {
            if (region.kind != Region::Kind::Partition)
                continue;
            std::erase_if(region.nodes, [&](const std::string& name) { return m_places.at(name).isAdded; });
            region.nodes = inSource(region.nodes);
            m_result.regions.push_back(std::move(region));
        }
        forEachGraph(m_source.graph, [&](const GraphIndex& index) { replay::addRegions(m_result, index); });
        for (const Boundary& boundary : diagnosis.boundaries)
            m_result.boundaries.push_back(project(boundary));
        return std::move(m_result);
    }

private:
    /// Where a node of the derived model is shown.
    struct Place {
        const Node* node = nullptr;
        /// The source node that it stands for.
        std::string origin;
        /// A Q or DQ that the source does not have. It lies on the source tensor `tensor`, which `maker` makes.
        bool isAdded = false;
        std::string tensor;
        std::string maker;
        std::vector<const Node*> readers;
    };

    void locate(const Node& node, const GraphIndex& index)
    {
        Place place{.node = &node};
        const auto known =
            std::ranges::find_if(node.origins, [&](const std::string& name) { return m_sourceNodes.contains(name); });
        place.origin = known != node.origins.end() ? *known : m_sourceNodes.contains(node.name) ? node.name : "";
        const bool isConversion = node.isQuantize() || node.isDequantize() || node.is("DynamicQuantizeLinear");
        place.isAdded = place.origin.empty() || (isConversion && m_sourceNodes.at(place.origin)->op != node.op);
        if (!place.isAdded) {
            place.maker = place.origin;
            const auto last = m_sourceNodes.find(node.origins.empty() ? place.origin : node.origins.back());
            place.tensor = (last == m_sourceNodes.end() ? m_sourceNodes.at(place.origin) : last->second)->output();
        } else if (const Node* producer = index.producer(node.input(0))) {
            place.tensor = m_places.at(producer->name).tensor;
            place.maker = m_places.at(producer->name).maker;
        } else {
            place.tensor = node.input(0);
        }
        if (m_sourceTensors.contains(node.output()))
            place.tensor = node.output();
        if (place.isAdded)
            for (const Use& use : index.uses(node.output()))
                place.readers.push_back(use.node);
        m_places.emplace(node.name, std::move(place));
        m_makers.emplace(node.output(), &node);
    }

    void addReaders(const std::string& name, std::vector<std::string>& readers) const
    {
        const Place& place = m_places.at(name);
        if (!place.isAdded && !std::ranges::contains(readers, place.origin))
            readers.push_back(place.origin);
        for (const Node* reader : place.readers)
            addReaders(reader->name, readers);
    }

    /// Added conversions count only where nothing else is named, since their neighbours may be fine.
    std::vector<std::string> inSource(const std::vector<std::string>& names) const
    {
        std::vector<std::string> result;
        std::unordered_set<std::string> seen;
        for (const std::string& name : names)
            if (const Place& place = m_places.at(name); !place.isAdded && seen.insert(place.origin).second)
                result.push_back(place.origin);
        if (result.empty())
            for (const std::string& name : names)
                if (const std::string owner = ownerOf(m_places.at(name)); !owner.empty() && seen.insert(owner).second)
                    result.push_back(owner);
        return result;
    }

    std::string ownerOf(const Place& added) const
    {
        std::vector<std::string> readers;
        addReaders(added.node->name, readers);
        return !added.node->isDequantize() && !added.maker.empty() ? added.maker
               : readers.empty()                                   ? added.maker
                                                                   : readers.front();
    }

    /// The user knows the names of the source, and none of those that the quantizer made up around this node.
    void reword(QString& text, const Node& node) const
    {
        const auto replace = [&](const std::string& ours, const std::string& theirs) {
            if (!ours.empty() && !theirs.empty() && text.contains(qstr(ours)))
                text.replace(QRegularExpression("(?<=[“„])" + QRegularExpression::escape(qstr(ours)) + "(?=[”“])"),
                             qstr(theirs).replace('\\', '/'));
        };
        for (const auto* tensors : {&node.inputs, &node.outputs})
            for (const std::string& tensor : *tensors)
                if (const auto maker = m_makers.find(tensor);
                    maker != m_makers.end() && !m_sourceTensors.contains(tensor))
                    replace(tensor, m_places.at(maker->second->name).tensor);
        if (!m_sourceNodes.contains(node.name))
            replace(node.name, m_places.at(node.name).origin);
    }

    void merge(const std::string& name, const Verdict& from, bool isLead)
    {
        Verdict& verdict = m_result.verdicts[m_result.positions.at(name)];
        const std::int64_t macs = verdict.macs + from.macs;
        // The parts of a dynamically quantized operator are judged by the one that does the products.
        const auto weight = [](const Verdict& of) {
            return std::tuple(severityOf(of.status) > severityOf(Status::Float) ? severityOf(of.status) : 0,
                              of.macs > 0, severityOf(of.status));
        };
        if (verdict.rule.empty() || (isLead && weight(from) > weight(verdict))) {
            const std::string op = verdict.op;
            verdict = from;
            verdict.node = name;
            verdict.op = op;
            if (from.finding)
                reword(verdict.reason, *m_places.at(from.node).node);
        }
        verdict.macs = macs;
    }

    void projectVerdicts(const Diagnosis& diagnosis)
    {
        for (const Verdict& verdict : diagnosis.verdicts) {
            const Place& place = m_places.at(verdict.node);
            if (!place.isAdded)
                merge(place.origin, verdict, true);
        }
        for (const Verdict& verdict : diagnosis.verdicts) {
            const Place& place = m_places.at(verdict.node);
            if (place.isAdded && severityOf(verdict.status) > severityOf(Status::Fallback)) {
                if (const std::string owner = ownerOf(place); !owner.empty())
                    merge(owner, verdict, true);
            }
            for (const std::string& origin : place.node->origins)
                if (!place.isAdded && origin != place.origin && m_sourceNodes.contains(origin))
                    merge(origin,
                          {.status = Status::Absorbed,
                           .rule = std::string(nameOf(RuleId::Fused)),
                           .reason = Tr::tr("It is folded into “%1”.").arg(qstr(place.origin)),
                           .confidence = Confidence::Confirmed},
                          false);
        }
        const QString reason = Tr::tr("It is folded into a constant or a range, and has no node of its own any more.");
        for (Verdict& verdict : m_result.verdicts) {
            if (!verdict.rule.empty())
                continue;
            const bool isConstant = verdict.op == "Constant";
            verdict.rule = nameOf(isConstant ? RuleId::Constant : RuleId::Removed);
            verdict.reason = isConstant ? Tr::tr("It is a constant.") : reason;
            verdict.confidence = Confidence::Confirmed;
        }
    }

    Boundary project(const Boundary& boundary) const
    {
        Boundary result = boundary;
        result.to.clear();
        if (!boundary.from.empty()) {
            const Place& place = m_places.at(boundary.from);
            result.from = place.maker;
            if (!m_sourceTensors.contains(boundary.tensor))
                result.tensor = place.tensor;
        }
        for (const std::string& reader : boundary.to)
            addReaders(reader, result.to);
        return result;
    }

    const Model& m_source;
    Diagnosis m_result;
    absl::flat_hash_map<std::string_view, const Node*> m_sourceNodes;
    absl::flat_hash_set<std::string_view> m_sourceTensors;
    absl::flat_hash_map<std::string_view, Place> m_places;
    absl::flat_hash_map<std::string_view, const Node*> m_makers;
};

} // namespace

Diagnosis projectOntoSource(const Diagnosis& diagnosis, const Model& derived, const Model& source)
{
    return Projection(derived, source).run(diagnosis);
}

Projector projectorOnto(const Model& source, const Model& derived)
{
    return [projection = std::make_shared<Projection>(derived, source)](const Diagnosis& diagnosis) {
        return std::move(*projection).run(diagnosis);
    };
}

} // namespace qs
