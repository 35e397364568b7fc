// Finds spelled-out GELU and layer normalization. A match starts at the one rare operator in the pattern (Erf, Tanh or
// Sqrt) and walks outwards, through Q/DQ pairs, and through either order of a product's operands.

#include "core/graph/rewrite/Patterns.h"

#include <numbers>

namespace qs {
namespace {

/// Collects the nodes of one candidate while it looks through Q/DQ pairs.
class Matcher {
public:
    explicit Matcher(const GraphIndex& index) : m_index(&index) {}

    /// The float tensor that a Q/DQ pair stands for, or the tensor itself.
    std::string_view real(std::string_view tensor) const
    {
        const Node* dequantize = m_index->producer(tensor);
        const Node* quantize =
            dequantize && dequantize->isDequantize() ? m_index->producer(dequantize->input(0)) : nullptr;
        return quantize && quantize->isQuantize() ? std::string_view(quantize->input(0)) : tensor;
    }

    bool same(const std::string& first, const std::string& second) const { return real(first) == real(second); }

    const Node* maker(const std::string& tensor, std::string_view op) const
    {
        const Node* node = m_index->producer(real(tensor));
        return node && node->is(op) ? node : nullptr;
    }

    const Node* reader(const Node& node, std::string_view op) const
    {
        const Node* next = m_index->soleConsumer(node.output());
        if (next && next->isQuantize())
            if (const Node* dequantize = m_index->soleConsumer(next->output());
                dequantize && dequantize->isDequantize())
                next = m_index->soleConsumer(dequantize->output());
        return next && next->is(op) ? next : nullptr;
    }

    /// The input of a binary node that does not come from `from`.
    const std::string& other(const Node& binary, const Node& from) const
    {
        return binary.input(same(binary.input(0), from.output()) ? 1 : 0);
    }

    const Tensor* stored(const std::string& tensor) const
    {
        const Node* dequantize = m_index->producer(real(tensor));
        return m_index->constant(dequantize && dequantize->isDequantize() ? std::string_view(dequantize->input(0))
                                                                          : real(tensor));
    }

    std::optional<double> scalar(const std::string& tensor) const
    {
        const Tensor* value = stored(tensor);
        if (!value || value->size() != 1 || bitWidth(value->type()) == 0)
            return std::nullopt;
        const Node* dequantize = m_index->producer(real(tensor));
        if (!dequantize || !dequantize->isDequantize())
            return value->at(0);
        const Tensor* scale = m_index->constant(dequantize->input(1));
        const Tensor* zero = m_index->constant(dequantize->input(2));
        if (!scale || scale->size() != 1 || (zero && zero->size() != 1))
            return std::nullopt;
        return (value->at(0) - (zero ? zero->at(0) : 0)) * scale->at(0);
    }

    bool is(const std::string& tensor, double number) const
    {
        const auto value = scalar(tensor);
        return value && std::abs(*value - number) <= 1e-3 * number;
    }

    /// For a node that combines something with the constant `number`, that something.
    const std::string* beside(const Node* binary, double number) const
    {
        if (!binary)
            return nullptr;
        if (is(binary->input(1), number))
            return &binary->input(0);
        return (binary->is("Mul") || binary->is("Add")) && is(binary->input(0), number) ? &binary->input(1) : nullptr;
    }

    /// Sorts the nodes and adds the conversions between them. False if anything else reads an inner tensor.
    bool close(Decomposition& found) const
    {
        std::ranges::sort(found.nodes);
        std::vector<const Node*> pending(found.nodes.begin(), found.nodes.end() - 1);
        while (!pending.empty()) {
            const Node* node = pending.back();
            pending.pop_back();
            if (m_index->isOutput(node->output()))
                return false;
            for (const Use& use : m_index->uses(node->output())) {
                if (use.node->isQuantize() || use.node->isDequantize()) {
                    found.conversions.push_back(use.node);
                    pending.push_back(use.node);
                } else if (!std::ranges::contains(found.nodes, use.node)) {
                    return false;
                }
            }
        }
        return true;
    }

