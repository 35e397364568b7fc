#pragma once

#include "core/graph/model/Model.h"
#include "core/present/outline/Outline.h"

#include <QWidget>

namespace qs {

/// Two graphs side by side with linked views, over the list of their changes. It compares off the GUI thread.
/// Give it the room of the central area, or a window of its own.
class DiffView : public QWidget {
    Q_OBJECT

public:
    explicit DiffView(QWidget* parent = nullptr);
    ~DiffView() override;

    void setModels(ModelPtr before, const QString& beforeTitle, ModelPtr after, const QString& afterTitle);

signals:
    /// The user pressed the view's Close button.
    void closeRequested();
    /// Those of the two graphs.
    void cutRequested(const qs::OutlinePtr& outline, const std::vector<std::string>& nodes);
    void exported(const QString& message);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace qs
