#include "core/base/Error.h"

#include <algorithm>
#include <array>

namespace qs {
namespace {

bool isOutOfMemory(const std::exception& failure)
{
    if (const auto* own = dynamic_cast<const Error*>(&failure))
        return own->code() == ErrorCode::OutOfMemory;
    if (dynamic_cast<const std::bad_alloc*>(&failure))
        return true;
    // A thread that cannot start has found no room for its stack.
    if (const auto* call = dynamic_cast<const std::system_error*>(&failure))
        return call->code() == std::errc::not_enough_memory ||
               call->code() == std::errc::resource_unavailable_try_again;
    // ONNX Runtime and TBB pass on only the text.
    constexpr std::array<std::string_view, 4> phrases{"std::bad_alloc", "Failed to allocate memory", "pthread_create",
                                                      "Cannot allocate memory"};
    const std::string_view text = failure.what();
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.contains(phrase); });
}

} // namespace

Error toError(const std::exception& failure)
{
    if (const auto* own = dynamic_cast<const Error*>(&failure))
        return *own;
    if (isOutOfMemory(failure))
        return Error(Tr::tr("There is not enough memory. Close other programs, raise the limit if there is one, or "
                            "use smaller samples."),
                     ErrorCode::OutOfMemory);
    return Error(QString::fromUtf8(failure.what()));
}

void throwIfOutOfMemory(const std::exception& failure)
{
    if (isOutOfMemory(failure))
        throw toError(failure);
}

} // namespace qs
