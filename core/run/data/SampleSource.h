#pragma once

#include "core/run/data/Preprocessing.h"
#include "core/run/data/Sample.h"

namespace qs {

/// One kind of data behind a Dataset. It never changes, and any thread may read it.
class SampleSource {
public:
    enum class Kind { Images, Arrays, TestDataSets, Text, Sound, Memory };

    virtual ~SampleSource() = default;

    virtual Kind kind() const = 0;
    /// One for each sample, sorted.
    virtual const std::vector<std::string>& names() const = 0;
    /// With the types and shapes that the model takes. Throws an Error that names the file and the cause.
    virtual Sample read(std::size_t index) const = 0;
    /// Equal only for samples with equal values.
    virtual std::string identity(std::size_t index) const = 0;

    /// What was opened, and where one sample is. Empty for samples in memory.
    virtual Path path() const { return {}; }
    virtual Path file(std::size_t /*index*/) const { return {}; }
    /// What the data itself says that the sample's class is. Empty where it does not.
    virtual QString label(std::size_t /*index*/) const { return {}; }
    /// How many samples are used unless the user names a number. Zero for all.
    virtual std::size_t usualCount() const { return 0; }
    /// The same samples, prepared in the way of a preset. Null unless they are images.
    virtual std::shared_ptr<const SampleSource> withPreset(Preset /*preset*/) const { return nullptr; }
};

using SampleSourcePtr = std::shared_ptr<const SampleSource>;

} // namespace qs
