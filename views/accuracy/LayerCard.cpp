#include "views/accuracy/LayerCard.h"

#include "core/run/evaluate/Texts.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace qs {

LayerCard::LayerCard(QWidget* parent)
    : QWidget(parent), m_name(new ElidedLabel(TextStyle::Strong)), m_explanation(makeParagraph({}, TextStyle::Muted)),
      m_buttons(makeColumn(nullptr, spacing::tight))
{
    setObjectName("layerCard");
    m_explanation->setAlignment(Qt::AlignTop);
    QVBoxLayout* column = makeColumn(this, spacing::tight);
    column->setContentsMargins(spacing::wide, spacing::normal - 2, spacing::normal, spacing::normal - 2);
    column->addWidget(m_name);
    column->addWidget(makeScroller(m_explanation), 1);
    column->addLayout(m_buttons);
}

void LayerCard::setLayer(const TensorComparison& layer, const std::vector<Remedy>& remedies)
{
    m_name->setText(layerName(layer));
    m_explanation->setText(layer.cause ? layer.explanation
                                       : tr("It causes %1 of the error at the outputs. Its own SQNR is %2, and "
                                            "nothing about it is unusual.")
                                             .arg(formatShare(layer.blame), formatDecibels(layer.own.sqnr())));
    clearLayout(m_buttons);
    for (const Remedy& remedy : remedies) {
        QPushButton* button = makeButton(remedy.title, ButtonStyle::Normal, Icon::Fix);
        button->setToolTip(plainToolTip(tr("Changes the recipe, as one undo step.")));
        connect(button, &QPushButton::clicked, this,
                [this, remedy] { emit remedyChosen(remedy.recipe, remedy.title); });
        m_buttons->addWidget(button);
    }
}

} // namespace qs
