#pragma once

// Under ThreadSanitizer protobuf gives its messages one more member, which those in the libraries lack.
#include <absl/base/config.h>
#undef ABSL_HAVE_THREAD_SANITIZER
