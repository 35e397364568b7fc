#include "core/present/diff/Change.h"

#include <array>

namespace qs {

std::span<const Spelling<ChangeKind>> spellings(ChangeKind)
{
    static constexpr std::array<Spelling<ChangeKind>, 5> words{{{ChangeKind::Renamed, "renamed"},
                                                                {ChangeKind::Retyped, "retyped"},
                                                                {ChangeKind::Changed, "changed"},
                                                                {ChangeKind::Added, "added"},
                                                                {ChangeKind::Removed, "removed"}}};
    return words;
}

QString titleOf(ChangeKind kind)
{
    switch (kind) {
    case ChangeKind::Renamed: return Tr::tr("Renamed");
    case ChangeKind::Retyped: return Tr::tr("Retyped");
    case ChangeKind::Changed: return Tr::tr("Changed");
    case ChangeKind::Added: return Tr::tr("Added");
    case ChangeKind::Removed: break;
    }
    return Tr::tr("Removed");
}

} // namespace qs
