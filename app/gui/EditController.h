#pragma once

#include "app/gui/Controller.h"

class QMenu;

namespace qs {

class GraphView;

/// Edits what the model takes and gives. Each request is one undo step.
class EditController : public Controller {
    Q_OBJECT

public:
    EditController(const Context& context, GraphView& graph) : Controller(context), m_graph(graph) {}

    void editPorts();
    void addOutputs();
    void splitAtSelection();
    /// The project goes on with the first part, and the second is written to a file.
    void split(const std::vector<std::string>& tensors);
    void addActionsTo(QMenu* menu);

private:
    /// The selected tensor, or what the cards of the selected nodes make.
    std::vector<std::string> selectedTensors() const;
    void apply(const std::vector<ModelEdit>& edits, const Path& rest = {});

    GraphView& m_graph;
};

} // namespace qs
