#pragma once

#include "core/workspace/tune/TuneResult.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSpinBox;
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

    /// Without its device, which deviceName() gives.
    TuneGoal goal() const;
    /// Empty for this computer.
    QString deviceName() const;
    void setObjective(Objective objective);
    /// Null for none.
    void setResult(std::shared_ptr<const TuneResult> result);
    void setRunning(bool running);
    /// Marks the point of the curve that this recipe is, if it is one. A curve is stale after any other edit.
    void setRecipe(const Recipe& recipe, bool isStale = false);

signals:
    void tuneRequested();
    void recipeChosen(const qs::Recipe& recipe);
    void nodeSelected(const std::string& node);

private:
    QWidget* makeGoalColumn();
    void showUnit();
    void showDevices();
    void fillCurve();
    void fillRanking();

    std::shared_ptr<const TuneResult> m_result;
    QComboBox* m_measure = nullptr;
    QDoubleSpinBox* m_limit = nullptr;
    QComboBox* m_objective = nullptr;
    QComboBox* m_device = nullptr;
    QSpinBox* m_minutes = nullptr;
    QPushButton* m_start = nullptr;
    IconLabel* m_verdictIcon = nullptr;
    QLabel* m_verdict = nullptr;
    QLabel* m_details = nullptr;
    TradeOffPlot* m_curve;
    QTreeWidget* m_ranking;
    EmptyState* m_empty = nullptr;
};

} // namespace qs
