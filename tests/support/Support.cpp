#include "tests/support/Support.h"

#include "core/base/Files.h"

#include <QColor>
#include <QtCore/qtestsupport_core.h>

#include <cmath>

namespace qs::test {

Path corpus()
{
    return toPath(qEnvironmentVariable("QUANTSCOPE_CORPUS"));
}

std::vector<Path> corpusModels()
{
    std::vector<Path> models;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus() / "models"))
        if (entry.path().extension() == ".onnx")
            models.push_back(entry.path());
    EXPECT_FALSE(models.empty()) << "there is no model in " << corpus();
    std::ranges::sort(models);
    return models;
}

Path sourceFile(const Path& relative)
{
    return QUANTSCOPE_SOURCE_DIR / relative;
}

Path fixture(const Path& name)
{
    return sourceFile("tests/fixtures") / name;
}

Path sampleModel()
{
    return sourceFile("resources/sample/shapes.onnx");
}

Path sampleImages()
{
    return sourceFile("resources/sample/images");
}

QByteArray contentsOf(const Path& file)
{
    return readFile(file, INT32_MAX);
}

Path Scratch::write(const Path& name, const QByteArray& contents) const
{
    Path file = path() / name;
    create_directories(file.parent_path());
    writeAtomically(file, contents);
    return file;
}

std::vector<std::string> Scratch::entries() const
{
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path()))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

Task Warnings::task()
{
    return {.onWarning = [this](const QString& text) {
        const std::scoped_lock lock(m_lock);
        m_texts.push_back(text.toStdString());
    }};
}

std::string errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    ADD_FAILURE() << "no Error was thrown";
    return {};
}

void waitFor(const std::function<bool()>& condition, const char* what)
{
    if (!QTest::qWaitFor(condition, 60'000))
        throw std::runtime_error(std::string("waited in vain for: ") + what);
}

double sqnr(const Tensor& reference, const Tensor& actual)
{
    EXPECT_EQ(reference.shape(), actual.shape());
    const auto expected = reference.toFloats();
    const auto got = actual.toFloats();
    double signal = 0;
    double noise = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        signal += std::pow(expected[i], 2);
        noise += std::pow(double(expected[i]) - got.at(i), 2);
    }
    return noise == 0 ? INFINITY : 10 * std::log10(signal / noise);
}

double contrast(const QColor& first, const QColor& second)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
    };
    const auto [low, high] = std::minmax({luminance(first), luminance(second)});
    return (high + 0.05) / (low + 0.05);
}

} // namespace qs::test
