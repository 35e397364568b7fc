#include "views/samples/SampleCanvas.h"

#include "views/common/Job.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QEvent>
#include <QPainter>

namespace qs {

SampleCanvas::SampleCanvas(QWidget* parent) : QWidget(parent), m_drawing(new Job(this))
{
    setAccessibleName(tr("Float and quantized on the sample"));
    setContentsMargins(spacing::wide, spacing::tight, spacing::tight, spacing::normal - 2);
    connect(&Theme::instance(), &Theme::changed, this, &SampleCanvas::redraw);
}

void SampleCanvas::setSample(std::shared_ptr<const ShownSample> sample)
{
    m_sample = std::move(sample);
    setAccessibleDescription(m_sample ? m_sample->view.summary : QString());
    redraw();
}

void SampleCanvas::setShowsLabels(bool showsLabels)
{
    m_showsLabels = showsLabels;
    redraw();
}

bool SampleCanvas::event(QEvent* event)
{
    if (const QEvent::Type type = event->type();
        type == QEvent::Resize || type == QEvent::Show || type == QEvent::DevicePixelRatioChange)
        redraw();
    else if (type == QEvent::MouseButtonDblClick)
        emit doubleClicked();
    return QWidget::event(event);
}

void SampleCanvas::redraw()
{
    if (!m_sample || !isVisible()) {
        m_drawing->abandon();
        m_picture = {};
        return update();
    }
    const SampleStyle style{contentsRect().size(), devicePixelRatioF(), Theme::shade(), Theme::numberFont(font()),
                            m_showsLabels};
    m_drawing->start(
        {}, [sample = m_sample, style](const Task&) { return drawComparison(*sample, style); },
        [this](QImage picture) {
            m_picture = std::move(picture);
            update();
        });
}

void SampleCanvas::paintEvent(QPaintEvent*)
{
    QPainter(this).drawImage(contentsRect().topLeft(), m_picture);
}

} // namespace qs
