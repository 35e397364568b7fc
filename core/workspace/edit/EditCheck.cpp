#include "core/workspace/edit/EditCheck.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/graph/edit/InputEdits.h"
#include "core/graph/edit/Split.h"
#include "core/run/runtime/ErrorSums.h"
#include "core/run/runtime/SyntheticFeed.h"

namespace qs {
namespace {

Session plainSession(const Model& model)
{
    // Fusions depend on which tensors are outputs, and would blur the comparison.
    return Session(model, {.optimization = Optimization::None});
}

Feed inputsFor(const Model& model, Feed values)
{
    std::erase_if(values, [&](const auto& value) { return !std::ranges::contains(model.graph.inputs, value.first); });
    return values;
}

class EditTrial {
public:
    EditTrial(const Model& before, const Model& after, const Session& session, Feed inputs, const Task& task)
        : m_before(before), m_after(after), m_session(session), m_inputs(std::move(inputs)), m_task(task)
    {
    }

    void operator()(const RenamePort& edit) const
    {
        const auto renamed = [&](Feed feed) {
            if (auto entry = feed.extract(edit.from))
                feed[edit.to] = entry.mapped();
            return feed;
        };
        requireSame(renamed(expected()), runAfter(renamed(m_inputs)));
    }

    void operator()(const AddOutput&) const { requireSame(expected(), runAfter(m_inputs)); }

    void operator()(const DropOutput& edit) const
    {
        Feed kept = expected();
        kept.erase(edit.tensor);
        requireSame(kept, runAfter(m_inputs));
    }

    void operator()(const SplitAt& edit) const
    {
        const Model second = splitModel(m_before, edit.tensors).second;
        Feed values = runAfter(m_inputs);
        values.insert_range(m_inputs);
        values.merge(plainSession(second).run(inputsFor(second, values), m_task));
        requireSame(expected(), values);
    }

    void operator()(const TakeChannelsLast& edit) const
    {
        const Tensor& planar = m_inputs.at(edit.input);
        const Shape& shape = planar.shape();
        const std::int64_t area = shape[2] * shape[3];
        std::vector<float> values(planar.size());
        for (std::int64_t at = 0; at < planar.size(); ++at)
            values[(((at / area / shape[1] * area) + (at % area)) * shape[1]) + (at / area % shape[1])] =
                float(planar.at(at));
        Feed inputs = m_inputs;
        inputs[edit.input] = Tensor::fromFloats({shape[0], shape[2], shape[3], shape[1]}, values, planar.type());
        requireSame(expected(), runAfter(inputs));
    }

    void operator()(const TakePixels& edit) const
    {
        const Tensor& given = m_inputs.at(edit.input);
        const std::int64_t stride =
            imageChannelAxis(m_before, edit.input) == 1 ? given.shape()[2] * given.shape()[3] : 1;
        // Made-up values would all be black to a model that takes 0 to 255.
        const bool isBlack = given.bounds().max < edit.offsets[0] + (8 * edit.gains[0]);
        std::vector<float> pixels(given.size());
        std::vector<float> values(given.size());
        for (std::int64_t at = 0; at < given.size(); ++at) {
            const std::size_t channel = (at / stride) % edit.gains.size();
            const float level =
                isBlack ? float(at * at % 251) : (float(given.at(at)) - edit.offsets[channel]) / edit.gains[channel];
            pixels[at] = std::clamp(std::round(level), 0.0F, 255.0F);
            values[at] = (pixels[at] * edit.gains[channel]) + edit.offsets[channel];
        }
        Feed inputs = m_inputs;
        inputs[edit.input] = Tensor::fromFloats(given.shape(), values, given.type());
        const Feed answers = m_session.run(inputs, m_task);
        inputs[edit.input] = Tensor::fromFloats(given.shape(), pixels, DataType::UInt8);
        requireSame(answers, runAfter(inputs));
    }

