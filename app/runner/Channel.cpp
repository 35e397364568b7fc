#include "app/runner/Channel.h"

#include "core/targets/profile/RunnerProtocol.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

namespace qs::runner {
namespace {

void readMore(std::string& buffer)
{
    pollfd input{STDIN_FILENO, POLLIN, 0};
    const int ready = poll(&input, 1, protocol::silenceSeconds * 1000);
    if (ready < 0 && errno == EINTR)
        return;
    std::array<char, 1 << 16> chunk;
    const ssize_t count = ready > 0 ? read(STDIN_FILENO, chunk.data(), chunk.size()) : 0;
    // Not exit(): the main thread may be inside the runtime, whose destructors must not run under it.
    if (count <= 0)
        _exit(0);
    buffer.append(chunk.data(), count);
}

void writeAll(int output, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(output, bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(count);
        else if (errno != EINTR)
            _exit(0);
    }
}

} // namespace

Channel::Channel() : m_output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0))
{
    // Providers print to standard output, which would break into the replies.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::signal(SIGPIPE, SIG_IGN);
    std::thread([this] { listen(); }).detach();
}

Message Channel::receive()
{
    std::unique_lock lock(m_mutex);
    m_arrived.wait(lock, [this] { return !m_requests.empty(); });
    Message request = std::move(m_requests.front());
    m_requests.pop_front();
    return request;
}

void Channel::send(Message reply) const
{
    reply.fields["bytes"] = reply.payload.size();
    const std::string line = reply.fields.dump(-1, ' ', false, Json::error_handler_t::replace);
    writeAll(m_output, '\n' + std::string(protocol::replyMark) + line + '\n');
    writeAll(m_output, reply.payload);
}

void Channel::listen()
{
    std::string buffer;
    for (;;) {
        const std::size_t end = buffer.find('\n');
        if (end == std::string::npos) {
            readMore(buffer);
            continue;
        }
        Message request{Json::parse(buffer.substr(0, end), nullptr, false)};
        buffer.erase(0, end + 1);
        if (end == 0)
            continue;
        const bool hasPayload = request.fields.contains("bytes") && request.fields["bytes"].is_number_unsigned();
        const std::size_t size = hasPayload ? request.fields["bytes"].get<std::size_t>() : 0;
        while (buffer.size() < size)
            readMore(buffer);
        request.payload = buffer.substr(0, size);
        // A new string gives the memory of a large payload back.
        buffer = buffer.substr(size);

        const std::scoped_lock lock(m_mutex);
        m_requests.push_back(std::move(request));
        m_arrived.notify_one();
    }
}

} // namespace qs::runner
