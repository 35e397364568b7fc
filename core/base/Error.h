#pragma once

#include "core/base/Text.h"

#include <stdexcept>

namespace qs {

/// The kind of a failure, for a program that must act on it. People read the message.
enum class ErrorCode {
    /// An argument, an option or a stored file is wrong, and no other code says more.
    BadInput,
    FileNotFound,
    CannotRead,
    CannotWrite,
    BadModel,
    /// Samples or labels are damaged, or do not suit the model.
    BadData,
    /// The work needs calibration data, and has none.
    NeedsData,
    /// ONNX Runtime cannot load or run the model.
    Runtime,
    /// A device cannot be reached, or failed.
    Device,
    OutOfMemory,
};

/// A failure that the user can act on. The message is translated, and names the file and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message, ErrorCode code = ErrorCode::BadInput)
        : std::runtime_error(message.toStdString()), m_code(code)
    {
    }
    Error(const Path& file, const QString& cause, ErrorCode code = ErrorCode::BadInput)
        : Error(QStringLiteral("%1: %2").arg(pathText(file), cause), code)
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
    ErrorCode code() const { return m_code; }

private:
    ErrorCode m_code;
};

/// Thrown when a Task is stopped. It is not an Error, so handlers of failures let it pass.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Calls `work`, and gives `code` to an Error of it that has none more specific than BadInput.
template <typename Work>
auto withErrorCode(ErrorCode code, Work work)
{
    try {
        return work();
    } catch (const Error& error) {
        if (error.code() != ErrorCode::BadInput)
            throw;
        throw Error(error.message(), code);
    }
}

/// Any exception as users should see it. Running out of memory gets its code and a message.
Error toError(const std::exception& failure);

/// Throws toError(failure) if that is a lack of memory, which libraries report in words of their own.
/// For handlers that would otherwise blame the model.
void throwIfOutOfMemory(const std::exception& failure);

} // namespace qs
