#include "app/gui/WorkflowBar.h"

#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QPainter>

namespace qs {

class StepButton : public QAbstractButton {
public:
    StepButton(const QString& title, Icon icon) : m_icon(icon)
    {
        setText(title);
        setAccessibleName(title);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    WorkflowBar::State state() const { return m_state; }

    void setState(WorkflowBar::State state, const QString& detail)
    {
        m_state = state;
        m_detail = detail;
        setAccessibleDescription(detail);
        update();
    }

    QSize sizeHint() const override
    {
        return {textLeft + std::max(fontMetrics().horizontalAdvance('0') * 17,
                                    fontMetrics().horizontalAdvance(text()) + spacing::wide),
                fontMetrics().height() * 2 + 10};
    }
    QSize minimumSizeHint() const override
    {
        return {textLeft + fontMetrics().horizontalAdvance(text()) + spacing::wide, sizeHint().height()};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const ThemeColors& colors = Theme::colors();
        const bool next = m_state == WorkflowBar::State::Next && isEnabled();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() || (next && underMouse()) ? QPen(colors.accent) : QPen(Qt::NoPen));
        painter.setBrush(next || isDown()              ? colors.selection
                         : underMouse() && isEnabled() ? colors.border
                                                       : QColor(Qt::transparent));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
        paintBadge(painter, next);

        const QRect lines = rect().adjusted(textLeft, 5, -spacing::tight, -5);
        QFont font = this->font();
        font.setWeight(QFont::Medium);
        painter.setFont(font);
        painter.setPen(isEnabled() ? colors.text : colors.disabledText);
        painter.drawText(lines, Qt::AlignTop, text());
        font.setWeight(QFont::Normal);
        font.setPointSizeF(font.pointSizeF() * 0.88);
        painter.setFont(font);
        painter.setPen(isEnabled() ? colors.mutedText : colors.disabledText);
        painter.drawText(lines, Qt::AlignBottom | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(m_detail, Qt::ElideMiddle, lines.width()));
    }

private:
    static constexpr int badgeSize = 26;
    static constexpr int textLeft = badgeSize + 15;

    void paintBadge(QPainter& painter, bool next) const
    {
        const ThemeColors& colors = Theme::colors();
        using enum WorkflowBar::State;
        const bool isJudged = m_state == Done || m_state == Warning || m_state == Failed;
        const QRect badge(7, (height() - badgeSize) / 2, badgeSize, badgeSize);
        QColor wash = m_state == Failed ? colors.error : m_state == Warning ? colors.warning : colors.success;
        wash.setAlphaF(0.16F);
        painter.setPen(next || isJudged ? QPen(Qt::NoPen) : QPen(colors.strongBorder));
        painter.setBrush(next ? Theme::accentFill() : isJudged ? wash : QColor(Qt::transparent));
        painter.drawEllipse(QRectF(badge).adjusted(0.5, 0.5, -0.5, -0.5));
        const QIcon icon = m_state == Done      ? iconOf(Icon::Check, Tint::Success)
                           : m_state == Warning ? iconOf(Icon::Warning, Tint::Warning)
                           : m_state == Failed  ? iconOf(Icon::Close, Tint::Error)
                                                : iconOf(m_icon, next ? Tint::OnAccent : Tint::Muted);
        icon.paint(&painter, badge.adjusted(5, 5, -5, -5), Qt::AlignCenter,
                   isEnabled() ? QIcon::Normal : QIcon::Disabled);
    }

    Icon m_icon;
    WorkflowBar::State m_state = WorkflowBar::State::Waiting;
    QString m_detail;
};

WorkflowBar::WorkflowBar(QWidget* parent) : QWidget(parent)
{
    m_buttons = {new StepButton(tr("Open"), Icon::Folder),         new StepButton(tr("Data"), Icon::Data),
                 new StepButton(tr("Calibrate"), Icon::Calibrate), new StepButton(tr("Tune"), Icon::Tune),
                 new StepButton(tr("Profile"), Icon::Profile),     new StepButton(tr("Export"), Icon::Export)};
    setAccessibleName(tr("Workflow"));
    QHBoxLayout* row = makeRow(this, 2);
    for (StepButton* button : m_buttons) {
        if (button != m_buttons.front()) {
            auto* chevron = new IconLabel(14);
            chevron->setIcon(iconOf(Icon::ChevronRight));
            chevron->setEnabled(false);
            row->addWidget(chevron);
        }
        row->addWidget(button);
    }
}

void WorkflowBar::setAction(WorkflowStep step, QAction* action)
{
    StepButton* button = m_buttons.at(std::size_t(step));
    button->setEnabled(action->isEnabled());
    button->setToolTip(action->toolTip());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &StepButton::clicked, action, &QAction::trigger);
}

WorkflowBar::State WorkflowBar::state(WorkflowStep step) const
{
    return m_buttons.at(std::size_t(step))->state();
}

void WorkflowBar::setState(WorkflowStep step, State state, const QString& detail)
{
    m_buttons.at(std::size_t(step))->setState(state, detail);
}

} // namespace qs
