#pragma once

#include "core/run/data/SampleSource.h"

namespace qs {

/// Samples for one model's inputs, read when asked for. Cheap to copy, and any thread may read it.
class Dataset {
public:
    using Kind = SampleSource::Kind;

    Dataset() = default;
    explicit Dataset(SampleSourcePtr source);

    /// Lists a folder and its subfolders (or takes one file) of images, text, sound, .npy, .npz or test_data_set_N
    /// folders, and reads the first sample. Other files are passed over. Throws an Error when there is none or it does
    /// not fit.
    static Dataset open(const Path& path, const Model& model, const Preprocessing& preprocessing = {},
                        const Task& task = {});
    static Dataset fromFeeds(std::vector<Feed> samples);
    static Dataset fromSamples(std::vector<Sample> samples);

    std::size_t size() const { return m_indices.size(); }
    bool empty() const { return m_indices.empty(); }
    /// With the types and shapes that the model takes. Throws an Error that names the file and the cause.
    Sample read(std::size_t index) const;
    /// The inputs of its first step.
    Feed sample(std::size_t index) const;
    /// The path below the folder, such as "cats/001.jpg". Samples are in the order of their names.
    const std::string& name(std::size_t index) const;
    /// Empty for samples in memory.
    Path file(std::size_t index) const;

    /// SampleSource::label().
    QString label(std::size_t index) const;
    Kind kind() const;
    /// What was opened.
    Path path() const;
    /// A key for caches: equal only for the same samples, prepared in the same way.
    std::string identity() const;

    /// The same samples, prepared in the way of a preset. Absent unless they are images.
    std::optional<Dataset> withPreset(Preset preset) const;
    /// All the samples that this is a part of.
    Dataset whole() const;

    Dataset subset(const std::vector<std::size_t>& indices) const;
    /// Every `count`th sample, starting with the one at `index`.
    Dataset shard(std::size_t index, std::size_t count) const;
    /// The samples that shard() leaves out.
    Dataset withoutShard(std::size_t index, std::size_t count) const;
    /// At most `limit` samples, spread evenly over all.
    Dataset limited(std::size_t limit) const;
    /// The same for a limit that may be zero, which stands for SampleSource::usualCount().
    Dataset upTo(std::size_t limit) const;

private:
    SampleSourcePtr m_source;
    std::vector<std::size_t> m_indices;
};

} // namespace qs
