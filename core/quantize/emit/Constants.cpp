#include "core/quantize/emit/Constants.h"

#include "core/graph/operators/Operators.h"
#include "core/quantize/recover/BiasCorrection.h"
#include "core/quantize/recover/Rounding.h"

#include <cfloat>
#include <cmath>

namespace qs {
namespace {

using enum DataType;
using Kind = Granularity::Kind;

/// Half of int32, which leaves the other half for the sum of products.
constexpr double largestBiasCode = 0x1p30;

/// A weight with its grid. The values may differ from the model's by compensated rounding.
struct Weight {
    std::shared_ptr<const WeightGrid> grid;
    Tensor original;
    Tensor values;
};

StoredPtr store(const std::string& name, const Weight& weight, const Shape& shape)
{
    const auto& [grid, original, values] = weight;
    const Codes& codes = grid->spec.codes;
    const Shape parameters = grid->parameterShape();
    const Range bounds{float(codes.limits().min), float(codes.limits().max)};
    auto stored = std::make_shared<Stored>(
        Stored{.name = name,
               .codes = Tensor::deferred(
                   codes.type, values.shape(), [grid, values] { return grid->quantize(values); }, bounds),
               .scale = Tensor::view(Float32, parameters, std::as_bytes(std::span(grid->scales)), grid),
               .zeroPoint = Tensor::deferred(codes.type, parameters, [grid] { return grid->zeroPointTensor(); }),
               .isSymmetric = codes.symmetric,
               .granularity = grid->spec.granularity,
               .axis = grid->spec.axis,
               .shape = shape == values.shape() ? std::nullopt : std::optional(shape),
               .floats = Tensor::deferred(Float32, values.shape(), [grid, values] {
                   return Tensor::fromFloats(values.shape(), grid->rounded(values));
               })});
    if (const std::vector<float>& units = grid->channelScales; !units.empty()) {
        std::vector<float> multiples = grid->scales;
        for (std::size_t i = 0; i < multiples.size(); ++i)
            multiples[i] /= units[i % units.size()];
        stored->scaleCodes = Tensor::fromFloats(parameters, std::move(multiples), UInt8);
        stored->channelScales = Tensor::fromFloats({std::ssize(units)}, units);
    }
    return stored;
}

Tensor transposed(const Tensor& tensor, Memo& memo)
{
    return *memo.get(memoKey("transposed", tensor.identity()), [&] { return qs::transposed(tensor); });
}

class ConstantPlanner {
public:
    ConstantPlanner(NodePlan& step, const GraphIndex& index, Planning& planning)
        : m_step(step), m_node(step.node), m_settings(step.settings), m_index(index), m_planning(planning),
          m_rule(ruleFor(step.node))
    {
    }

    void plan()
    {
        const bool isStatic = isAheadOfTime(m_settings.format);
        if (m_rule.family == OpFamily::Block)
            return m_settings.format == Format::WeightOnly ? planBlockWeights() : planBlock();
        if (!isStatic && isLookup(m_node, m_index))
            return planTable();
        for (int i = 0; isStatic && i < std::ssize(m_node.inputs); ++i)
            if (m_rule.isData(i) && i != m_rule.weight && constant(i))
                planOperand(i);
        if (m_rule.weight != OperatorRule::none)
            planWeightAndBias();
    }

private:
    const Tensor* constant(int input) const
    {
        const Tensor* value = m_index.constant(m_node.input(input));
        return value && value->type() == Float32 && value->size() > 0 ? value : nullptr;
    }

    WeightSpec specFor(int input) const
    {
        const TensorChoices& own = m_planning.choicesOf(m_node.input(input));
        const Method method = own.method.value_or(m_settings.method);
        const bool isCoarse = bitWidth(m_settings.weights) <= 4;
        return {.codes = {m_settings.weights, m_settings.symmetricWeights, m_settings.reducedRange},
                .granularity = m_settings.granularity,
                .range = own.range,
                .searchesRange = method == Method::Mse || (method == Method::Auto && isCoarse)};
    }

