#pragma once

#include "core/base/Json.h"

#include <QSize>

#include <array>
#include <map>

namespace qs {

/// How an image of another aspect ratio is brought to the input's size.
enum class Resize { Crop, Stretch, Letterbox, LetterboxTopLeft };
std::span<const Spelling<Resize>> spellings(Resize);

enum class ChannelOrder { Rgb, Bgr };
std::span<const Spelling<ChannelOrder>> spellings(ChannelOrder);

enum class ImageLayout { Nchw, Nhwc };
std::span<const Spelling<ImageLayout>> spellings(ImageLayout);

/// Turns an image into one input: value = (pixel × scale − mean) / deviation, with pixels in 0..255.
/// An input with one channel gets the image's luma.
struct ImageSettings {
    static constexpr int maxSide = 16384;

    /// Absent: the input's size or, where that is not fixed, the image's own.
    std::optional<QSize> size;
    Resize resize = Resize::Crop;
    /// For Resize::Crop, how much of the largest centred crop is kept: 0.875 takes 224 out of 256.
    double cropFraction = 1;
    ChannelOrder channels = ChannelOrder::Rgb;
    /// Absent: told from the input's shape.
    std::optional<ImageLayout> layout;
    /// Absent: 1/255 for a float input, 1 for an integer one.
    std::optional<double> scale;
    /// In the order of `channels`.
    std::array<double, 3> mean{0, 0, 0};
    std::array<double, 3> deviation{1, 1, 1};

    /// Throws an Error for a value that makes no sense.
    void validate() const;
    bool operator==(const ImageSettings&) const = default;
};

struct TextSettings {
    static constexpr std::int64_t maxLength = 1 << 17;

    /// Empty for the tokenizer.json beside the model.
    Path tokenizer;
    /// The most tokens of a sample. Zero for the usual number.
    std::int64_t length = 0;
    /// The title of a table's column or the key of a row's member. Empty ones are guessed.
    QString textColumn;
    QString labelColumn;

    bool operator==(const TextSettings&) const = default;
};

/// A Standardized waveform has a mean of 0 and a variance of 1.
enum class SoundForm { Waveform, Standardized, Frames, LogMel };
std::span<const Spelling<SoundForm>> spellings(SoundForm);
QString titleOf(SoundForm form);

struct SoundSettings {
    static constexpr int leastRate = 1000;
    static constexpr int maxRate = 384'000;
    static constexpr std::int64_t maxFrame = 1 << 20;

    /// Absent: told from the model's inputs.
    std::optional<SoundForm> form;
    /// In Hz.
    int rate = 16'000;
    /// For Frames: the new values of each step, and how many earlier ones come before them.
    std::optional<std::int64_t> frame;
    std::optional<std::int64_t> context;
    /// For a decoder of speech. Empty for the encoder_model.onnx beside it.
    Path encoder;

    bool operator==(const SoundSettings&) const = default;
};

/// How files become a model's inputs. Each kind of data reads its own part.
struct Preprocessing {
    ImageSettings images;
    /// Replaces `images` for the inputs that it names.
    std::map<std::string, ImageSettings> inputs;

    TextSettings text;
    SoundSettings sound;
    /// From an input to the output that feeds it. Empty for a guess.
    std::map<std::string, std::string> state;
    /// Each array has a leading axis of steps.
    bool sequences = false;

    const ImageSettings& forInput(const std::string& name) const;
    bool operator==(const Preprocessing&) const = default;
};

/// The conventions of well-known model families.
enum class Preset { Unit, Imagenet, Caffe, Signed, Raw, Yolo, Yolox };
std::span<const Spelling<Preset>> spellings(Preset);
ImageSettings settingsOf(Preset preset);
QString titleOf(Preset preset);

/// Paths are relative to `folder`, or as they are without one.
QJsonObject toJson(const Preprocessing& preprocessing, const Path& folder = {});
Preprocessing readPreprocessing(const JsonReader& json);

} // namespace qs
