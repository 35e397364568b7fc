#include "core/base/Files.h"
#include "core/graph/edit/InputEdits.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/Images.h"

#include <QJsonDocument>

namespace qs {
namespace {

/// Every input gets the same photograph.
class ImageSource : public FileSource {
public:
    ImageSource(SampleFiles files, ModelInputs modelInputs, Preprocessing preprocessing, std::string pixelInput)
        : FileSource(std::move(files), std::move(modelInputs)), m_preprocessing(std::move(preprocessing)),
          m_pixelInput(std::move(pixelInput))
    {
        withFileName(FileSource::path(), [&] {
            for (const std::string& name : inputs().dataInputs())
                m_images.emplace_back(name, inputs().types.at(name), settingsFor(name));
        });
    }

    Kind kind() const override { return Kind::Images; }

    Sample read(std::size_t index) const override
    {
        const QImage image = readImage(file(index));
        Feed pixels;
        for (const auto& [name, input] : std::views::zip(inputs().dataInputs(), m_images))
            pixels[name] = input.toTensor(image);
        Sample sample = inputs().sampleOf({std::move(pixels)});
        if (!m_images.empty())
            sample.framing = m_images.front().framing(image.size());
        return sample;
    }

    std::string identity(std::size_t index) const override
    {
        return FileSource::identity(index) + QJsonDocument(toJson(m_preprocessing)).toJson().toStdString();
    }

    SampleSourcePtr withPreset(Preset preset) const override
    {
        Preprocessing other = m_preprocessing;
        const auto apply = [&](ImageSettings& settings) {
            const ImageSettings before = std::exchange(settings, settingsOf(preset));
            settings.size = before.size;
            settings.layout = before.layout;
        };
        apply(other.images);
        std::ranges::for_each(other.inputs | std::views::values, apply);
        return std::make_shared<ImageSource>(files(), inputs(), other, m_pixelInput);
    }

private:
    ImageSettings settingsFor(const std::string& input) const
    {
        const ImageSettings& own = m_preprocessing.forInput(input);
        // Such a model scales and normalizes by itself, so the same options go on serving it.
        return input == m_pixelInput ? ImageSettings{own.size, own.resize, own.cropFraction, own.channels} : own;
    }

    Preprocessing m_preprocessing;
    std::string m_pixelInput;
    std::vector<ImageInput> m_images;
};

} // namespace

FileFormat imageFormat()
{
    return {
        [](const std::filesystem::directory_entry& entry) { return isImageFile(entry) && !entry.is_directory(); },
        [](SampleFiles files, const Model& model, const Preprocessing& preprocessing, const Task&) -> SampleSourcePtr {
            const auto marked =
                std::ranges::find(model.metadata, pixelInputKey, &std::pair<std::string, std::string>::first);
            return std::make_shared<ImageSource>(std::move(files), ModelInputs::of(model, preprocessing), preprocessing,
                                                 marked == model.metadata.end() ? "" : marked->second);
        }};
}

} // namespace qs