    Weight fit(const Tensor& values, const WeightSpec& spec) const
    {
        const Range range = spec.range.value_or(Range());
        const std::string key = memoKey("grid", values.identity(), values.rank(), spec.codes.type, spec.codes.symmetric,
                                        spec.codes.reduced, spec.granularity.kind, spec.granularity.blockSize,
                                        spec.axis, range.min, range.max, spec.searchesRange, spec.isTwoLevel);
        return *m_planning.memo.get(key, [&] {
            return Weight{std::make_shared<const WeightGrid>(WeightGrid::fit(values, spec)), values, values};
        });
    }

    void use(int input, const Weight& weight, const Shape& shape, bool isTransposed = false)
    {
        const std::string& name = m_node.input(input);
        const WeightGrid& grid = *weight.grid;
        const auto stored = m_planning.memo.get(memoKey("stored", name, &grid, weight.values.identity()),
                                                [&] { return std::pair(store(name, weight, shape), grid.range()); });
        m_step.inputs[input] = stored->first;
        const Encoding single = grid.spec.granularity.kind == Kind::Tensor ? grid.at(0) : Encoding{.scale = 0};
        m_planning.result.tensors.try_emplace(name, TensorSummary{.type = grid.spec.codes.type,
                                                                  .granularity = grid.spec.granularity,
                                                                  .range = stored->second,
                                                                  .scale = single.scale,
                                                                  .zeroPoint = single.zeroPoint,
                                                                  .rangeFrom = name,
                                                                  .scales = stored->first->scale,
                                                                  .zeroPoints = stored->first->zeroPoint,
                                                                  .axis = grid.spec.axis,
                                                                  .transposed = isTransposed});
    }

    bool useHalves(int input)
    {
        if (m_settings.weights != Float16)
            return false;
        const Tensor values = *constant(input);
        m_step.inputs[input] = m_planning.memo.get(memoKey("halves", m_node.input(input), values.identity()), [&] {
            return Stored{.name = m_node.input(input), .codes = Tensor::deferred(Float16, values.shape(), [values] {
                                                           return values.converted(Float16);
                                                       })};
        });
        return true;
    }

    /// A constant that takes the place of an activation, and so its type.
    void planOperand(int input)
    {
        const Tensor& values = *constant(input);
        if (m_rule.family == OpFamily::Movement && m_step.outputs[0]) {
            use(input,
                {std::make_shared<const WeightGrid>(WeightGrid::of(values.shape(), *m_step.outputs[0])), values,
                 values},
                values.shape());
            return;
        }
        const Codes codes{m_settings.activations, m_settings.symmetricActivations};
        use(input, fit(values, {.codes = codes, .range = m_planning.choicesOf(m_node.input(input)).range}),
            values.shape());
    }

    void planTable()
    {
        const Tensor& table = *constant(0);
        if (useHalves(0))
            return;
        WeightSpec spec = specFor(0);
        spec.axis = int(table.rank()) - 1;
        spec.codes.reduced = false;
        if (m_settings.format == Format::Dynamic && isInteger(spec.codes.type) && bitWidth(spec.codes.type) == 8)
            spec.granularity = {Kind::Tensor};
        // Any runtime can look up bytes with a scale for each column.
        if (bitWidth(spec.codes.type) == 8 &&
            !choicesFor(m_planning.recipe, recipeName(m_node), m_node.op, m_node.scope).granularity &&
            !m_planning.choicesOf(m_node.input(0)).granularity && spec.granularity.kind == Kind::Block)
            spec.granularity = {Kind::Channel};
        fitBlocks(spec, table.shape());
        m_settings.granularity = spec.granularity;
        use(0, fit(table, spec), table.shape());
    }

