#pragma once

#include "core/graph/operators/Encoding.h"
#include "core/quantize/place/NodeSettings.h"

namespace qs {

/// How one node is to run.
struct NodePlacement {
    const Node* node = nullptr;
    const OperatorRule* rule = nullptr;
    Settings settings;
    bool isChosen = false;
    /// The Relu or Clip after it, whose work its Q does.
    const Node* foldedClamp = nullptr;
    /// It is such a Relu or Clip.
    bool isFolded = false;
    bool quantizesOutput = false;
    /// An input that stays in float although the node is quantized.
    int floatInput = OperatorRule::none;

    /// Its activations are quantized with ranges from calibration.
    bool isStatic() const { return isAheadOfTime() && settings.activations != DataType::Float16; }
    bool isHalf() const { return isAheadOfTime() && settings.activations == DataType::Float16; }
    bool quantizesInput(int input) const
    {
        return isStatic() && !isFolded && rule->isData(input) && input != floatInput;
    }
    Codes activationCodes() const { return {settings.activations, settings.symmetricActivations}; }
    /// With a folded clamp, that one's output.
    const std::string& output(std::size_t index = 0) const
    {
        return foldedClamp ? foldedClamp->output(index) : node->output(index);
    }

private:
    bool isAheadOfTime() const { return qs::isAheadOfTime(settings.format) && rule->family != OpFamily::Block; }
};

/// Whether a node with these settings may get a ChannelMap. It is exact only with a scale for each weight, and the Clip
/// after it folds only into a Q whose range can start at zero.
inline bool takesChannelMaps(const Settings& settings)
{
    return settings.granularity.kind != Granularity::Kind::Tensor && !settings.symmetricActivations &&
           isInteger(settings.weights) && isInteger(settings.activations);
}

/// Which nodes of one graph run quantized, decided from their settings, their neighbours and their data.
class Placements {
public:
    Placements(const GraphIndex& index, Planning& planning);

    const GraphIndex& index() const { return m_index; }
    const std::vector<NodePlacement>& all() const { return m_all; }
    const NodePlacement& of(const Node& node) const { return m_all[m_index.positionOf(node)]; }
    /// Null for inputs and constants. For a folded clamp's output it is the node before the clamp.
    const NodePlacement* producerOf(const std::string& tensor) const;

    /// True if its producer quantizes the tensor.
    bool isMadeQuantized(const std::string& tensor) const;
    /// True if some consumer takes the tensor quantized.
    bool isReadQuantized(const std::string& tensor) const;
    /// Whether cheap operators were left in float unless they lie between integer layers.
    bool hasFloatEdges() const { return m_hasFloatEdges; }

    /// Makes a folded clamp a node of its own again.
    void unfold(const Node& clamp);

private:
    NodePlacement& at(const Node& node) { return m_all[m_index.positionOf(node)]; }
    std::vector<std::string_view> activationInputs(const NodePlacement& placement) const;
    bool hasQuantizedInputs(const NodePlacement& placement) const;
    bool hasQuantizedReader(const NodePlacement& placement) const;
    bool canWriteFloats(const NodePlacement& placement) const;

    void keepUnsupportedInFloat(NodePlacement& placement) const;
    void keepUnfitDataInFloat(NodePlacement& placement);
    void keepThinConvsInFloat();
    void keepClashInFloat(NodePlacement& placement, bool feedsLayer);
    void keepDiffuseAttentionInFloat(NodePlacement& placement);
    void keepOnlyInputsQuantized(NodePlacement& placement) const;
    void dropIdleConversions();
    void foldClamp(NodePlacement& placement);

    const GraphIndex& m_index;
    Planning& m_planning;
    std::vector<NodePlacement> m_all;
    bool m_hasFloatEdges = false;
};

} // namespace qs
