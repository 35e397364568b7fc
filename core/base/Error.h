#pragma once

#include "core/base/Text.h"

#include <stdexcept>

namespace qs {

/// A failure that the user can act on. The message is translated, and names the file and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    Error(const Path& file, const QString& cause) : Error(QStringLiteral("%1: %2").arg(pathText(file), cause)) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Thrown when a Task is stopped. It is not an Error, so handlers of failures let it pass.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace qs
