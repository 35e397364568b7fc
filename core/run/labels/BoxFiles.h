#pragma once

#include "core/run/data/Labels.h"

namespace qs {

/// COCO's annotation file. A sample that its "images" do not list is unlabelled.
Labels readCocoLabels(const Path& file, const Dataset& data, const Task& task);

/// A text file for each image, with a line for each object: its class, then the centre and size of its box or the
/// corners of its polygon, in shares of the image. An image without a file has no objects.
/// `files` are those below the folder.
Labels readYoloLabels(const Path& folder, const QStringList& files, const Dataset& data, const Task& task);

} // namespace qs
