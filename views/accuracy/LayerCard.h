#pragma once

#include "core/workspace/project/Remedies.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace qs {

/// Why one layer has its error, with a button for each remedy.
class LayerCard : public QWidget {
    Q_OBJECT

public:
    explicit LayerCard(QWidget* parent = nullptr);

    void setLayer(const TensorComparison& layer, const std::vector<Remedy>& remedies);

signals:
    void remedyChosen(const qs::Recipe& recipe, const QString& title);

private:
    QLabel* m_name;
    QLabel* m_explanation;
    QVBoxLayout* m_buttons;
};

} // namespace qs
