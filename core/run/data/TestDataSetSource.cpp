#include "core/graph/onnx/ModelFile.h"
#include "core/run/data/FileSource.h"

namespace qs {
namespace {

Path testInput(const Path& folder, std::size_t index)
{
    return folder / ("input_" + std::to_string(index) + ".pb");
}

/// The test_data_set_N folders of ONNX's model zoo.
class TestDataSetSource : public FileSource {
public:
    using FileSource::FileSource;

    Kind kind() const override { return Kind::TestDataSets; }

    Sample read(std::size_t index) const override
    {
        const Path set = file(index);
        Feed arrays;
        for (std::size_t input = 0; std::filesystem::exists(testInput(set, input)); ++input) {
            auto [name, tensor] = loadTensor(testInput(set, input));
            // Most sets leave their tensors unnamed, and go by the order of the inputs.
            if (!inputs().types.contains(name) && input < inputs().names.size())
                name = inputs().names[input];
            arrays.emplace(name, std::move(tensor));
        }
        return {{inputs().from(arrays, set)}};
    }
};

} // namespace

FileFormat testDataSetFormat()
{
    return {[](const std::filesystem::directory_entry& entry) {
                return entry.is_directory() && std::filesystem::exists(testInput(entry, 0));
            },
            [](SampleFiles files, const Model& model, const Preprocessing&, const Task&) -> SampleSourcePtr {
                // Each set has a tensor for every input.
                const ModelInputs all = ModelInputs::of(model);
                return std::make_shared<TestDataSetSource>(std::move(files), ModelInputs{all.names, all.types});
            }};
}

} // namespace qs
