#pragma once

#include "core/present/outline/Navigation.h"
#include "core/present/picture/Markup.h"

#include <QAbstractItemModel>

namespace qs {

/// An outline as a tree or, once it is given matches, those as a list.
class OutlineModel : public QAbstractItemModel {
public:
    /// The muted text after an entry's title.
    static constexpr int detailRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    /// Keeps the rows if the markup is of the same outline.
    void setMarkup(MarkupPtr markup);
    void setMatches(std::optional<std::vector<Match>> matches);

    Match matchAt(const QModelIndex& index) const;
    /// Invalid for an item that the list does not hold.
    QModelIndex indexOf(ItemId item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return 1; }
    bool hasChildren(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const std::vector<ItemId>& childrenOf(ItemId item) const;
    QIcon iconAt(const Match& match) const;

    MarkupPtr m_markup;
    std::optional<std::vector<Match>> m_matches;
    mutable std::unordered_map<ItemId, std::vector<ItemId>> m_children;
};

} // namespace qs
