#pragma once

#include "app/gui/Controller.h"

namespace qs {

class DiffView;

/// Sets the opened model beside another file, or beside its own planned result.
class DiffController : public Controller {
    Q_OBJECT

public:
    explicit DiffController(const Context& context);

    DiffView* view() const { return m_view; }
    void compareWithFile();
    void compareWithPlan();

signals:
    void shownChanged(bool shown);

private:
    void show(const ModelPtr& other, const QString& title);

    DiffView* m_view;
};

} // namespace qs
