#pragma once

#include "core/base/Text.h"

#include <functional>
#include <random>

namespace qs::test {

class Random {
public:
    explicit Random(unsigned seed) : m_engine(seed) {}

    /// Zero when `count` is.
    int below(std::int64_t count) { return count > 0 ? int(m_engine() % std::uint64_t(count)) : 0; }
    bool oneIn(int count) { return below(count) == 0; }
    template <typename Range>
    decltype(auto) pick(Range&& range)
    {
        return *std::next(std::begin(range), below(std::ssize(range)));
    }

private:
    std::mt19937 m_engine;
};

struct Tally {
    int accepted = 0;
    int refused = 0;
};

using Reader = std::function<void(const Path&)>;

/// Writes each input to `file` and reads it, in a child process. The reader may return, or throw an Error. A crash, a
/// sanitizer's report, another exception or a hang fails the test, and leaves the input in the working folder.
Tally readEach(const Path& file, int first, int count, const std::function<QByteArray(int)>& inputAt,
               const Reader& read);

/// Reads `cases` inputs, each made from a seed of its own. QUANTSCOPE_FUZZ_ROUNDS multiplies their number, and
/// QUANTSCOPE_FUZZ_SEED is the first seed.
void fuzz(const Path& file, int cases, const std::function<QByteArray(Random&)>& make, const Reader& read);

} // namespace qs::test
