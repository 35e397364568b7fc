#include "core/base/Files.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/Images.h"

#include <QJsonDocument>

namespace qs {
namespace {

/// Every input gets the same photograph.
class ImageSource : public FileSource {
public:
    ImageSource(SampleFiles files, ModelInputs modelInputs, Preprocessing preprocessing)
        : FileSource(std::move(files), std::move(modelInputs)), m_preprocessing(std::move(preprocessing))
    {
        withFileName(FileSource::path(), [&] {
            for (const std::string& name : inputs().names)
                m_images.emplace_back(name, inputs().types.at(name), m_preprocessing.forInput(name));
        });
    }

    Kind kind() const override { return Kind::Images; }

    Sample read(std::size_t index) const override
    {
        const QImage image = readImage(file(index));
        Sample sample{.steps = {Feed()}};
        for (const auto& [name, input] : std::views::zip(inputs().names, m_images))
            sample.steps.front()[name] = input.toTensor(image);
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
        return std::make_shared<ImageSource>(files(), inputs(), other);
    }

private:
    Preprocessing m_preprocessing;
    std::vector<ImageInput> m_images;
};

} // namespace

FileFormat imageFormat()
{
    return {[](const std::filesystem::directory_entry& entry) { return isImageFile(entry) && !entry.is_directory(); },
            [](SampleFiles files, ModelInputs inputs, const Preprocessing& preprocessing) -> SampleSourcePtr {
                return std::make_shared<ImageSource>(std::move(files), std::move(inputs), preprocessing);
            }};
}

} // namespace qs