    /// The float operator stays, and reads its matrices through a DQ.
    void planBlockWeights()
    {
        const auto inputs = m_node.isAnyOf({"LSTM", "GRU", "RNN"}) ? std::vector{1, 2}
                            : m_node.op == "Attention"             ? std::vector{1}
                                                                   : std::vector{2, 3, 4};
        for (const int input : inputs) {
            const Tensor* values = constant(input);
            if (!values || values->rank() < 2 || useHalves(input))
                continue;
            // Attention has [input, output]; the others have their inputs, or a row of a table, along the last axis.
            WeightSpec spec = specFor(input);
            const int inputAxis = m_node.op == "Attention" ? 0 : int(values->rank()) - 1;
            spec.axis = spec.granularity.kind == Kind::Block ? inputAxis : 1;
            fitBlocks(spec, values->shape());
            use(input, fit(*values, spec), values->shape());
        }
    }

    void planBlock()
    {
        WeightSpec spec = specFor(1);
        if (m_node.op == "EmbedLayerNormalization") {
            for (int input = 2; input <= 6; ++input)
                if (const Tensor* values = constant(input))
                    use(input, fit(*values, {}), values->shape());
        } else if (m_node.op == "Attention") {
            spec.axis = 1;
            use(1, fit(*constant(1), spec), constant(1)->shape());
        } else {
            // The kernel wants [direction, input, gate], with a scale for each direction, or each gate of each.
            for (const int input : {1, 2}) {
                const Tensor values = transposed(*constant(input), m_planning.memo);
                const Shape& shape = values.shape();
                const bool perGate = m_settings.granularity.kind == Kind::Channel;
                spec.granularity = perGate ? Granularity{Kind::Block, int(shape[1])} : Granularity{Kind::Channel};
                spec.axis = perGate ? 1 : 0;
                use(input, fit(values, spec), shape, true);
            }
        }
    }

    void fitBlocks(WeightSpec& spec, const Shape& shape)
    {
        int& size = spec.granularity.blockSize;
        if (spec.granularity.kind != Kind::Block || !m_planning.scheme.wholeBlocks || shape[spec.axis] % size == 0)
            return;
        while (shape[spec.axis] % size != 0)
            --size;
        m_planning.note(PlanNote::Kind::NotHonoured, m_node,
                        Tr::tr("The target takes no short last block, so these weights have the next smaller block "
                               "size that divides them."));
    }

    /// Dynamic and weight-only kernels exist for MatMul alone.
    bool becomesMatMul() const
    {
        const bool isPacked = m_settings.format == Format::WeightOnly &&
                              ((bitWidth(m_settings.weights) == 4 && m_settings.granularity.kind == Kind::Block) ||
                               (m_planning.scheme.packsWeights && canPack(m_settings.weights, m_settings.granularity)));
        return m_node.is("Gemm") && (isPacked || m_settings.format == Format::Dynamic) &&
               m_node.intOr("transA", 0) == 0 && m_node.floatOr("alpha", 1) == 1 && m_node.floatOr("beta", 1) == 1;
    }

    /// Sets the axis, and flattens a filter bank whose blocks would otherwise be tiny.
    Tensor layOut(WeightSpec& spec, const Tensor& values)
    {
        const int rank = int(values.rank());
        const bool isOutputFirst = m_node.is("Conv") || (m_node.is("Gemm") && m_node.intOr("transB", 0) != 0);
        const int outputAxis = isOutputFirst ? 0 : (m_node.is("MatMul") ? rank - 1 : 1);
        // Integer kernels take one scale for a stack of matrices, and for a ConvTranspose's groups.
        const bool hasNoChannels = m_rule.family != OpFamily::Layer || rank < 2 ||
                                   (m_settings.format != Format::WeightOnly && m_node.is("MatMul") && rank > 2) ||
                                   (m_node.is("ConvTranspose") && m_node.intOr("group", 1) != 1);
        if (hasNoChannels)
            spec.granularity = {Kind::Tensor};
        spec.axis = hasNoChannels ? 0 : outputAxis;
        if (spec.granularity.kind != Kind::Block)
            return values;

        const std::int64_t size = spec.granularity.blockSize;
        const Shape flat{values.shape()[0], values.size() / values.shape()[0]};
        if (m_node.is("Conv") && flat[1] <= size) {
            spec.granularity = {Kind::Channel};
            return values;
        }
        spec.axis = m_node.is("MatMul") ? rank - 2 : 1 - outputAxis;
        const Tensor laidOut = m_node.is("Conv") && values.shape()[1] % size != 0 ? values.reshaped(flat) : values;
        fitBlocks(spec, laidOut.shape());
        return laidOut;
    }

