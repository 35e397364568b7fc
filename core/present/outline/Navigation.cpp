#include "core/present/outline/Navigation.h"

#include <algorithm>

namespace qs {

namespace {

constexpr std::size_t comfortableBoxCount = 220;
constexpr int fewCards = 8;

struct Term {
    enum class Field { Any, Name, Operator, Tensor, Status };

    Field field = Field::Any;
    QString word;

    bool allows(Field other) const { return field == Field::Any || field == other; }
};

std::vector<Term> parseTerms(const QString& query)
{
    static const std::pair<QLatin1StringView, Term::Field> prefixes[] = {
        {QLatin1StringView("name:"), Term::Field::Name},
        {QLatin1StringView("op:"), Term::Field::Operator},
        {QLatin1StringView("tensor:"), Term::Field::Tensor},
        {QLatin1StringView("status:"), Term::Field::Status}};
    std::vector<Term> terms;
    for (const QString& word : query.simplified().split(' ', Qt::SkipEmptyParts)) {
        Term term{.word = word};
        for (const auto& [prefix, field] : prefixes)
            if (word.startsWith(prefix, Qt::CaseInsensitive))
                term = {field, word.mid(prefix.size())};
        terms.push_back(term);
    }
    return terms;
}

bool occursIn(const Term& term, Term::Field field, const QString& text)
{
    return term.allows(field) && text.contains(term.word, Qt::CaseInsensitive);
}

/// The block whose copies an edit should reach: the outermost one of a Repeat, else the outermost that has a twin.
ItemId repeatedBlockAround(const Outline& outline, ItemId item, const std::unordered_multimap<int, ItemId>& blocks)
{
    ItemId repeated = noItem;
    ItemId twinned = noItem;
    for (ItemId at = item; at != noItem; at = outline[at].parent) {
        if (outline[at].isRepeated)
            repeated = at;
        else if (outline[at].kind == Item::Kind::Group && blocks.count(outline[at].structure) > 1)
            twinned = at;
    }
    return repeated != noItem ? repeated : twinned;
}

/// The item in `twin` that is to it what `item` is to `block`; noItem for a folded node that it lacks.
ItemId counterpart(const Outline& outline, ItemId block, ItemId twin, ItemId item)
{
    while (block != item && twin != noItem) {
        const std::vector<ItemId> own = outline.children(block);
        std::vector<ItemId> other = outline.children(twin);
        const auto next = std::ranges::find_if(own, [&](ItemId child) { return outline.holds(child, item); });
        auto place = next - own.begin();
        if (outline[block].kind == Item::Kind::Cluster) {
            const auto alike = [&](ItemId id) { return outline[id].node->op == outline[item].node->op; };
            place = std::count_if(own.begin(), next, alike);
            std::erase_if(other, std::not_fn(alike));
        }
        block = *next;
        twin = place < std::ssize(other) ? other[place] : noItem;
    }
    return twin;
}

} // namespace

Openness Openness::initial(const Outline& outline)
{
    const bool isSmall = std::size_t(outline[rootItem].cards) <= comfortableBoxCount;
    Openness result = uniform(outline, false);
    std::vector<ItemId> queue = outline.children(rootItem);
    for (std::size_t at = 0; at < queue.size(); ++at) {
        const ItemId id = queue[at];
        const Item& item = outline[id];
        const bool isLaterRepeat = !isSmall && outline[item.parent].kind == Item::Kind::Repeat && id != item.parent + 1;
        // Branches lie side by side, which is too wide for a first view.
        const bool isOnlyChild = id == item.parent + 1 && item.end == outline[item.parent].end;
        const bool isLargeBranch = item.kind == Item::Kind::Body && !isOnlyChild && item.cards > fewCards;
        const bool isAside =
            item.node && (item.kind == Item::Kind::Cluster || item.cards * 2 <= outline[rootItem].cards);
        if (!outline.canOpen(id) || isAside || isLaterRepeat || isLargeBranch)
            continue;
        const std::vector<ItemId> children = outline.children(id);
        if (isSmall || queue.size() + children.size() <= comfortableBoxCount) {
            result.open[id] = true;
            queue.insert(queue.end(), children.begin(), children.end());
        }
    }
    return result;
}

Openness Openness::uniform(const Outline& outline, bool open)
{
    Openness result{.open = std::vector<bool>(std::size_t(outline.size()))};
    for (ItemId id = 0; id < outline.size(); ++id)
        result.open[id] = id == rootItem || (open && outline.canOpen(id) && outline[id].kind != Item::Kind::Cluster);
    return result;
}

Openness Openness::overview(const Outline& outline, std::size_t mostBoxes) const
{
    Openness result = *this;
    result.open = uniform(outline, false).open;
    std::size_t boxes = outline.children(rootItem).size();
    for (std::vector<ItemId> level = outline.children(rootItem); !level.empty();) {
        std::erase_if(level, [&](ItemId item) { return !open[item] || !outline.canOpen(item); });
        std::vector<ItemId> inner;
        for (const ItemId item : level)
            inner.append_range(outline.children(item));
        // A frame takes about as much room as a box.
        boxes += inner.size();
        if (boxes > mostBoxes)
            break;
        for (const ItemId item : std::exchange(level, std::move(inner)))
            result.open[item] = true;
    }
    return result;
}

bool Openness::givesWay(const Outline& outline, ItemId item) const
{
    const Item::Kind kind = outline[item].kind;
    if (kind == Item::Kind::Cluster)
        return raw;
    return compact && item != rootItem && open[item] && outline.canOpen(item) &&
           (kind == Item::Kind::Group || kind == Item::Kind::Repeat);
}

bool Openness::reveal(const Outline& outline, ItemId item)
{
    bool changed = false;
    for (ItemId at = outline[item].parent; at != noItem; at = outline[at].parent)
        if (!open[at] && !(raw && outline[at].kind == Item::Kind::Cluster))
            open[at] = changed = true;
    return changed;
}

std::vector<Match> search(const Outline& outline, const QString& query, const Diagnosis* diagnosis, const Task& task)
{
    const std::vector<Term> terms = parseTerms(query);
    std::vector<Match> exact;
    std::vector<Match> others;
    if (terms.empty())
        return exact;
    const auto isExact = [&](const QString& text) {
        return text.compare(terms.size() == 1 ? terms[0].word : query.trimmed(), Qt::CaseInsensitive) == 0;
    };

    std::vector<bool> matched(std::size_t(outline.size()));
    for (ItemId id = 0; id < outline.size(); ++id) {
        task.throwIfStopped();
        const Item& item = outline[id];
        if (item.kind != Item::Kind::Node || item.call != noItem)
            continue;
        const QString name = qstr(item.node->name);
        const QString op = qstr(item.node->op);
        const Verdict* verdict = diagnosis ? diagnosis->verdictOf(item.node->name) : nullptr;
        const QString status = verdict ? wordFor(verdict->status) + ' ' + titleOf(verdict->status) : QString();
        const auto readsConstant = [&](const Term& term) {
            return term.allows(Term::Field::Tensor) && std::ranges::any_of(item.node->inputs, [&](const auto& input) {
                       return occursIn(term, Term::Field::Tensor, qstr(input)) && outline.findFlow(input) == noFlow;
                   });
        };
        matched[id] = std::ranges::all_of(terms, [&](const Term& term) {
            return occursIn(term, Term::Field::Name, name) ||
                   occursIn(term, Term::Field::Name, qstr(item.node->scope)) ||
                   occursIn(term, Term::Field::Operator, qstr(item.motif.value_or(""))) ||
                   occursIn(term, Term::Field::Operator, op) ||
                   (verdict && occursIn(term, Term::Field::Status, status)) || readsConstant(term);
        });
        if (matched[id])
            (isExact(name) || isExact(op) ? exact : others).push_back({.item = id});
    }

    for (FlowId id = 0; id < outline.flowCount(); ++id) {
        const Flow& flow = outline.flow(id);
        const QString name = qstr(flow.name);
        // A tensor that is named after its node would only list that node twice.
        const bool isNews =
            !matched[flow.producer] || (isExact(name) && flow.name != outline[flow.producer].node->name);
        if (isNews && outline[flow.producer].call == noItem &&
            std::ranges::all_of(terms, [&](const Term& term) { return occursIn(term, Term::Field::Tensor, name); }))
            (isExact(name) ? exact : others).push_back({flow.producer, id});
    }
    exact.insert(exact.end(), others.begin(), others.end());
    return exact;
}

std::vector<bool> trace(const Outline& outline, const std::vector<ItemId>& starts, Direction direction)
{
    std::vector<bool> reached(std::size_t(outline.size()));
    std::vector<ItemId> pending;
    std::unordered_set<ItemId> passed;
    const auto reach = [&](ItemId item) {
        const ItemId card = outline.cardOf(item);
        if (reached[card])
            return;
        std::fill(reached.begin() + card, reached.begin() + outline[card].end, true);
        pending.push_back(card);
    };
    std::ranges::for_each(starts, reach);
    while (!pending.empty()) {
        const ItemId id = pending.back();
        pending.pop_back();
        const Item& item = outline[id];
        if (direction == Direction::Upstream)
            for (const FlowId flow : item.inputs)
                reach(outline.flow(flow).producer);
        else
            for (const FlowId flow : item.outputs)
                std::ranges::for_each(outline.flow(flow).readers, reach);

        // Data enters and leaves a body through the node that holds it.
        if (item.kind == (direction == Direction::Upstream ? Item::Kind::Input : Item::Kind::Output) &&
            item.parent != rootItem) {
            const ItemId holder = outline[item.parent].node ? item.parent : outline[item.parent].parent;
            if (passed.insert(holder).second)
                pending.push_back(holder);
        }
    }
    for (ItemId id = outline.size() - 1; id > rootItem; --id)
        if (reached[id])
            reached[outline[id].parent] = true;
    return reached;
}

std::vector<std::string> inAllRepeats(const Outline& outline, const std::vector<std::string>& nodes)
{
    std::unordered_multimap<int, ItemId> blocks;
    for (ItemId id = 1; id < outline.size(); ++id)
        if (outline[id].call == noItem && (outline[id].isRepeated || outline[id].kind == Item::Kind::Group))
            blocks.emplace(outline[id].structure, id);

    std::vector<ItemId> found;
    std::vector<bool> seen(std::size_t(outline.size()));
    for (const std::string& name : nodes) {
        const ItemId item = outline.findSelected(name);
        const ItemId block = item == noItem || seen[item] ? noItem : repeatedBlockAround(outline, item, blocks);
        if (block == noItem)
            continue;
        const auto [first, last] = blocks.equal_range(outline[block].structure);
        for (auto twin = first; twin != last; ++twin)
            if (const ItemId other = counterpart(outline, block, twin->second, item);
                other != noItem && outline[other].node && !seen[other]) {
                seen[other] = true;
                found.push_back(other);
            }
    }

    std::ranges::sort(found);
    std::vector<std::string> names = nodes;
    const std::unordered_set<std::string_view> given(nodes.begin(), nodes.end());
    for (const ItemId item : found)
        if (!given.contains(outline[item].node->name))
            names.push_back(outline[item].node->name);
    return names;
}

} // namespace qs
