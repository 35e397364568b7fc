#include "core/run/labels/LabelFiles.h"

#include "core/run/data/FileSource.h"
#include "core/run/data/Images.h"
#include "core/run/data/SampleNames.h"
#include "core/run/labels/BoxFiles.h"

namespace qs {
namespace {

Labels listMasks(const Path& folder, const QStringList& files, const Dataset& data, const Task& task)
{
    Labels labels{.source = folder};
    const NameMatcher matcher(files, data);
    for (std::size_t index = 0; index < data.size(); ++index)
        if (const auto position = matcher.onlyMatch(data.name(index), folder))
            labels.masks[data.name(index)] = folder / toPath(files[*position]);
    if (labels.empty())
        throw Error(folder, Tr::tr("It has no text file and no mask with the name of a sample, such as “%1”. Masks "
                                   "must not be JPEG files.")
                                .arg(pathText(data.name(0))));
    warnOfUnlabelled(labels, data, task);
    return labels;
}

std::size_t countMatches(const QStringList& files, const Dataset& data)
{
    const NameMatcher matcher(files, data);
    return std::ranges::count_if(std::views::iota(std::size_t(0), data.size()),
                                 [&](std::size_t index) { return !matcher.matches(data.name(index)).empty(); });
}

} // namespace

bool holdsSpatialLabels(const Path& path)
{
    std::error_code ignored;
    return hasSuffix(path, ".json") || std::filesystem::is_directory(path, ignored);
}

Labels readSpatialLabels(const Path& path, const Dataset& data, const Task& task)
{
    if (hasSuffix(path, ".json"))
        return readCocoLabels(path, data, task);
    const QStringList texts = filesBelow(path, [](const Path& file) { return hasSuffix(file, ".txt"); }, task);
    const auto isMask = [](const Path& file) {
        return isImageFile(file) && !hasSuffix(file, ".jpg") && !hasSuffix(file, ".jpeg");
    };
    Labels labels = countMatches(texts, data) > 0 ? readYoloLabels(path, texts, data, task)
                                                  : listMasks(path, filesBelow(path, isMask, task), data, task);
    // Beside a folder of masks, the list is as likely that of the boxes.
    if (const Path list = classListNear(path); !list.empty() && !labels.boxes.empty()) {
        const ClassNames names = ClassNames::read(list);
        for (std::int64_t label = 0; label < names.size(); ++label)
            labels.categories[label] = names[label];
    }
    return labels;
}

Path classListNear(const Path& folder)
{
    std::error_code ignored;
    for (const Path& file : {folder / "classes.txt", (folder / "../classes.txt").lexically_normal()})
        if (!folder.empty() && std::filesystem::is_regular_file(file, ignored))
            return file;
    return {};
}

MaskImage readMask(const Path& file)
{
    QImage image = decodeImage(file);
    const bool isWide = image.format() == QImage::Format_Grayscale16;
    if (image.depth() == 1)
        image.convertTo(QImage::Format_Indexed8);
    else if (image.depth() != 8 && !isWide)
        image.convertTo(QImage::Format_ARGB32);
    if (image.depth() == 32 && !image.allGray())
        throw Error(
            file, Tr::tr("The mask is in colour. Its values must be the classes: save it in grey, or with a palette."),
            ErrorCode::BadData);

    MaskImage mask{image.size()};
    mask.values.reserve(std::size_t(image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        const uchar* line = image.constScanLine(y);
        for (int x = 0; x < image.width(); ++x)
            mask.values.push_back(isWide               ? reinterpret_cast<const std::uint16_t*>(line)[x]
                                  : image.depth() == 8 ? line[x]
                                                       : std::uint16_t(qRed(reinterpret_cast<const QRgb*>(line)[x])));
    }
    return mask;
}

} // namespace qs
