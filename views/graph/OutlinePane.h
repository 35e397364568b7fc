#pragma once

#include <QWidget>

#include <memory>

namespace qs {

class GraphView;

/// The groups and cards of a GraphView as a tree, under a field that searches names, operators, tensors and statuses.
/// It follows the view and selects through it, so the view's selectionChanged is all there is to connect.
class OutlinePane : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePane(GraphView* view, QWidget* parent = nullptr);
    ~OutlinePane() override;

    /// For the Find command.
    void focusSearch();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace qs
