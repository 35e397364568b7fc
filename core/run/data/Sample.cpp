#include "core/run/data/Sample.h"

#include "core/graph/operators/Channels.h"

namespace qs {
namespace {

/// The newest entries of `cache` and then `made`, in the shape of `cache`.
Tensor slid(const Tensor& cache, const Tensor& made, int axis)
{
    Shape others = made.shape();
    if (made.rank() == cache.rank())
        others[axis] = cache.shape()[axis];
    if (others != cache.shape() || made.type() != cache.type() || cache.size() == 0)
        return made;
    const std::int64_t runs = AxisSplit::of(cache.shape(), axis).outer;
    const std::size_t length = cache.byteSize() / runs;
    const std::size_t madeLength = made.byteSize() / runs;
    const std::size_t fresh = std::min(length, madeLength);
    std::vector<std::byte> bytes;
    for (std::int64_t run = 0; run < runs; ++run) {
        bytes.append_range(cache.bytes().subspan(run * length, length).last(length - fresh));
        bytes.append_range(made.bytes().subspan(run * madeLength, madeLength).last(fresh));
    }
    return Tensor::adopt(cache.type(), cache.shape(), std::move(bytes));
}

} // namespace

QRectF Framing::toPhotograph(const QRectF& box) const
{
    const double across = region.width() / input.width();
    const double down = region.height() / input.height();
    return {region.x() + box.x() * across, region.y() + box.y() * down, box.width() * across, box.height() * down};
}

std::optional<Framing> Sample::framingOrOwn() const
{
    if (framing)
        return framing;
    const auto isChannelCount = [](std::int64_t size) { return size == 1 || size == 3; };
    for (const Tensor& input : steps.front() | std::views::values) {
        const Shape& shape = input.shape();
        if (shape.size() != 4 || !(isChannelCount(shape[1]) || isChannelCount(shape[3])) || input.size() == 0)
            continue;
        const QSize size =
            isChannelCount(shape[1]) ? QSize(int(shape[3]), int(shape[2])) : QSize(int(shape[2]), int(shape[1]));
        return Framing{size, size, QRectF(QPointF(), size)};
    }
    return std::nullopt;
}

Feed Rollout::inputs() const
{
    Feed inputs = m_state;
    inputs.insert(m_sample->steps.at(m_step).begin(), m_sample->steps.at(m_step).end());
    return inputs;
}

Feed Rollout::advance(const Run& run)
{
    const Feed given = inputs();
    Feed outputs = run(given);
    ++m_step;
    for (const auto& [output, input, slidingAxis] : m_sample->state) {
        if (!outputs.contains(output))
            throw Error(
                Tr::tr("The model has no output “%1” to feed the input “%2” with.").arg(qstr(output), qstr(input)));
        // A merged decoder hands out its encoder's cache only once.
        if (const Tensor& value = outputs.at(output); value.size() > 0 || !m_state.contains(input))
            m_state[input] = slidingAxis ? slid(given.at(input), value, *slidingAxis) : value;
    }
    return outputs;
}

Feed Rollout::finish(const Run& run)
{
    Feed outputs;
    while (!isDone())
        outputs = advance(run);
    return outputs;
}

Feed typicalInputs(const Model& model, const Sample& sample, const Task& task)
{
    constexpr std::size_t mostSteps = 16;
    Rollout steps(sample);
    if (sample.steps.size() > 1) {
        const Session session(model, {.config = {{"session.disable_prepacking", "1"}}});
        for (std::size_t step = 1; step < std::min(sample.steps.size(), mostSteps); ++step)
            steps.advance([&](const Feed& inputs) { return session.run(inputs, task); });
    }
    return steps.inputs();
}

} // namespace qs
