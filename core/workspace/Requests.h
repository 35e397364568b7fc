#pragma once

#include "core/graph/model/Ports.h"
#include "core/targets/profile/Profiler.h"
#include "core/targets/target/FixKind.h"
#include "core/workspace/project/Measurement.h"

/// What the Workspace's operations take and give, where no lower layer has a type for it.
namespace qs {

struct FixRequest {
    /// In this order. Empty for those that the findings offer, until none helps any more.
    std::vector<FixKind> kinds;
    /// Sizes for FixKind::PinDimensions.
    std::map<std::string, std::int64_t> dims;
    /// Each fix is checked on this many samples.
    std::size_t mostSamples = 8;
};

/// Makes a model off the caller's thread, so it must own what it reads.
using ModelMaker = std::function<ModelPtr(const Task&)>;

inline ModelMaker makerOf(ModelPtr model)
{
    return [model = std::move(model)](const Task&) { return model; };
}

struct ProfileRequest {
    struct Side {
        QString label;
        ModelMaker make;
    };

    /// They take turns.
    std::vector<Side> sides;
    /// As optionPair takes it: the only side then runs with an option off and on.
    QString toggle;
    RuntimeOptions options;
    ProfileSettings settings;
    /// For made-up inputs.
    std::map<std::string, std::int64_t> dims;
};

/// How many samples are compared layer by layer unless the user says.
inline std::size_t usualLayerSamples(const Model& model)
{
    // One sample of a decoder is a hundred tokens.
    return hasCache(model.graph) ? 2 : 32;
}

} // namespace qs
