#include "views/inspector/WeightMaps.h"

#include "core/graph/operators/QuantizationParameters.h"
#include "views/common/Job.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QPainter>

namespace qs {
namespace {

constexpr std::int64_t mostCells = 96;
constexpr int mapHeight = 96;

/// The real values of a constant, also of one that is stored as codes.
std::optional<Tensor> realValues(const std::string& tensor, const GraphIndex& index)
{
    if (const Tensor* values = index.constant(tensor); values && isFloat(values->type()))
        return *values;
    const Node* dequantize = index.constant(tensor) && !index.uses(tensor).empty() ? index.uses(tensor).front().node
                                                                                   : index.producer(tensor);
    const auto parameters = dequantize && dequantize->isDequantize()
                                ? QuantizationParameters::ofIntegers(*dequantize, index)
                                : std::nullopt;
    if (!parameters)
        return std::nullopt;
    const Node* quantize = index.producer(dequantize->input(0));
    const Tensor* stored =
        index.constant(quantize && quantize->isQuantize() ? quantize->input(0) : dequantize->input(0));
    if (!stored)
        return std::nullopt;
    return Tensor::fromFloats(stored->shape(),
                              parameters->decode(isFloat(stored->type()) ? parameters->encode(*stored) : *stored));
}

/// What the node that stands for `use` reads in its place.
std::optional<Tensor> valuesIn(const Model& model, const Use& use)
{
    const GraphIndex index(model.graph);
    for (const Node& node : model.graph.nodes)
        if (node.op == use.node->op && std::ranges::contains(node.origins, use.node->name))
            return realValues(node.input(std::size_t(use.input)), index);
    return std::nullopt;
}

WeightMaps::Map mapOf(const QString& title, const Shape& shape, const std::function<double(std::int64_t)>& valueAt,
                      const Task& task)
{
    const std::int64_t rows = shape.size() > 1 ? shape.front() : 1;
    const std::int64_t columns = elementCount(shape) / rows;
    WeightMaps::Map map{title, QSize(int(std::min(columns, mostCells)), int(std::min(rows, mostCells)))};
    map.cells.resize(std::size_t(map.size.width()) * map.size.height());
    for (std::int64_t row = 0; row < rows; ++row) {
        task.throwIfStopped();
        for (std::int64_t column = 0; column < columns; ++column) {
            float& cell =
                map.cells[(row * map.size.height() / rows * map.size.width()) + (column * map.size.width() / columns)];
            if (const auto value = float(valueAt((row * columns) + column));
                std::isfinite(value) && std::abs(value) > std::abs(cell))
                cell = value;
            map.reach = std::max(map.reach, std::abs(cell));
        }
    }
    return map;
}

std::vector<WeightMaps::Map> mapsOf(const std::string& tensor, const ModelLookup& model, const Analysis* analysis,
                                    const Task& task)
{
    const GraphIndex& index = model.indexOfTensor(tensor);
    std::optional<Tensor> real = realValues(tensor, index);
    if (!real || real->size() < 2)
        return {};
    const bool isStored = !index.constant(tensor) || !isFloat(index.constant(tensor)->type());
    std::optional<Tensor> quantized;
    if (analysis && analysis->plan && analysis->plan->tensors.contains(tensor) && !index.uses(tensor).empty()) {
        // Folding and equalizing change the float weight too.
        const auto prepared = valuesIn(analysis->plan->unquantized, index.uses(tensor).front());
        quantized = valuesIn(analysis->plan->model, index.uses(tensor).front());
        if (prepared && quantized && prepared->shape() == quantized->shape())
            real = prepared;
        else
            quantized.reset();
    }
    const Shape& shape = real->shape();
    std::vector maps{mapOf(
        isStored ? WeightMaps::tr("Quantized") : WeightMaps::tr("Float"), shape,
        [&](std::int64_t at) { return real->at(at); }, task)};
    if (quantized) {
        maps.push_back(
            mapOf(WeightMaps::tr("Quantized"), shape, [&](std::int64_t at) { return quantized->at(at); }, task));
        maps.push_back(mapOf(
            WeightMaps::tr("Difference"), shape, [&](std::int64_t at) { return quantized->at(at) - real->at(at); },
            task));
    }
    return maps;
}

} // namespace

WeightMaps::WeightMaps(QWidget* parent) : QWidget(parent), m_job(new Job(this))
{
    setAccessibleName(tr("Heat map"));
    setToolTip(plainToolTip(tr("A row for each index of the first axis. Blue is negative and orange positive, up to "
                               "the value below each map.")));
    setFixedHeight(mapHeight + (2 * fontMetrics().height()) + (2 * spacing::tight));
    hide();
}

void WeightMaps::setWeight(const std::string& tensor, const ModelLookupPtr& model, const AnalysisPtr& analysis)
{
    const std::shared_ptr<const void> source = analysis ? std::shared_ptr<const void>(analysis) : model;
    if (std::exchange(m_tensor, tensor) == tensor && m_source.lock() == source)
        return;
    m_source = source;
    m_maps.clear();
    update();
    m_job->start(
        {}, [tensor, model, analysis](const Task& task) { return mapsOf(tensor, *model, analysis.get(), task); },
        [this](std::vector<Map> maps) {
            m_maps = std::move(maps);
            setVisible(!m_maps.empty());
            update();
        });
}

void WeightMaps::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int step = (width() + spacing::normal) / std::max(1, int(m_maps.size()));
    const QColor negative(0x2B, 0x7B, 0xD6);
    const QColor positive(0xE8, 0x71, 0x0A);
    for (int left = 0; const Map& map : m_maps) {
        QImage image(map.size, QImage::Format_ARGB32);
        for (int at = 0; const float cell : map.cells) {
            // The root keeps the many small weights in sight.
            QColor color = cell < 0 ? negative : positive;
            color.setAlphaF(map.reach > 0 ? std::sqrt(std::abs(cell) / map.reach) : 0);
            image.setPixelColor(at % map.size.width(), at / map.size.width(), color);
            ++at;
        }
        const QRect area(left, line + spacing::tight, step - spacing::normal, mapHeight);
        painter.drawImage(area, image);
        painter.setPen(Theme::colors().strongBorder);
        painter.drawRect(area.adjusted(0, 0, -1, -1));
        painter.setPen(Theme::colors().text);
        painter.drawText(QRect(left, 0, area.width(), line), map.title);
        painter.setPen(Theme::colors().mutedText);
        painter.drawText(QRect(left, height() - line, area.width(), line),
                         u'±' + QLocale().toString(map.reach, 'g', 3));
        left += step;
    }
}

} // namespace qs
