#pragma once

#include "core/targets/target/Diagnosis.h"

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

private:
    QWidget* makeViewSwitch();
    void refresh();

    Document& m_document;
    QToolButton* m_planned = nullptr;
    QToolButton* m_file = nullptr;
    ShareBar* m_shares;
    QLabel* m_integer;
    FactsLabel* m_facts;
    QLabel* m_basis;
};

} // namespace qs
