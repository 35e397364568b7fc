// Guesses what a model is for from its outputs. The tests run from the most telling to the least: a detector's head
// must fit in shapes and values, a mask must be smooth, and one row of numbers is an embedding by its name or its
// length, and else class scores. What passes none is a signal, which assumes nothing.

#include "core/run/scoring/TaskGuess.h"

#include "core/base/Files.h"
#include "core/run/detect/Decoder.h"
#include "core/run/metrics/ClassScores.h"
#include "core/run/metrics/Segmentation.h"

namespace qs {
namespace {

/// A detector that keeps only what it finds may have nothing to show for the first samples.
constexpr std::size_t mostTries = 8;

std::optional<Feed> declaredRows(const Model& model, const std::vector<std::string>& outputs)
{
    Feed rows;
    for (const std::string& name : outputs) {
        const auto type = model.graph.types.find(name);
        if (type == model.graph.types.end() || !type->second.dims || !isFloat(type->second.element))
            return std::nullopt;
        const auto& dims = *type->second.dims;
        const Shape shape = type->second.shapeAssuming(1);
        constexpr std::int64_t longestRow = 1 << 20;
        if (dims.size() < 2 || shape.front() != 1 || !std::ranges::all_of(dims | std::views::drop(1), &Dim::isFixed) ||
            elementCount(shape) != shape[1] || shape[1] > longestRow)
            return std::nullopt;
        rows[name] = Tensor::fromFloats(shape, std::vector<float>(shape[1]));
    }
    return rows;
}

std::optional<QSize> imageSizeOf(const Sample& sample)
{
    return sample.framingOrOwn().transform([](const Framing& framing) { return framing.input; });
}

bool isNamedLikeEmbedding(const std::string& output)
{
    static const QRegularExpression words("embed|hidden|pooler|pooled|^feat|descriptor",
                                          QRegularExpression::CaseInsensitiveOption);
    // An exporter's own name, such as "/features/fc/Gemm_output_0", tells where a tensor is and not what.
    return qstr(output).contains(words) && !output.starts_with('/');
}

bool isEmbedding(const std::string& name, const Tensor& output)
{
    static constexpr std::array usualLengths{128, 192, 256, 384, 512, 768, 1024, 1280, 1536, 2048};
    static const QRegularExpression scores("logit|prob|score|class|softmax", QRegularExpression::CaseInsensitiveOption);
    return isNamedLikeEmbedding(name) || (isClassScores(output) && std::ranges::contains(usualLengths, output.size()) &&
                                          !qstr(name).contains(scores));
}

std::optional<std::string> firstOutput(const ExampleOutputs& example, const auto& fits)
{
    const auto found = std::ranges::find_if(
        example.names, [&](const std::string& name) { return fits(name, example.values.at(name)); });
    return found == example.names.end() ? std::nullopt : std::optional(*found);
}

} // namespace

ExampleOutputs ExampleOutputs::of(const Model& model, const std::vector<std::string>& counted, const Sample& first,
                                  const Dataset& data, const Task& task)
{
    ExampleOutputs example{
        .imageSize = imageSizeOf(first), .tokens = TokenPorts::of(model.graph), .isDecoder = hasCache(model.graph)};
    if (auto rows = declaredRows(model, counted)) {
        example.values = std::move(*rows);
    } else if (const Shape shape = declaredType(model.graph, counted.front()).shapeAssuming(1);
               example.tokens && example.isDecoder && counted.size() == 1 && shape.size() == 3 && shape[2] > 1 &&
               shape[2] < 1 << 22) {
        // Loading a decoder only to see its logits would take seconds.
        example.values[counted.front()] = Tensor::fromFloats({1, 1, shape[2]}, std::vector<float>(shape[2]));
    } else {
        const Session session(model);
        const auto isBlank = [](const Tensor& output) {
            return isFloat(output.type()) && output.bounds().magnitude() == 0;
        };
        for (std::size_t index = 0; index < std::min(data.size(), mostTries); ++index) {
            const Sample sample = index == 0 ? first : data.read(index);
            const Path file = data.file(index).empty() ? Path(data.name(index)) : data.file(index);
            example.values = withFileName(file, [&] { return session.run(sample.steps.front(), task); });
            example.imageSize = imageSizeOf(sample);
            if (std::ranges::none_of(example.values | std::views::values, isBlank))
                break;
        }
    }
    for (const std::string& name : counted)
        if (example.values.contains(name) && example.values.at(name).type() != DataType::String)
            example.names.push_back(name);
    return example;
}

std::optional<std::string> ExampleOutputs::classScores() const
{
    const auto named = firstOutput(*this, [](const auto& name, const Tensor& output) {
        return isClassScores(output) && !isEmbedding(name, output);
    });
    return named ? named : firstOutput(*this, [](const auto&, const Tensor& output) { return isClassScores(output); });
}

std::optional<std::string> ExampleOutputs::mask() const
{
    return firstOutput(*this, [&](const auto&, const Tensor& output) {
        return MaskLayout::of(output, imageSize.value_or(QSize(1, 1))).has_value();
    });
}

std::optional<std::string> ExampleOutputs::embedding() const
{
    const auto row = firstOutput(*this, [](const auto& name, const Tensor& output) {
        return isClassScores(output) && isEmbedding(name, output);
    });
    return row ? row : firstOutput(*this, [](const auto&, const Tensor& output) {
        return isFloat(output.type()) && output.size() > 1;
    });
}

std::optional<std::string> ExampleOutputs::tokenScores() const
{
    return firstOutput(*this, [this](const auto&, const Tensor& output) {
        return tokens && isFloat(output.type()) && output.rank() == 3 && output.shape()[2] > 1;
    });
}

QString ExampleOutputs::text() const
{
    QStringList parts;
    for (const std::string& name : names)
        parts << qstr(name) + ' ' + shapeText(values.at(name).shape());
    return parts.join(", ");
}

TaskKind guessTask(const ExampleOutputs& example, bool hasClassLabels)
{
    if (example.names.empty())
        return TaskKind::Signal;
    if (example.imageSize) {
        if (Decoder::guess(example.names, example.values, *example.imageSize))
            return TaskKind::Detect;
        const Tensor& first = example.values.at(example.names.front());
        if (const auto layout = MaskLayout::of(first, *example.imageSize);
            layout && layout->isPlausible(first, *example.imageSize))
            return TaskKind::Segment;
    }
    // A tagger scores a few classes at each position, and a language model a whole vocabulary.
    constexpr std::int64_t smallestVocabulary = 200;
    if (const auto logits = example.tokenScores();
        logits && qstr(*logits).contains("logit", Qt::CaseInsensitive) &&
        (example.isDecoder || example.values.at(*logits).shape()[2] >= smallestVocabulary))
        return TaskKind::Language;
    const auto row = example.classScores();
    if (row && hasClassLabels && !isNamedLikeEmbedding(*row))
        return TaskKind::Classify;
    const auto all = [&](const auto& holds) {
        return std::ranges::all_of(example.names,
                                   [&](const std::string& name) { return holds(name, example.values.at(name)); });
    };
    if (all([](const auto& name, const Tensor& output) {
            return isFloat(output.type()) && output.rank() <= 4 && isEmbedding(name, output) &&
                   (output.rank() < 4 || isClassScores(output));
        }))
        return TaskKind::Embed;
    // A score for each of a detector's anchors has the shape of class scores too, but then boxes come with it.
    return row && all([](const auto&, const Tensor& output) { return isClassScores(output); }) ? TaskKind::Classify
                                                                                               : TaskKind::Signal;
}

} // namespace qs
