#include "core/base/Files.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/Npy.h"

namespace qs {
namespace {

/// NumPy's .npy and .npz files.
class ArraySource : public FileSource {
public:
    ArraySource(SampleFiles files, ModelInputs inputs, const Preprocessing& preprocessing)
        : FileSource(std::move(files), std::move(inputs)), m_named(preprocessing.state),
          m_hasSteps(preprocessing.sequences)
    {
    }

    Kind kind() const override { return Kind::Arrays; }
    std::string identity(std::size_t index) const override
    {
        return FileSource::identity(index) + (m_hasSteps ? " steps" : "");
    }

    Sample read(std::size_t index) const override
    {
        const Path path = file(index);
        const Feed arrays = arraysIn(path);
        ModelInputs own = inputs();
        // An array of its own makes data of what was only guessed to be state.
        std::erase_if(own.state, [&](const StateLink& link) {
            return arrays.contains(link.input) && !m_named.contains(link.input) && !isCache(link) &&
                   !(m_hasSteps && isNamedLikeState(link.input));
        });
        if (!m_hasSteps)
            return own.sampleOf({own.from(arrays, path)});
        std::vector<Feed> steps = withFileName(path, [&] { return stepsOf(arrays, own); });
        for (Feed& step : steps)
            step = own.from(step, path);
        return own.sampleOf(std::move(steps));
    }

private:
    Feed arraysIn(const Path& path) const
    {
        if (hasSuffix(path, ".npz"))
            return readNpz(path);
        const std::vector<std::string> needed = inputs().dataInputs();
        if (needed.size() != 1)
            throw Error(path, Tr::tr("A .npy file holds one array, but the model has the inputs %1. Save each sample "
                                     "as a .npz file, with an array for each input.")
                                  .arg(quotedList(needed)));
        return {{needed.front(), readNpy(path)}};
    }

    /// An array of one step serves them all. That of a state gives only its start.
    static std::vector<Feed> stepsOf(const Feed& arrays, const ModelInputs& inputs)
    {
        const auto lengthOf = [](const Tensor& array) { return array.rank() == 0 ? 1 : array.shape().front(); };
        const auto isData = [&](const std::string& name) {
            return !inputs.isState(name) && (arrays.size() == 1 || inputs.types.contains(name));
        };
        std::int64_t count = 1;
        for (const auto& [name, array] : arrays) {
            const std::int64_t length = isData(name) ? lengthOf(array) : 1;
            if (length == 0 || length > maxSteps || (length != count && std::min(length, count) > 1))
                throw Error(Tr::tr("The array “%1” has %2 steps. All arrays need the same number, from 1 to %L3.")
                                .arg(qstr(name), QString::number(length))
                                .arg(maxSteps));
            count = std::max(count, length);
        }
        std::vector<Feed> steps(count);
        for (const auto& [name, array] : arrays) {
            if (isData(name)) {
                for (std::int64_t step = 0; step < count; ++step)
                    steps[step][name] = array.rank() == 0 ? array : partOf(array, step % lengthOf(array));
            } else if (inputs.isState(name) && array.size() > 0) {
                const bool hasSteps = array.rank() > std::ssize(inputs.types.at(name).shapeAssuming(1));
                steps.front()[name] = hasSteps ? partOf(array, 0) : array;
            }
        }
        return steps;
    }

    static Tensor partOf(const Tensor& array, std::int64_t step)
    {
        const std::size_t bytes = array.byteSize() / array.shape().front();
        return Tensor::view(array.type(), {array.shape().begin() + 1, array.shape().end()},
                            array.bytes().subspan(step * bytes, bytes), std::make_shared<const Tensor>(array));
    }

    static constexpr std::int64_t maxSteps = 100'000;

    std::map<std::string, std::string> m_named;
    bool m_hasSteps;
};

} // namespace

FileFormat arrayFormat()
{
    return {
        [](const std::filesystem::directory_entry& entry) {
            return (hasSuffix(entry, ".npy") || hasSuffix(entry, ".npz")) && !entry.is_directory();
        },
        [](SampleFiles files, const Model& model, const Preprocessing& preprocessing, const Task&) -> SampleSourcePtr {
            return std::make_shared<ArraySource>(std::move(files), ModelInputs::of(model, preprocessing),
                                                 preprocessing);
        }};
}

} // namespace qs
