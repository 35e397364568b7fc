#pragma once

#include "core/run/data/Labels.h"

namespace qs {

/// Whether `readSpatialLabels` reads the path, as opposed to `readLabels`.
bool holdsSpatialLabels(const Path& path);

/// COCO JSON, a folder of YOLO text files, or a folder of masks.
Labels readSpatialLabels(const Path& path, const Dataset& data, const Task& task = {});

/// The classes.txt in a folder or else beside it. Empty if there is none.
Path classListNear(const Path& folder);

/// A mask's values, which are its grey levels or the indices into its palette.
struct MaskImage {
    QSize size;
    /// Row by row.
    std::vector<std::uint16_t> values;
};

MaskImage readMask(const Path& file);

} // namespace qs
