#pragma once

namespace google::protobuf {
class Descriptor;
} // namespace google::protobuf

namespace qs {

/// Counts the nodes and entries in an open file without building them, since two bytes of a file can become hundreds in
/// memory. Throws an Error past a limit. False when the file holds no such message. Leaves the file at its start.
bool isMessageWithinLimits(int file, const google::protobuf::Descriptor& type);

} // namespace qs