    /// It must run at another size than before, and a larger batch must leave the first sample's answer as it was.
    void operator()(const SetDimensions&) const
    {
        Feed inputs = m_inputs;
        bool isOnlyBatch = true;
        for (auto& [name, tensor] : inputs) {
            const Shape shape = otherShape(name, tensor.shape());
            isOnlyBatch &= std::ranges::equal(shape | std::views::drop(1), tensor.shape() | std::views::drop(1)) &&
                           elementCount(shape) >= tensor.size();
            tensor = repeated(tensor, shape);
        }
        Feed answers = runAfter(inputs);
        if (!isOnlyBatch)
            return;
        const Feed before = expected();
        for (auto& [name, tensor] : answers)
            if (const Tensor& own = before.at(name);
                own.rank() > 0 &&
                std::ranges::equal(own.shape() | std::views::drop(1), tensor.shape() | std::views::drop(1)))
                tensor = repeated(tensor, own.shape());
        requireSame(before, answers);
    }

private:
    Feed expected() const { return m_session.run(m_inputs, m_task); }
    Feed runAfter(const Feed& inputs) const { return plainSession(m_after).run(inputsFor(m_after, inputs), m_task); }

    /// The new sizes, and twice the old one where a size has been freed.
    Shape otherShape(const std::string& input, Shape shape) const
    {
        const auto& before = m_before.graph.types.at(input).dims;
        const auto& after = m_after.graph.types.at(input).dims;
        for (std::size_t axis = 0; after && axis < std::min(shape.size(), after->size()); ++axis)
            shape[axis] =
                (*after)[axis].isFixed() ? (*after)[axis].size : shape[axis] * ((*before)[axis].isFixed() ? 2 : 1);
        return shape;
    }

    /// The tensor's values, from the start again as often as the shape needs.
    static Tensor repeated(const Tensor& tensor, const Shape& shape)
    {
        if (shape == tensor.shape())
            return tensor;
        std::vector<std::byte> bytes(byteSize(tensor.type(), elementCount(shape)));
        const auto source = tensor.bytes();
        for (std::size_t at = 0; at < bytes.size() && !source.empty(); ++at)
            bytes[at] = source[at % source.size()];
        return Tensor::adopt(tensor.type(), shape, std::move(bytes));
    }

    void requireSame(const Feed& before, const Feed& after) const
    {
        // Folding rounds differently, which a quantized or float16 model turns into whole steps.
        bool isCoarse = false;
        forEachNode(m_before.graph, [&](const Node& node) { isCoarse |= node.isQuantize(); });
        for (const auto& [name, own] : before) {
            const Tensor& other = after.at(name);
            if (own == other)
                continue;
            ErrorSums error;
            if (own.shape() == other.shape() && own.type() != DataType::String)
                error.add(own, other);
            if (error.count == 0 || error.sqnr() < (isCoarse || own.type() != DataType::Float32 ? 25 : 60))
                throw Error(Tr::tr("Its output “%1” would change.").arg(qstr(name)));
        }
    }

    const Model& m_before;
    const Model& m_after;
    const Session& m_session;
    Feed m_inputs;
    const Task& m_task;
};

} // namespace

void checkEdit(const Model& before, const Model& after, const ModelEdit& edit, const std::optional<Feed>& sample,
               const Task& task)
{
    task.report(titleOf(edit));
    std::optional<Session> session;
    Feed inputs;
    try {
        session = plainSession(before);
        inputs = sample ? *sample : runOnSyntheticFeed(*session, before, task).first;
        session->run(inputs, task);
    } catch (const Error& error) {
        return task.warn(Tr::tr("%1: not checked, since the model did not run before either. %2")
                             .arg(titleOf(edit), error.message()));
    }
    try {
        std::visit(EditTrial(before, after, *session, std::move(inputs), task), edit);
    } catch (const Error& error) {
        throw Error(
            before.path(),
            Tr::tr("%1: refused, since a run shows that it breaks the model. %2").arg(titleOf(edit), error.message()));
    }
}

TakePixels pixelEditFor(const Model& model, const std::string& input, const ImageSettings& settings)
{
    const std::size_t axis = withFileName(model.path(), [&] { return imageChannelAxis(model, input); });
    TakePixels edit{.input = input};
    for (std::int64_t channel = 0; channel < model.graph.types.at(input).shapeAssuming(3)[axis]; ++channel) {
        edit.gains.push_back(float(settings.scale.value_or(1.0 / 255) / settings.deviation.at(channel)));
        edit.offsets.push_back(float(-settings.mean.at(channel) / settings.deviation.at(channel)));
    }
    return edit;
}

} // namespace qs
