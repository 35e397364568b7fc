#pragma once

#include <QString>

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

namespace qs {

/// Numbers structures so that equal ones, and only those, get equal numbers.
class Structures {
public:
    int numberOf(std::vector<std::int64_t> description)
    {
        return m_numbers.try_emplace(std::move(description), int(m_numbers.size())).first->second;
    }

private:
    std::map<std::vector<std::int64_t>, int> m_numbers;
};

/// What grouping needs to know of a card. Cards come in topological order.
struct GroupedCard {
    std::string_view name;
    std::string_view op;
    int structure = 0;
    /// The cards that it reads. Each tensor from outside the graph has a negative number of its own.
    std::vector<int> sources;
};

/// A card, or a group of them. The parts of a group are in topological order, and no path leaves it and comes back.
struct Part {
    /// Negative for a group.
    int card = -1;
    std::vector<Part> parts;
    /// Empty for a block that was found by topology.
    QString title;
    /// How much of its nodes' names the title and those around it spell.
    std::size_t scopeLength = 0;
    int structure = -1;
    /// For a run of equal blocks, their number.
    int repeats = 0;
    /// One block of such a run.
    bool isRepeated = false;
};

/// Groups by name scope, then by topology where many siblings remain, then finds repeats and cuts what is still long.
std::vector<Part> groupCards(const std::vector<GroupedCard>& cards, Structures& structures);

} // namespace qs
