#pragma once

#include "core/workspace/tune/Tune.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace qs {

class EmptyState;
class IconLabel;
class TradeOffPlot;

/// A goal for accuracy, the trade-off that tuning found for it, and the layers by their sensitivity.
class TunePane : public QWidget {
    Q_OBJECT

public:
    explicit TunePane(QWidget* parent = nullptr);

    TuneGoal goal() const;
    /// Null for none.
    void setResult(std::shared_ptr<const TuneResult> result, const TuneGoal& goal);
    void setRunning(bool running);
    /// Marks the point of the curve that this recipe is, if it is one.
    void setRecipe(const Recipe& recipe);

signals:
    void tuneRequested();
    void recipeChosen(const qs::Recipe& recipe);
    void nodeSelected(const std::string& node);

private:
    QWidget* makeGoalColumn();
    void showUnit();
    void fillCurve(const TuneGoal& goal);
    void fillRanking();

    std::shared_ptr<const TuneResult> m_result;
    QComboBox* m_measure = nullptr;
    QDoubleSpinBox* m_limit = nullptr;
    QPushButton* m_start = nullptr;
    IconLabel* m_verdictIcon = nullptr;
    QLabel* m_verdict = nullptr;
    QLabel* m_details = nullptr;
    TradeOffPlot* m_curve;
    QTreeWidget* m_ranking;
    EmptyState* m_empty = nullptr;
};

} // namespace qs
