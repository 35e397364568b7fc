#pragma once

#include <string_view>

/// The host and the runner talk over standard input and output. A message is one line of JSON, followed by as many
/// raw bytes as its "bytes" member says. Each request gets one reply; a failure is {"error": code, "detail": text}.
/// The host also sends empty lines, to show that it is still there. app/runner is one end.
namespace qs::protocol {

inline constexpr int version = 1;

/// Starts the line of each reply, because login scripts print to standard output too.
inline constexpr std::string_view replyMark = "quantscope-reply ";

inline constexpr int heartbeatSeconds = 2;
/// After this long without a byte from the host, the runner takes the link for lost and ends.
inline constexpr int silenceSeconds = 20;

} // namespace qs::protocol
