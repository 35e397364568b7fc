#pragma once

#include "core/present/picture/Dot.h"
#include "core/present/picture/Scene.h"

namespace qs::test {

/// All tests share one cache, so that Graphviz answers each question once.
inline ScenePtr sceneOf(const OutlinePtr& outline, const Openness& openness)
{
    static LayoutCache cache;
    return std::make_shared<const Scene>(layOut(outline, openness, cache));
}

} // namespace qs::test
