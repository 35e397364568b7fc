#include "views/graph/OutlineModel.h"

#include "core/present/outline/Caption.h"
#include "core/present/picture/Guide.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QRegularExpression>

namespace qs {

namespace {

/// Exporters end a name with the operator, which the row has said already, or with a number.
QString withoutOperator(QString name, const QString& op)
{
    static const QRegularExpression numbered(R"(/(n\d+|node_\w+)$)");
    if (name == op)
        return {};
    return (name.endsWith('/' + op) || name.endsWith('_' + op) ? name.chopped(op.size() + 1) : name.remove(numbered))
        .simplified();
}

} // namespace

void OutlineModel::setMarkup(MarkupPtr markup)
{
    if (m_markup && markup && m_markup->outline == markup->outline) {
        m_markup = std::move(markup);
        return;
    }
    beginResetModel();
    m_markup = std::move(markup);
    m_matches.reset();
    m_children.clear();
    endResetModel();
}

void OutlineModel::setMatches(std::optional<std::vector<Match>> matches)
{
    if (!matches && !m_matches)
        return;
    beginResetModel();
    m_matches = std::move(matches);
    endResetModel();
}

const std::vector<ItemId>& OutlineModel::childrenOf(ItemId item) const
{
    const auto [entry, isNew] = m_children.try_emplace(item);
    if (isNew)
        entry->second = m_markup->outline->children(item);
    return entry->second;
}

Match OutlineModel::matchAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return {.item = rootItem};
    return m_matches ? (*m_matches)[index.row()] : Match{.item = ItemId(index.internalId())};
}

QModelIndex OutlineModel::indexOf(ItemId item) const
{
    if (!m_markup || item == noItem || item == rootItem)
        return {};
    if (m_matches) {
        const auto found = std::ranges::find_if(*m_matches, [&](const Match& match) {
            return match.flow == noFlow &&
                   (match.item == item || (*m_markup->outline)[match.item].node == (*m_markup->outline)[item].node);
        });
        return found == m_matches->end() ? QModelIndex() : createIndex(int(found - m_matches->begin()), 0);
    }
    const std::vector<ItemId>& siblings = childrenOf((*m_markup->outline)[item].parent);
    return createIndex(int(std::ranges::lower_bound(siblings, item) - siblings.begin()), 0, quintptr(item));
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, m_matches ? 0 : quintptr(childrenOf(matchAt(parent).item)[row]));
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const
{
    return m_matches || !index.isValid() ? QModelIndex() : indexOf((*m_markup->outline)[matchAt(index).item].parent);
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    if (m_matches)
        return parent.isValid() ? 0 : int(m_matches->size());
    return m_markup ? int(childrenOf(matchAt(parent).item).size()) : 0;
}

bool OutlineModel::hasChildren(const QModelIndex& parent) const
{
    return m_matches ? rowCount(parent) > 0 : m_markup && m_markup->outline->canOpen(matchAt(parent).item);
}

QIcon OutlineModel::iconAt(const Match& match) const
{
    const Item& item = (*m_markup->outline)[match.item];
    const std::optional<Status> status = m_markup->items[match.item].status;
    if (match.flow != noFlow)
        return iconOf(Icon::Downstream, Tint::Muted);
    if (item.isTerminal())
        return iconOf(item.kind == Item::Kind::Input ? Icon::Import : Icon::Export, Tint::Muted);
    return status ? Theme::iconOf(*status) : iconOf(item.node ? Icon::Node : Icon::Folder, Tint::Muted);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Outline& outline = *m_markup->outline;
    const Match match = matchAt(index);
    const Item& item = outline[match.item];
    const auto description = [&] { return describe(*m_markup, {.item = match.item, .flow = match.flow}); };
    switch (role) {
    case Qt::DisplayRole:
        return match.flow != noFlow ? Tr::tr("Tensor") : item.node ? qstr(item.node->op) : item.title.simplified();
    case detailRole:
        if (match.flow != noFlow)
            return qstr(outline.flow(match.flow).name).simplified();
        if (item.node)
            return withoutOperator(m_matches ? qstr(item.node->name) : captionOf(outline, match.item).name,
                                   qstr(item.node->op));
        return captionOf(outline, match.item).suffix;
    case Qt::DecorationRole: return iconAt(match);
    case Qt::ToolTipRole: return plainToolTip(description());
    case Qt::AccessibleTextRole: return description();
    default: return {};
    }
}

} // namespace qs
