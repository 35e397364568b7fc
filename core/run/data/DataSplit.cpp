#include "core/run/data/DataSplit.h"

namespace qs {

std::span<const Spelling<HoldOut>> spellings(HoldOut)
{
    using enum HoldOut;
    static constexpr Spelling<HoldOut> words[]{{Auto, "auto"}, {Always, "always"}, {Never, "never"}};
    return words;
}

DataSplit DataSplit::of(const Dataset& all, HoldOut holdOut)
{
    constexpr std::size_t judgedOneIn = 4;
    if (holdOut == HoldOut::Never || all.size() < (holdOut == HoldOut::Always ? 2 : fewestToHoldOut))
        return {all, all};
    return {all.withoutShard(0, judgedOneIn), all.shard(0, judgedOneIn), true};
}

} // namespace qs
