#pragma once

#include <nlohmann/json.hpp>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stdexcept>
#include <string>

namespace qs::runner {

using Json = nlohmann::json;

struct Message {
    Json fields = Json::object();
    std::string payload{};
};

/// The host words the message for `code` in the user's language; `detail` comes from the system or the runtime.
struct Failure : std::runtime_error {
    Failure(const char* code, const std::string& detail) : std::runtime_error(detail), code(code) {}

    const char* code;
};

/// The link to the host. A thread of its own watches the link and ends the process as soon as the host hangs up or
/// falls silent, whatever a provider is doing then.
class Channel {
public:
    Channel();

    Message receive();
    void send(Message reply) const;

private:
    [[noreturn]] void listen();

    int m_output;
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<Message> m_requests;
};

} // namespace qs::runner
