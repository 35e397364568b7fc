// Sound files as samples, each cut into clips of the length that the model takes. A decoder of speech does not hear
// them itself: its encoder does, and the float decoder then writes down the tokens that both models are fed.

#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/SoundInput.h"
#include "core/run/data/TokenFeeder.h"
#include "core/run/sound/SoundFile.h"

#include <format>

namespace qs {
namespace {

constexpr const char* encodedInput = "encoder_hidden_states";
constexpr std::size_t mostClips = 1'000'000;

class Transcriber {
public:
    Transcriber(const Model& decoder, const Model& encoder, const Preprocessing& preprocessing)
        : m_feeder(TokenFeeder::open(decoder, preprocessing)), m_encoded(encoder.graph.outputs.at(0)),
          m_scores(decoder.graph.outputs.at(0)), m_encoder(encoder, {.threads = 1}), m_decoder(decoder, {.threads = 1})
    {
        if (!m_feeder->tokenizer().idOf("<|startoftranscript|>"))
            throw Error(m_feeder->tokenizerFile(), Tr::tr("Sound can feed only a decoder with Whisper's tokens."));
    }

    Sample sampleOf(const Sample& heard) const
    {
        constexpr std::size_t mostTokens = 24;
        Passage prompt{.context = {{encodedInput, m_encoder.run(heard.steps.front()).at(m_encoded)}}};
        const Tokenizer& tokenizer = m_feeder->tokenizer();
        const auto extend = [&](std::size_t count) {
            prompt.promptLength = prompt.ids.size();
            prompt.ids.append_range(m_feeder->continuation(prompt, count, m_scores,
                                                           [&](const Feed& inputs) { return m_decoder.run(inputs); }));
        };
        // The model names the language itself.
        prompt.ids = {tokenizer.idOf("<|startoftranscript|>").value_or(0)};
        extend(1);
        for (const char* piece : {"<|transcribe|>", "<|notimestamps|>"})
            if (const auto id = tokenizer.idOf(piece); id && !std::ranges::contains(prompt.ids, *id))
                prompt.ids.push_back(*id);
        extend(mostTokens);

        Sample sample = m_feeder->sampleOf({prompt.ids}, prompt.ids.size() - prompt.promptLength, prompt.context);
        prompt.feeder = m_feeder;
        sample.passage = std::move(prompt);
        sample.sound = heard.sound;
        return sample;
    }

private:
    std::shared_ptr<const TokenFeeder> m_feeder;
    std::string m_encoded;
    std::string m_scores;
    Session m_encoder;
    Session m_decoder;
};

class SoundSource : public SampleSource {
public:
    /// `listener` is the model itself, or its encoder.
    SoundSource(const SampleFiles& files, const Model& model, const Model& listener, const Preprocessing& preprocessing,
                const Task& task)
        : m_path(files.path), m_rate(preprocessing.sound.rate),
          m_input(withFileName(m_path,
                               [&] {
                                   return SoundInput(
                                       ModelInputs::of(listener, &listener == &model ? preprocessing : Preprocessing()),
                                       preprocessing.sound);
                               })),
          m_settings(stampOfFile(listener.path()) + QJsonDocument(toJson(preprocessing)).toJson().toStdString())
    {
        for (const std::string& input : model.graph.inputs)
            m_settings += input + declaredType(model.graph, input).text().toStdString();
        if (&listener != &model)
            m_transcriber.emplace(model, listener, preprocessing);
        std::map<std::string, Clip> clips;
        for (const std::string& name : files.names) {
            task.throwIfStopped();
            const Path file = files.folder / name;
            // A short rest is not worth a sample of its own.
            const double count = std::max(std::floor((secondsOf(file) / m_input.seconds()) + 0.75), 1.0);
            if (count + double(clips.size()) > mostClips)
                throw Error(m_path, Tr::tr("The sound makes more than %L1 samples.").arg(mostClips));
            for (int clip = 0; clip < count; ++clip)
                clips[count == 1 ? name : std::format("{}#{:07}", name, clip + 1)] = {file, clip * m_input.seconds()};
        }
        m_names = clips | std::views::keys | std::ranges::to<std::vector>();
        m_clips = clips | std::views::values | std::ranges::to<std::vector>();
    }

    Kind kind() const override { return Kind::Sound; }
    const std::vector<std::string>& names() const override { return m_names; }
    Path path() const override { return m_path; }
    Path file(std::size_t index) const override { return m_clips[index].file; }
    std::string identity(std::size_t index) const override
    {
        return m_names[index] + stampOfFile(file(index)) + m_settings;
    }

    Sample read(std::size_t index) const override
    {
        if (const std::scoped_lock lock(m_mutex); m_transcribed.contains(index))
            return m_transcribed.at(index);
        std::vector<float> sound = readSound(file(index), m_clips[index].start, m_input.seconds(), m_rate);
        Sample heard = withFileName(file(index), [&] { return m_input.sampleOf(std::move(sound)); });
        if (!m_transcriber)
            return heard;
        const Sample sample = withFileName(file(index), [&] { return m_transcriber->sampleOf(heard); });
        constexpr std::size_t mostKept = 100;
        if (const std::scoped_lock lock(m_mutex); m_transcribed.size() < mostKept)
            m_transcribed.emplace(index, sample);
        return sample;
    }

private:
    struct Clip {
        Path file;
        double start = 0;
    };

    Path m_path;
    int m_rate;
    SoundInput m_input;
    std::string m_settings;
    std::optional<Transcriber> m_transcriber;
    std::vector<std::string> m_names;
    std::vector<Clip> m_clips;
    mutable std::mutex m_mutex;
    mutable std::map<std::size_t, Sample> m_transcribed;
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): other formats keep the files
SampleSourcePtr openSounds(SampleFiles files, const Model& model, const Preprocessing& preprocessing, const Task& task)
{
    if (!std::ranges::contains(model.graph.inputs, encodedInput))
        return std::make_shared<SoundSource>(files, model, model, preprocessing, task);
    const Path& named = preprocessing.sound.encoder;
    const Path encoder = named.empty() ? findBeside(model, "encoder_model.onnx") : named;
    if (encoder.empty())
        throw Error(files.path,
                    Tr::tr("This decoder needs its encoder to hear sound, and there is no encoder_model.onnx "
                           "beside it. Name the file."));
    return std::make_shared<SoundSource>(files, model, loadModel(encoder, task.quiet()), preprocessing, task);
}

} // namespace

FileFormat soundFormat()
{
    return {[](const std::filesystem::directory_entry& entry) {
                return std::ranges::any_of(std::array{".wav", ".flac", ".ogg", ".opus", ".mp3", ".aiff", ".aif"},
                                           [&](const char* suffix) { return hasSuffix(entry, suffix); }) &&
                       !entry.is_directory();
            },
            openSounds};
}

} // namespace qs
