#pragma once

#include "core/present/picture/Colors.h"
#include "core/present/picture/Markup.h"
#include "core/present/picture/Scene.h"

namespace qs {

/// Throws an Error unless the name ends in .svg, .png or .pdf.
void requirePictureName(const Path& path);

/// Writes the whole scene under its legend, atomically, in the format that the name's extension says. A tall PDF has
/// several pages; a PNG that could not be read at the largest possible size is refused. Needs a QGuiApplication, but
/// no display. Returns the size in pixels or points.
QSize writePicture(const Path& path, const ScenePtr& scene, const MarkupPtr& markup, Shade shade,
                   const Task& task = {});

/// Throws an Error on a system without fonts, such as a bare container, where every letter would be a box.
void requireFonts(const Path& output);

} // namespace qs
