#include "core/run/data/Preprocessing.h"

#include "core/base/Files.h"

#include <cmath>

namespace qs {
namespace {

QJsonArray toJson(const std::array<double, 3>& values)
{
    return {values[0], values[1], values[2]};
}

QJsonObject toJson(const ImageSettings& settings)
{
    QJsonObject json{{"resize", wordFor(settings.resize)},
                     {"crop_fraction", settings.cropFraction},
                     {"channels", wordFor(settings.channels)},
                     {"mean", toJson(settings.mean)},
                     {"std", toJson(settings.deviation)}};
    if (settings.size)
        json["size"] = QJsonObject{{"width", settings.size->width()}, {"height", settings.size->height()}};
    if (settings.layout)
        json["layout"] = wordFor(*settings.layout);
    if (settings.scale)
        json["scale"] = *settings.scale;
    return json;
}

std::array<double, 3> readTriple(const JsonReader& json)
{
    const auto items = json.items();
    if (items.size() != 3)
        json.fail(Tr::tr("Three numbers are needed, one for each channel."));
    return {items[0].toNumber(), items[1].toNumber(), items[2].toNumber()};
}

int readSide(const JsonReader& json)
{
    return int(std::clamp<std::int64_t>(json.toInteger(), 0, ImageSettings::maxSide + 1));
}

ImageSettings readImageSettings(const JsonReader& json)
{
    json.allowOnly({"size", "resize", "crop_fraction", "channels", "layout", "scale", "mean", "std"});
    ImageSettings settings;
    if (const auto size = json.find("size"))
        settings.size = QSize(readSide((*size)["width"]), readSide((*size)["height"]));
    if (const auto resize = json.find("resize"))
        settings.resize = resize->to<Resize>();
    if (const auto fraction = json.find("crop_fraction"))
        settings.cropFraction = fraction->toNumber();
    if (const auto channels = json.find("channels"))
        settings.channels = channels->to<ChannelOrder>();
    if (const auto layout = json.find("layout"))
        settings.layout = layout->to<ImageLayout>();
    if (const auto scale = json.find("scale"))
        settings.scale = scale->toNumber();
    if (const auto mean = json.find("mean"))
        settings.mean = readTriple(*mean);
    if (const auto deviation = json.find("std"))
        settings.deviation = readTriple(*deviation);
    try {
        settings.validate();
    } catch (const Error& error) {
        json.fail(error.message());
    }
    return settings;
}

std::optional<std::int64_t> findInteger(const JsonReader& json, std::string_view key, std::int64_t least,
                                        std::int64_t most)
{
    return json.find(key).transform([&](const JsonReader& value) {
        if (value.toInteger() < least || value.toInteger() > most)
            value.fail(Tr::tr("%1 is out of range.").arg(value.toInteger()));
        return value.toInteger();
    });
}

Path findPath(const JsonReader& json, std::string_view key)
{
    const auto path = json.find(key);
    return path ? (folderOf(json.file()) / toPath(path->toText())).lexically_normal() : Path();
}

TextSettings readTextSettings(const JsonReader& json)
{
    json.allowOnly({"tokenizer", "length", "text_column", "label_column"});
    return {findPath(json, "tokenizer"), findInteger(json, "length", 0, TextSettings::maxLength).value_or(0),
            json.find("text_column").transform(&JsonReader::toText).value_or(QString()),
            json.find("label_column").transform(&JsonReader::toText).value_or(QString())};
}

SoundSettings readSoundSettings(const JsonReader& json)
{
    json.allowOnly({"form", "rate", "frame", "context", "encoder"});
    return {
        json.find("form").transform(&JsonReader::to<SoundForm>),
        int(findInteger(json, "rate", SoundSettings::leastRate, SoundSettings::maxRate).value_or(SoundSettings().rate)),
        findInteger(json, "frame", 1, SoundSettings::maxFrame),
        findInteger(json, "context", 0, SoundSettings::maxFrame), findPath(json, "encoder")};
}

} // namespace

std::span<const Spelling<SoundForm>> spellings(SoundForm)
{
    static constexpr Spelling<SoundForm> all[] = {{SoundForm::Waveform, "waveform"},
                                                  {SoundForm::Standardized, "standardized"},
                                                  {SoundForm::Frames, "frames"},
                                                  {SoundForm::LogMel, "log-mel"}};
    return all;
}

QString titleOf(SoundForm form)
{
    switch (form) {
    case SoundForm::Waveform: return Tr::tr("Waveform");
    case SoundForm::Standardized: return Tr::tr("Standardized waveform (wav2vec 2.0)");
    case SoundForm::Frames: return Tr::tr("One frame after another");
    case SoundForm::LogMel: break;
    }
    return Tr::tr("Log-mel features (Whisper)");
}

std::span<const Spelling<Resize>> spellings(Resize)
{
    static constexpr Spelling<Resize> all[] = {{Resize::Crop, "crop"},
                                               {Resize::Stretch, "stretch"},
                                               {Resize::Letterbox, "letterbox"},
                                               {Resize::LetterboxTopLeft, "letterbox-top-left"}};
    return all;
}

std::span<const Spelling<ChannelOrder>> spellings(ChannelOrder)
{
    static constexpr Spelling<ChannelOrder> all[] = {{ChannelOrder::Rgb, "rgb"}, {ChannelOrder::Bgr, "bgr"}};
    return all;
}

std::span<const Spelling<ImageLayout>> spellings(ImageLayout)
{
    static constexpr Spelling<ImageLayout> all[] = {{ImageLayout::Nchw, "nchw"}, {ImageLayout::Nhwc, "nhwc"}};
    return all;
}

std::span<const Spelling<Preset>> spellings(Preset)
{
    static constexpr Spelling<Preset> all[] = {
        {Preset::Unit, "unit"}, {Preset::Imagenet, "imagenet"}, {Preset::Caffe, "caffe"}, {Preset::Signed, "signed"},
        {Preset::Raw, "raw"},   {Preset::Yolo, "yolo"},         {Preset::Yolox, "yolox"}};
    return all;
}

void ImageSettings::validate() const
{
    const auto isSide = [](int side) { return side >= 1 && side <= maxSide; };
    if (size && !(isSide(size->width()) && isSide(size->height())))
        throw Error(Tr::tr("The width and height of an image must be from 1 to %1.").arg(maxSide));
    if (!(cropFraction > 0 && cropFraction <= 1))
        throw Error(Tr::tr("The crop fraction must be above 0 and at most 1."));
    const auto isFactor = [](double value) { return std::isfinite(value) && value != 0; };
    if (scale && !isFactor(*scale))
        throw Error(Tr::tr("The scale must be a number other than 0."));
    if (!std::ranges::all_of(deviation, isFactor))
        throw Error(Tr::tr("The standard deviation must be a number other than 0."));
    if (!std::ranges::all_of(mean, [](double value) { return std::isfinite(value); }))
        throw Error(Tr::tr("The mean must be a number."));
}

const ImageSettings& Preprocessing::forInput(const std::string& name) const
{
    const auto found = inputs.find(name);
    return found == inputs.end() ? images : found->second;
}

ImageSettings settingsOf(Preset preset)
{
    switch (preset) {
    case Preset::Unit: break;
    case Preset::Imagenet:
        return {.cropFraction = 0.875, .mean = {0.485, 0.456, 0.406}, .deviation = {0.229, 0.224, 0.225}};
    case Preset::Caffe:
        return {.cropFraction = 0.875, .channels = ChannelOrder::Bgr, .scale = 1, .mean = {104, 117, 123}};
    case Preset::Signed: return {.mean = {0.5, 0.5, 0.5}, .deviation = {0.5, 0.5, 0.5}};
    case Preset::Raw: return {.resize = Resize::Stretch, .channels = ChannelOrder::Bgr, .scale = 1};
    case Preset::Yolo: return {.resize = Resize::Letterbox};
    case Preset::Yolox: return {.resize = Resize::LetterboxTopLeft, .channels = ChannelOrder::Bgr, .scale = 1};
    }
    return {};
}

QString titleOf(Preset preset)
{
    switch (preset) {
    case Preset::Unit: return Tr::tr("RGB, 0 to 1");
    case Preset::Imagenet: return Tr::tr("ImageNet (torchvision, timm)");
    case Preset::Caffe: return Tr::tr("Caffe (BGR minus the mean)");
    case Preset::Signed: return Tr::tr("RGB, −1 to 1 (TensorFlow, ViT)");
    case Preset::Raw: return Tr::tr("BGR, 0 to 255 (OpenCV)");
    case Preset::Yolo: return Tr::tr("YOLO (letterbox, 0 to 1)");
    case Preset::Yolox: return Tr::tr("YOLOX (top left, BGR, 0 to 255)");
    }
    return {};
}

QJsonObject toJson(const Preprocessing& preprocessing, const Path& folder)
{
    QJsonObject json{{"images", toJson(preprocessing.images)}};
    QJsonObject inputs;
    for (const auto& [name, settings] : preprocessing.inputs)
        inputs[qstr(name)] = toJson(settings);
    if (!inputs.isEmpty())
        json["inputs"] = inputs;
    const auto pathOf = [&](const Path& path) {
        return path.empty() ? QJsonValue() : folder.empty() ? pathText(path) : relativeText(path, folder);
    };
    if (const TextSettings& text = preprocessing.text; text != TextSettings())
        json["text"] = QJsonObject{{"tokenizer", pathOf(text.tokenizer)},
                                   {"length", qint64(text.length)},
                                   {"text_column", text.textColumn},
                                   {"label_column", text.labelColumn}};
    if (const SoundSettings& sound = preprocessing.sound; sound != SoundSettings())
        json["sound"] = QJsonObject{{"form", sound.form ? wordFor(*sound.form) : QJsonValue()},
                                    {"rate", sound.rate},
                                    {"frame", sound.frame ? qint64(*sound.frame) : QJsonValue()},
                                    {"context", sound.context ? qint64(*sound.context) : QJsonValue()},
                                    {"encoder", pathOf(sound.encoder)}};
    QJsonObject state;
    for (const auto& [input, output] : preprocessing.state)
        state[qstr(input)] = qstr(output);
    if (!state.isEmpty())
        json["state"] = state;
    if (preprocessing.sequences)
        json["sequences"] = true;
    return json;
}

Preprocessing readPreprocessing(const JsonReader& json)
{
    json.allowOnly({"images", "inputs", "text", "sound", "state", "sequences"});
    Preprocessing preprocessing;
    if (const auto images = json.find("images"))
        preprocessing.images = readImageSettings(*images);
    if (const auto inputs = json.find("inputs"))
        for (const auto& [name, settings] : inputs->members())
            preprocessing.inputs[name] = readImageSettings(settings);
    preprocessing.text = json.find("text").transform(readTextSettings).value_or(TextSettings());
    preprocessing.sound = json.find("sound").transform(readSoundSettings).value_or(SoundSettings());
    if (const auto state = json.find("state"))
        for (const auto& [input, output] : state->members())
            preprocessing.state[input] = output.toString();
    preprocessing.sequences = json.find("sequences").transform(&JsonReader::toBool).value_or(false);
    return preprocessing;
}

} // namespace qs
