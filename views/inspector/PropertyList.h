#pragma once

#include <QWidget>

class QGridLayout;

namespace qs {

/// Rows of a muted name and a value. A value with an action is a link.
class PropertyList : public QWidget {
public:
    struct Property {
        QString name;
        QString value;
        /// A second, muted line.
        QString detail;
        std::function<void()> action;
    };

    explicit PropertyList(QWidget* parent = nullptr);

    /// Long lists are cut, with a row that says by how much.
    void setProperties(const std::vector<Property>& properties);

private:
    QGridLayout* m_grid;
    QStringList m_shown;
};

using Properties = std::vector<PropertyList::Property>;

} // namespace qs
