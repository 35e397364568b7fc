#pragma once

#include "core/workspace/Workspace.h"

#include <QWidget>

namespace qs {

/// Runs the float and the quantized model on a device, and shows where the time went.
/// Nodes go in and out by their names in the opened file. No device is contacted until the user asks.
class ProfilePane : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePane(QWidget* parent = nullptr);
    ~ProfilePane() override;

    /// Gives the opened model, the inputs and the target. Another model cancels a run in progress.
    void setWorkspace(const Workspace& workspace);
    /// Makes the quantized model of the current recipe; empty while there is none.
    void setQuantized(ModelMaker maker);
    /// The recipe that was profiled last becomes the earlier one, to compare with.
    void noteRecipeChanged();

    /// The runs that the project keeps, oldest first. Setting them does not emit runsChanged.
    void setRuns(std::vector<ProfileRunPtr> runs);
    const std::vector<ProfileRunPtr>& runs() const;
    /// Null when there is none.
    ProfileRunPtr currentRun() const;

    /// Does not emit nodesSelected.
    void setSelectedNodes(const std::vector<std::string>& nodes);

    /// What the Run button does.
    void start();
    /// Reads a profile that ONNX Runtime wrote for the opened model, or a saved run.
    void importFile(const Path& file);

signals:
    /// The user added, renamed or removed a run.
    void runsChanged();
    void nodesSelected(const std::vector<std::string>& nodes);
    /// Milliseconds by node for the run on show; empty when there is none. Nodes inside a partition have no figure.
    void heatChanged(const std::unordered_map<std::string, double>& milliseconds);
    /// A run has just been measured or imported: the moment to colour the graph by time.
    void measured();

private:
    struct Parts;

    void showCurrentRun();

    std::unique_ptr<Parts> m_parts;
};

} // namespace qs