    void planWeightAndBias()
    {
        const Tensor* given = constant(1);
        if (!given) {
            if (const Encoding* second = m_step.encoding(1))
                planBias({&second->scale, 1}, constant(2) ? std::optional(*constant(2)) : std::nullopt);
            return;
        }
        if (useHalves(1))
            return;
        std::optional<Filters> filters = Filters::of(m_node, m_index);
        Tensor values = *given;
        const auto gemm = becomesMatMul() && filters ? std::optional(m_node) : std::nullopt;
        const bool isTransposed = gemm && filters->outputAxis == 0;
        if (gemm) {
            if (isTransposed)
                filters->weight = values = transposed(values, m_planning.memo);
            filters->outputAxis = 1;
            m_node.op = "MatMul";
            m_node.attributes.clear();
            if (m_node.input(2).empty())
                m_node.inputs.resize(2);
        }

        WeightSpec spec = specFor(1);
        // ConvInteger exists for uint8 alone; the codes are the same but for an offset.
        if (m_settings.format == Format::Dynamic && m_node.is("Conv") && spec.codes.type == Int8) {
            m_settings.weights = spec.codes.type = UInt8;
            m_settings.reducedRange = spec.codes.reduced = false;
        }
        // A normalization's scale multiplies one value at a time, in the type of the data.
        if (m_rule.family == OpFamily::Normalization)
            spec.codes = {bitWidth(m_settings.activations) == 16 && isInteger(m_settings.activations)
                              ? UInt8
                              : m_settings.activations,
                          m_settings.symmetricActivations};
        const Tensor laidOut = layOut(spec, values);
        if (m_rule.family == OpFamily::Layer)
            m_settings.granularity = spec.granularity;
        const bool goesByOutput = filters && canNarrowByOutput(m_node, *filters, spec, m_planning);
        spec.searchesRange &= !goesByOutput;
        spec.isTwoLevel = m_node.is("MatMul") && laidOut.rank() == 2 &&
                          hasTwoLevelBlocks(m_settings, m_planning.scheme) &&
                          laidOut.shape()[0] % spec.granularity.blockSize == 0;
        const auto rounded = roundedBefore(spec, isTransposed);
        Weight weight = rounded ? Weight{rounded->grid, rounded->values, rounded->values} : fit(laidOut, spec);
        if (goesByOutput)
            weight.grid = narrowedByOutput(m_node, *filters, weight.grid, m_planning);
        makeRoomForBias(weight);
        if (filters && !rounded)
            weight.values = compensated(m_node, *filters, weight.grid, m_planning).reshaped(laidOut.shape());
        use(1, weight, values.shape(), isTransposed);

        std::optional<Tensor> bias = constant(2) ? std::optional(*constant(2)) : std::nullopt;
        if (filters && (bias || m_node.input(2).empty()))
            if (auto corrected =
                    correctedBias(gemm ? *gemm : m_node, *filters, m_step.stored(1)->floats, bias, m_index, m_planning))
                bias = std::move(corrected);
        if (const auto shifts = m_planning.biasShifts.find(m_node.name); bias && shifts != m_planning.biasShifts.end())
            bias = shiftedBias(*bias, shifts->second);
        planBias(weight.grid->scales, bias);
    }