    const GraphIndex& index() const { return *m_index; }

private:
    const GraphIndex* m_index;
};

/// x / √2, the argument of Erf. Returns x.
const std::string* matchErfArgument(const Matcher& matcher, const Node& erf, Decomposition& found)
{
    for (const auto& [op, factor] : {std::pair{"Div", std::numbers::sqrt2}, {"Mul", 1 / std::numbers::sqrt2}}) {
        const Node* scaling = matcher.maker(erf.input(0), op);
        if (const std::string* x = matcher.beside(scaling, factor)) {
            found.nodes.push_back(scaling);
            return x;
        }
    }
    return nullptr;
}

bool matchCube(const Matcher& matcher, const std::string& cube, const std::string& x, Decomposition& found)
{
    const Node* power = matcher.maker(cube, "Pow");
    if (const std::string* base = matcher.beside(power, 3); base && matcher.same(*base, x)) {
        found.nodes.push_back(power);
        return true;
    }
    const Node* product = matcher.maker(cube, "Mul");
    for (std::size_t slot = 0; product && slot < 2; ++slot) {
        const Node* square = matcher.maker(product->input(slot), "Mul");
        if (square && matcher.same(product->input(1 - slot), x) && matcher.same(square->input(0), x) &&
            matcher.same(square->input(1), x)) {
            found.nodes.insert(found.nodes.end(), {product, square});
            return true;
        }
    }
    return false;
}

/// √(2/π) · (x + 0.044715 x³), the argument of Tanh. Returns x.
const std::string* matchTanhArgument(const Matcher& matcher, const Node& tanh, Decomposition& found)
{
    const Node* scaling = matcher.maker(tanh.input(0), "Mul");
    const std::string* scaled = matcher.beside(scaling, std::sqrt(2 / std::numbers::pi));
    const Node* sum = scaled ? matcher.maker(*scaled, "Add") : nullptr;
    for (std::size_t slot = 0; sum && slot < 2; ++slot) {
        const Node* term = matcher.maker(sum->input(1 - slot), "Mul");
        const std::string* cube = matcher.beside(term, 0.044715);
        if (cube && matchCube(matcher, *cube, sum->input(slot), found)) {
            found.nodes.insert(found.nodes.end(), {scaling, sum, term});
            return &sum->input(slot);
        }
    }
    return nullptr;
}

/// The product of x, 0.5 and the output of `gate`, in any order.
bool matchGeluProduct(const Matcher& matcher, const Node& gate, const std::string& x, Decomposition& found)
{
    const Node* first = matcher.reader(gate, "Mul");
    if (!first)
        return false;
    const std::string& factor = matcher.other(*first, gate);
    const Node* halving = matcher.maker(factor, "Mul");
    if (const std::string* halved = matcher.beside(halving, 0.5); halved && matcher.same(*halved, x)) {
        found.nodes.insert(found.nodes.end(), {first, halving});
        return true;
    }
    const Node* second = matcher.reader(*first, "Mul");
    if (!second)
        return false;
    const std::string& last = matcher.other(*second, *first);
    found.nodes.insert(found.nodes.end(), {first, second});
    return (matcher.same(factor, x) && matcher.is(last, 0.5)) || (matcher.is(factor, 0.5) && matcher.same(last, x));
}

/// The first of the trailing axes that a ReduceMean averages, counted from the end.
std::optional<std::int64_t> firstAveragedAxis(const Matcher& matcher, const Node& mean)
{
    const Tensor* given = matcher.index().constant(mean.input(1));
    std::vector<std::int64_t> axes = given ? given->toIntegers() : mean.intsOr("axes");
    const auto dims = matcher.index().type(mean.input(0)).dims;
    for (std::int64_t& axis : axes)
        axis -= axis >= 0 && dims ? std::ssize(*dims) : 0;
    std::ranges::sort(axes);
    if (axes.empty() || mean.intOr("keepdims", 1) != 1 || axes.back() != -1 || axes.front() != -std::ssize(axes))
        return std::nullopt;
    return axes.front();
}

/// Adds the Mul by a scale and the Add of a bias, if they have the shape of the normalized axes.
void matchAffine(const Matcher& matcher, const Node& normalized, const Shape& shape, Decomposition& found)
{
    const Node* last = &normalized;
    for (const auto& [op, slot] : {std::pair{"Mul", 1U}, {"Add", 2U}}) {
        const Node* next = matcher.reader(*last, op);
        const Tensor* constant = next ? matcher.stored(matcher.other(*next, *last)) : nullptr;
        if (!constant || constant->shape() != shape)
            return;
        found.inputs[slot] = matcher.other(*next, *last);
        found.nodes.push_back(next);
        last = next;
    }
}

std::optional<Decomposition> matchLayerNorm(const Matcher& matcher, const Node& root)
{
    const Node* division = matcher.reader(root, "Div");
    const Node* sum = matcher.maker(root.input(0), "Add");
    if (!division || !sum || !matcher.same(division->input(1), root.output()))
        return std::nullopt;
    const std::size_t varianceSlot = matcher.scalar(sum->input(1)) ? 0 : 1;
    const auto epsilon = matcher.scalar(sum->input(1 - varianceSlot));
    const Node* variance = matcher.maker(sum->input(varianceSlot), "ReduceMean");
    const Node* centring = matcher.maker(division->input(0), "Sub");
    const Node* mean = centring ? matcher.maker(centring->input(1), "ReduceMean") : nullptr;
    if (!epsilon || !variance || !mean || !matcher.same(mean->input(0), centring->input(0)))
        return std::nullopt;

    const Node* square = matcher.maker(variance->input(0), "Pow");
    if (!matcher.beside(square, 2)) {
        square = matcher.maker(variance->input(0), "Mul");
        if (!square || !matcher.same(square->input(0), square->input(1)))
            return std::nullopt;
    }
    // Some exporters subtract the mean twice.
    const Node* again = matcher.maker(square->input(0), "Sub");
    const auto axis = firstAveragedAxis(matcher, *mean);
    if (!again || !matcher.same(again->input(0), centring->input(0)) ||
        !matcher.same(again->input(1), mean->output()) || !axis || axis != firstAveragedAxis(matcher, *variance))
        return std::nullopt;
    Shape shape = matcher.index().type(centring->input(0)).shapeAssuming(-1);
    if (std::ssize(shape) < -*axis)
        return std::nullopt;
    shape.erase(shape.begin(), shape.end() + *axis);
    if (std::ranges::contains(shape, -1))
        return std::nullopt;

    Decomposition found{.nodes = {mean, centring, square, variance, sum, &root, division},
                        .core = &root,
                        .inputs = {centring->input(0), "", ""},
                        .axis = *axis,
                        .epsilon = float(*epsilon)};
    if (again != centring)
        found.nodes.push_back(again);
    matchAffine(matcher, *division, shape, found);
    return matcher.close(found) ? std::optional(found) : std::nullopt;
}

} // namespace

std::vector<Decomposition> findGelus(const GraphIndex& index)
{
    const Matcher matcher(index);
    std::vector<Decomposition> all;
    for (const Node& node : index.graph().nodes) {
        if (!node.is("Erf") && !node.is("Tanh"))
            continue;
        const Node* gate = matcher.reader(node, "Add");
        Decomposition found{.nodes = {&node, gate}, .core = &node};
        const std::string* x =
            node.is("Erf") ? matchErfArgument(matcher, node, found) : matchTanhArgument(matcher, node, found);
        if (!x || !matcher.beside(gate, 1) || !matchGeluProduct(matcher, *gate, *x, found) || !matcher.close(found))
            continue;
        found.inputs = {*x};
        all.push_back(std::move(found));
    }
    return all;
}

std::vector<Decomposition> findLayerNorms(const GraphIndex& index)
{
    const Matcher matcher(index);
    std::vector<Decomposition> all;
    for (const Node& node : index.graph().nodes)
        if (node.is("Sqrt"))
            if (auto found = matchLayerNorm(matcher, node))
                all.push_back(std::move(*found));
    return all;
}

} // namespace qs
