#pragma once

#include "core/workspace/project/Analysis.h"
#include "views/graph/GraphSelection.h"

#include <QWidget>

class QVBoxLayout;

namespace qs {

struct InspectorState {
    /// Null while no model is open.
    ModelLookupPtr model;
    /// Null until the first one is ready. It may be one edit behind `recipe`.
    AnalysisPtr analysis;
    Recipe recipe;
    Target target;
    /// The planned result is shown, so choices can be made.
    bool planning = false;
    GraphSelection selection;
    /// The selected nodes, and those at the same places in all repeats of their blocks.
    std::vector<std::string> repeats;
};

/// A column of sections that shows an InspectorState, and reports what the user asks for.
class InspectorPage : public QWidget {
    Q_OBJECT

public:
    /// It is shown by the next refresh().
    void setState(std::shared_ptr<const InspectorState> state);
    virtual void refresh() = 0;

signals:
    void recipeEdited(const qs::Recipe& recipe, const QString& undoTitle);
    void selectionRequested(const qs::GraphSelection& selection);
    void histogramRequested();
    void planningRequested();
    void failed(const QString& message);

protected:
    InspectorPage();

    const InspectorState& state() const { return *m_state; }
    /// Below the sections added so far.
    void append(QWidget* section);
    /// Actions for links.
    std::function<void()> selectTensor(const std::string& name);
    std::function<void()> selectNodes(std::vector<std::string> names);

private:
    std::shared_ptr<const InspectorState> m_state;
    QVBoxLayout* m_column;
};

} // namespace qs