    /// A layer that shares the weight may have had other settings.
    std::optional<RoundedWeight> roundedBefore(const WeightSpec& spec, bool isTransposed) const
    {
        const auto found = m_planning.roundedWeights.find({m_node.input(1), isTransposed});
        if (found == m_planning.roundedWeights.end() || !m_node.is("MatMul") || spec.range)
            return std::nullopt;
        const WeightSpec& done = found->second.grid->spec;
        return done.codes == spec.codes && done.granularity == spec.granularity ? std::optional(found->second)
                                                                                : std::nullopt;
    }

    /// Null if the bias is to stay in float.
    std::optional<float> biasInputScale() const
    {
        const bool isFloatBias = (m_planning.scheme.floatBias && m_settings.format == Format::Qdq) ||
                                 !isInteger(m_settings.activations) || m_settings.granularity.kind == Kind::Block;
        if (m_step.encoding(0) && !isFloatBias)
            return m_step.encoding(0)->scale;
        return m_step.stored(0) && !isFloatBias ? std::optional(float(m_step.stored(0)->scale.at(0))) : std::nullopt;
    }

    /// The bias has the scale of input × weight, so a bias too large for int32 needs a coarser weight.
    void makeRoomForBias(Weight& weight) const
    {
        const auto inputScale = biasInputScale();
        if (!inputScale)
            return;
        const std::vector<float>& scales = weight.grid->scales;
        const auto bias = constant(2) ? constant(2)->elements<float>() : std::span<const float>();
        std::vector<float> raised = scales;
        for (float& scale : raised)
            scale = std::max(scale, 2 * FLT_MIN / *inputScale);
        for (std::size_t i = 0; i < bias.size(); ++i) {
            float& scale = raised[raised.size() == bias.size() ? i : 0];
            scale = std::max(scale, float(std::abs(bias[i]) / largestBiasCode / *inputScale));
        }
        if (raised == scales)
            return;
        auto grid = std::make_shared<WeightGrid>(*weight.grid);
        grid->scales = std::move(raised);
        weight.grid = std::move(grid);
    }

    void planBias(std::span<const float> weightScales, const std::optional<Tensor>& bias)
    {
        if (!bias)
            return;
        const bool isNew = m_node.input(2).empty();
        m_node.inputs.resize(std::max<std::size_t>(m_node.inputs.size(), 3));
        m_step.inputs.resize(m_node.inputs.size());
        if (isNew)
            m_node.inputs[2] = m_node.name + "_bias";
        const auto inputScale = biasInputScale();
        if (!inputScale) {
            if (isNew || bias->identity() != constant(2)->identity())
                m_step.inputs[2] = *bias;
            return;
        }

        std::vector<float> scales(weightScales.begin(), weightScales.end());
        for (float& scale : scales)
            scale *= *inputScale;
        const auto quantize = [scales, values = *bias] {
            std::vector<std::int64_t> codes(values.size());
            for (std::size_t i = 0; i < codes.size(); ++i)
                codes[i] = std::llrint(std::clamp(values.at(i) / scales[i % scales.size()], -0x1p31, 0x1p31));
            return Tensor::fromIntegers(values.shape(), codes, Int32);
        };
        const bool perChannel = m_step.stored(1) && m_step.stored(1)->granularity.kind == Kind::Channel;
        const Shape parameters = perChannel ? Shape{std::ssize(scales)} : Shape{};
        m_step.inputs[2] = std::make_shared<const Stored>(
            Stored{.name = m_node.input(2),
                   .codes = Tensor::deferred(Int32, bias->shape(), quantize),
                   .scale = Tensor::fromFloats(parameters, scales),
                   .zeroPoint = Tensor::adopt(Int32, parameters, std::vector<std::int32_t>(scales.size())),
                   .granularity = {perChannel ? Kind::Channel : Kind::Tensor}});
    }

    NodePlan& m_step;
    Node& m_node;
    Settings& m_settings;
    const GraphIndex& m_index;
    Planning& m_planning;
    const OperatorRule& m_rule;
};

} // namespace

void planConstants(NodePlan& step, const GraphIndex& index, Planning& planning)
{
    ConstantPlanner(step, index, planning).plan();
}

} // namespace qs
