#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <typeindex>
#include <unordered_map>
#include <vector>

namespace qs {

/// Remembers results between plans, so that an edit recomputes only what it changes. Any thread may use it.
class Memo {
public:
    /// `key` must determine the result among those of its type. A result must keep alive what its key names by address.
    template <typename Compute>
    auto get(const std::string& key, Compute compute) -> std::shared_ptr<const decltype(compute())>
    {
        using Result = decltype(compute());
        auto result = find<Result>(key);
        if (!result)
            put(key, result = std::make_shared<const Result>(compute()));
        return result;
    }

    template <typename Result>
    std::shared_ptr<const Result> find(const std::string& key)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_results.find(typed<Result>(key));
        if (found == m_results.end())
            return nullptr;
        found->second.lastUsed = m_round;
        return std::static_pointer_cast<const Result>(found->second.result);
    }

    template <typename Result>
    void put(const std::string& key, std::shared_ptr<Result> result)
    {
        const std::scoped_lock lock(m_mutex);
        m_results[typed<Result>(key)] = {std::move(result), m_round};
    }

    /// Call it before each plan. What the last few plans did not ask for is forgotten.
    void beginRound()
    {
        constexpr int roundsKept = 16;
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_results, [this](const auto& entry) { return entry.second.lastUsed + roundsKept < m_round; });
        ++m_round;
    }

private:
    struct Entry {
        std::shared_ptr<const void> result;
        int lastUsed = 0;
    };

    using Key = std::pair<std::type_index, std::string>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return std::hash<std::string>()(key.second); }
    };

    template <typename Result>
    static Key typed(const std::string& key)
    {
        return {typeid(Result), key};
    }

    std::mutex m_mutex;
    std::unordered_map<Key, Entry, KeyHash> m_results;
    int m_round = 0;
};

/// Joins strings, numbers, lists of floats, enums and addresses into a key.
template <typename... Parts>
std::string memoKey(const Parts&... parts)
{
    std::string key;
    const auto append = [&key]<typename Part>(const Part& part) {
        if constexpr (std::is_convertible_v<Part, std::string_view>)
            key.append(std::string_view(part)).push_back('\0');
        else if constexpr (std::is_same_v<Part, std::vector<float>>)
            key.append(std::to_string(part.size()))
                .append(reinterpret_cast<const char*>(part.data()), part.size() * sizeof(float));
        else
            key.append(reinterpret_cast<const char*>(&part), sizeof part); // NOLINT(bugprone-sizeof-expression)
    };
    (append(parts), ...);
    return key;
}

} // namespace qs
