#include "core/run/data/Sample.h"

namespace qs {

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
    Feed outputs = run(inputs());
    ++m_step;
    for (const auto& [output, input] : m_sample->state) {
        if (!outputs.contains(output))
            throw Error(
                Tr::tr("The model has no output “%1” to feed the input “%2” with.").arg(qstr(output), qstr(input)));
        m_state[input] = outputs.at(output);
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

} // namespace qs
