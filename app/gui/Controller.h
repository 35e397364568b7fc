#pragma once

#include "app/gui/Document.h"
#include "app/gui/Feedback.h"
#include "views/common/Job.h"

#include <QWidget>

namespace qs {

/// What every controller works with.
struct Context {
    Document& document;
    Feedback& feedback;
    /// The parent of dialogs.
    QWidget* window;
};

/// One step of the workflow. Its jobs end when the model that they work on is replaced.
class Controller : public QObject {
public:
    explicit Controller(const Context& context) : QObject(context.window), m_context(context), m_job(addJob()) {}

protected:
    Document& document() const { return m_context.document; }
    Feedback& feedback() const { return m_context.feedback; }
    QWidget* window() const { return m_context.window; }
    Job& job() const { return *m_job; }

    /// For work that must neither stop that of job() nor be stopped by it.
    Job* addJob()
    {
        auto* added = new Job(this);
        connect(&document(), &Document::modelChanged, added, &Job::cancel);
        return added;
    }

    /// Work for a Job: it edits a copy of the workspace, which it gives back.
    std::function<Workspace(const Task&)> editedCopy(std::function<void(Workspace&, const Task&)> edit) const
    {
        return [workspace = document().workspace(), edit = std::move(edit)](const Task& task) mutable {
            edit(workspace, task);
            return workspace;
        };
    }

    /// Beside the model, with `ending` in the place of its extension.
    Path besideModel(const QString& ending) const
    {
        const Path model = std::filesystem::absolute(document().model()->model()->path());
        return model.parent_path() / toPath(pathText(model.stem()) + ending);
    }

private:
    Context m_context;
    Job* m_job;
};

} // namespace qs
