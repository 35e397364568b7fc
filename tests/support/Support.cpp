#include "tests/support/Support.h"

#include "core/base/Files.h"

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
    std::ranges::sort(models);
    return models;
}

Path sourceFile(const Path& relative)
{
    return QUANTSCOPE_SOURCE_DIR / relative;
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

} // namespace qs::test
