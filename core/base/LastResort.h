#pragma once

#include "core/base/Error.h"

#include <optional>

/// Some failures reach no handler: memory that runs out in a library's own thread, or a mapped file that is truncated.
/// A program that meets one starts itself anew, only to clean up and to tell the user.
/// For programs. The library never calls these, since they change the whole process.
namespace qs {

/// Call it first in main(). `lastWords` go to standard output, untranslated, if even the new start runs out of memory.
void installLastResort(char** argv, std::string_view lastWords = {});

/// Makes every failed allocation such a failure. For a program that has no reason to go on after one: a handler that
/// catches everything could take it for a fault of the model.
void giveUpWhenMemoryRunsOut();

/// In the new start, removes the staging folders of the old one and says why that ended. Absent in an ordinary start.
std::optional<Error> failureOfEarlierStart();

} // namespace qs
