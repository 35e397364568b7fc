#pragma once

#include "core/targets/profile/ProfileRun.h"

#include <QTreeWidget>

namespace qs {

/// A row that sorts by value, and stands for nodes of the opened file.
class TimeRow : public QTreeWidgetItem {
public:
    explicit TimeRow(const QStringList& texts, std::vector<std::string> nodes = {});

    /// With a bar for its share of `longest`.
    void setTime(int column, std::optional<double> ms, double longest = 0);
    void setNumber(int column, const QString& text, double value);
    const std::vector<std::string>& nodes() const { return m_nodes; }

    QVariant data(int column, int role) const override;
    bool operator<(const QTreeWidgetItem& other) const override;

private:
    std::vector<std::string> m_nodes;
};

/// A table of TimeRows whose first column takes the spare width.
class TimeTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Column {
        QString title;
        /// In characters.
        int width = 10;
        bool isNumber = false;
    };

    TimeTable(const QString& name, const std::vector<Column>& columns, QWidget* parent = nullptr);

    /// Takes the rows over.
    void setRows(const QList<QTreeWidgetItem*>& rows);
    /// Does not emit nodesSelected.
    void selectNodes(const std::vector<std::string>& nodes);
    /// Keeps the rows that hold the text, in themselves or in a child.
    void filter(const QString& text);

signals:
    void nodesSelected(const std::vector<std::string>& nodes);

private:
    std::vector<std::string> selectedNodes() const;

    bool m_isUpdating = false;
};

} // namespace qs
