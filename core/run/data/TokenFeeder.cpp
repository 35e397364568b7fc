#include "core/run/data/TokenFeeder.h"

#include "core/run/data/Arrays.h"
#include "core/run/data/FileSource.h"

namespace qs {
namespace {

constexpr std::size_t usualLength = 128;
constexpr std::size_t promptLength = 24;

} // namespace

std::shared_ptr<const TokenFeeder> TokenFeeder::open(const Model& model, const Preprocessing& preprocessing)
{
    if (!TokenPorts::of(model.graph))
        throw Error(Tr::tr("Text needs an input for tokens, such as “input_ids”, and the model's inputs are: %1.")
                        .arg(quotedList(model.graph.inputs)));
    const Path& named = preprocessing.text.tokenizer;
    const Path file = named.empty() ? findBeside(model, "tokenizer.json") : named;
    if (file.empty())
        throw Error(
            Tr::tr("Text needs the model's tokenizer.json, and there is none beside the model. Name the file."));
    return std::shared_ptr<const TokenFeeder>(new TokenFeeder(model, preprocessing, file));
}

TokenFeeder::TokenFeeder(const Model& model, const Preprocessing& preprocessing, Path tokenizerFile)
    : m_inputs(ModelInputs::of(model, preprocessing)), m_ports(m_inputs.tokens.value_or(TokenPorts())),
      m_tokenizerFile(std::move(tokenizerFile)), m_tokenizer(Tokenizer::load(m_tokenizerFile)),
      m_hasCache(std::ranges::any_of(m_inputs.state, isCache))
{
    for (const std::string& output : model.graph.outputs) {
        const Shape shape = declaredType(model.graph, output).shapeAssuming(0);
        m_predictsTokens |= m_hasCache || (shape.size() == 3 && 10 * shape.back() >= 9 * m_tokenizer.size());
    }
    const auto fixedLength = [this](const std::string& input) {
        const Shape shape = input.empty() ? Shape() : m_inputs.types.at(input).shapeAssuming(0);
        return std::size_t(shape.empty() ? 0 : std::min(shape.back(), TextSettings::maxLength));
    };
    m_stepLength = fixedLength(m_ports.ids);
    const auto named = std::size_t(preprocessing.text.length);
    m_length = named > 0 ? named : std::max(usualLength, m_stepLength);
    // Past the span of its mask, a cache forgets.
    if (const std::size_t most = m_hasCache ? fixedLength(m_ports.mask) : m_stepLength; most > 0)
        m_length = std::min(m_length, most);
}

Feed TokenFeeder::stepOf(const Tokens& tokens, std::size_t first, std::size_t count, Feed context) const
{
    const std::size_t length = std::max(count, m_stepLength);
    const auto add = [&](const std::string& input, const std::vector<std::int64_t>& all, std::int64_t padding) {
        auto values = all | std::views::drop(first) | std::views::take(count) | std::ranges::to<std::vector>();
        values.resize(length, padding);
        context[input] =
            conformed(Tensor::fromIntegers({1, std::ssize(values)}, values), input, m_inputs.types.at(input));
    };
    add(m_ports.ids, tokens.ids, m_tokenizer.padding());
    if (!m_ports.types.empty())
        add(m_ports.types, tokens.types, 0);
    m_inputs.completeTokens(context, std::int64_t(first), std::int64_t(length - count));
    return context;
}

Sample TokenFeeder::sampleOf(const Tokens& tokens, std::size_t singles, const Feed& context) const
{
    for (const std::string& input : m_inputs.dataInputs())
        if (input != m_ports.ids && !context.contains(input))
            throw Error(Tr::tr("Text gives no values for the input “%1”. Save the samples as .npz files instead.")
                            .arg(qstr(input)));
    const std::size_t all = tokens.ids.size();
    if (all == 0)
        throw Error(Tr::tr("The text has no tokens."));
    std::vector<Feed> steps;
    for (std::size_t first = 0; first < all;) {
        const std::size_t left = all - first;
        const std::size_t count = !m_hasCache        ? left
                                  : m_stepLength > 0 ? std::min(left, m_stepLength)
                                                     : left - std::min(singles, left - 1);
        steps.push_back(stepOf(tokens, first, count, context));
        first += count;
    }
    Sample sample = m_inputs.sampleOf(std::move(steps));
    sample.passage = {shared_from_this(), tokens.ids, std::min(promptLength, (all + 1) / 2), context};
    return sample;
}

std::vector<TokenId> TokenFeeder::continuation(const Passage& passage, std::size_t count, const std::string& scores,
                                               const Rollout::Run& run) const
{
    Tokens tokens{{passage.ids.begin(), passage.ids.begin() + std::ptrdiff_t(passage.promptLength)}};
    Sample sample = sampleOf(tokens, 0, passage.context);
    Rollout steps(sample);
    std::vector<TokenId> made;
    while (made.size() < count && tokens.ids.size() < m_length) {
        const Tensor all = steps.finish(run).at(scores).converted(DataType::Float32);
        const std::size_t width = all.rank() > 1 ? all.shape().back() : all.size();
        const std::size_t rows = all.rank() > 2 ? all.shape().rbegin()[1] : 1;
        if (all.size() == 0)
            break;
        const std::size_t row = m_stepLength == rows ? (tokens.ids.size() - 1) % rows : rows - 1;
        const auto last = all.elements<float>().subspan(row * width, width);
        tokens.ids.push_back(made.emplace_back(std::ranges::max_element(last) - last.begin()));
        if (m_tokenizer.isSpecial(made.back()))
            break;
        if (m_hasCache && m_stepLength <= 1) {
            sample.steps.push_back(stepOf(tokens, tokens.ids.size() - 1, 1, passage.context));
        } else {
            sample = sampleOf(tokens, 0, passage.context);
            steps = Rollout(sample);
        }
    }
    return made;
}

} // namespace qs
