#include "core/run/data/FileSource.h"
#include "core/run/data/Npy.h"

namespace qs {
namespace {

/// NumPy's .npy and .npz files.
class ArraySource : public FileSource {
public:
    using FileSource::FileSource;

    Kind kind() const override { return Kind::Arrays; }

    Sample read(std::size_t index) const override
    {
        const Path arrays = file(index);
        if (hasSuffix(arrays, ".npz"))
            return {{inputs().from(readNpz(arrays), arrays)}};
        if (inputs().names.size() != 1)
            throw Error(arrays, Tr::tr("A .npy file holds one array, but the model has the inputs %1. Save each sample "
                                       "as a .npz file, with an array for each input.")
                                    .arg(quotedList(inputs().names)));
        return {{inputs().from({{inputs().names.front(), readNpy(arrays)}}, arrays)}};
    }
};

} // namespace

FileFormat arrayFormat()
{
    return {[](const std::filesystem::directory_entry& entry) {
                return (hasSuffix(entry, ".npy") || hasSuffix(entry, ".npz")) && !entry.is_directory();
            },
            [](SampleFiles files, ModelInputs inputs, const Preprocessing&) -> SampleSourcePtr {
                return std::make_shared<ArraySource>(std::move(files), std::move(inputs));
            }};
}

} // namespace qs
