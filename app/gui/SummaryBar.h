#pragma once

#include "core/workspace/check/Timing.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace qs {

class Document;
class FactsLabel;
class ShareBar;

/// Above the graph: which model the verdicts are about, and what they add up to.
class SummaryBar : public QWidget {
    Q_OBJECT

public:
    explicit SummaryBar(Document& document);

    /// Absent while it has not been measured.
    void setSpeed(const std::optional<Speed>& speed);

private:
    QWidget* makeViewSwitch();
    void refresh();

    Document& m_document;
    QToolButton* m_planned = nullptr;
    QToolButton* m_file = nullptr;
    ShareBar* m_shares;
    QLabel* m_integer;
    QLabel* m_time;
    FactsLabel* m_facts;
    QLabel* m_basis;
};

} // namespace qs
