#pragma once

#include "core/picture/Dot.h"
#include "core/picture/Scene.h"

namespace qs::test {

/// All tests share one cache, so that Graphviz answers each question once.
inline ScenePtr sceneOf(const OutlinePtr& outline, const Openness& openness)
{
    static LayoutCache cache;
    return std::make_shared<const Scene>(layOut(outline, openness, cache));
}

} // namespace qs::test
