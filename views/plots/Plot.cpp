#include "views/plots/Plot.h"

#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "views/common/FileDialogs.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QPdfWriter>
#include <QSvgGenerator>

#include <qcustomplot.h>

namespace qs {
namespace {

constexpr QSize pictureSize(960, 480);

QString csvCell(const QVariant& cell)
{
    if (cell.typeId() != QMetaType::QString)
        return cell.isNull() ? QString() : QString::number(cell.toDouble(), 'g', 9);
    return csvText(cell.toString());
}

void paintOn(QPaintDevice& device, QCustomPlot& canvas)
{
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    canvas.toPainter(&painter, pictureSize.width(), pictureSize.height());
}

} // namespace

class Plot::Overlay : public QCPLayerable {
public:
    explicit Overlay(Plot* plot) : QCPLayerable(plot->m_canvas, "axes"), m_plot(plot) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}

    void draw(QCPPainter* painter) override
    {
        const QRectF area = parentPlot()->axisRect()->rect();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipRect(area);
        painter->setFont(parentPlot()->xAxis->tickLabelFont());
        m_plot->paintOver(*painter, area);
    }

private:
    Plot* m_plot;
};

Plot::Plot(const QString& accessibleName, QString fileName, QWidget* parent)
    : QWidget(parent), m_canvas(new QCustomPlot(this)), m_fileName(std::move(fileName))
{
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_canvas);

    new Overlay(this);
    m_canvas->setFocusProxy(this);
    m_canvas->setAccessibleName(accessibleName);
    m_canvas->setLocale(QLocale());
    m_canvas->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_canvas->axisRect()->setRangeDrag(Qt::Horizontal);
    m_canvas->axisRect()->setRangeZoom(Qt::Horizontal);
    m_canvas->axisRect()->setMinimumMargins({8, 6, 12, 4});
    connect(m_canvas, &QCustomPlot::mouseDoubleClick, this, &Plot::resetZoom);
    connect(m_canvas, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) { m_pressed = event->position(); });
    connect(m_canvas, &QCustomPlot::mouseRelease, this, [this](QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && (event->position() - m_pressed).manhattanLength() < 4)
            clicked(event->position());
    });
    connect(&Theme::instance(), &Theme::changed, this, &Plot::redraw);
    applyTheme();

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Show All"), this, &Plot::resetZoom);
    addAction(tr("Export Plot…"), this, &Plot::askToExport);
}

void Plot::applyTheme()
{
    const ThemeColors& colors = Theme::colors();
    QFont small = Theme::numberFont(font());
    small.setPointSizeF(small.pointSizeF() * 0.88);
    m_canvas->setBackground(colors.surface);
    for (QCPAxis* axis : {m_canvas->xAxis, m_canvas->yAxis}) {
        const QPen line = axis == m_canvas->xAxis ? QPen(colors.strongBorder) : QPen(Qt::NoPen);
        axis->setBasePen(line);
        axis->setTickPen(line);
        axis->setTickLength(0, 3);
        axis->setSubTicks(false);
        axis->setTickLabelPadding(2);
        axis->setLabelPadding(2);
        axis->setTickLabelFont(small);
        axis->setLabelFont(small);
        axis->setTickLabelColor(colors.mutedText);
        axis->setLabelColor(colors.mutedText);
        axis->grid()->setPen(axis == m_canvas->yAxis ? QPen(translucent(colors.border, 0.7)) : QPen(Qt::NoPen));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_canvas->legend->setFont(small);
    m_canvas->legend->setTextColor(colors.text);
    m_canvas->legend->setBrush(translucent(colors.surface, 0.85));
    m_canvas->legend->setBorderPen(Qt::NoPen);
}

void Plot::redraw()
{
    m_canvas->clearPlottables();
    applyTheme();
    addGraphs();
    repaintCanvas();
}

void Plot::repaintCanvas()
{
    m_canvas->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::resetZoom()
{
    fitAxes();
    redraw();
}

void Plot::useWholeNumbersOnX()
{
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(1);
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    m_canvas->xAxis->setTicker(ticker);
}

QPointF Plot::positionOf(double x, double y) const
{
    return {m_canvas->xAxis->coordToPixel(x), m_canvas->yAxis->coordToPixel(y)};
}

QWidget* Plot::surface() const
{
    return m_canvas;
}

bool Plot::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describe(help->pos())), this,
                           QRect(help->pos(), QSize(1, 1)));
        return true;
    }
    case QEvent::Show:
    case QEvent::DevicePixelRatioChange: m_canvas->setBufferDevicePixelRatio(devicePixelRatioF()); [[fallthrough]];
    case QEvent::FocusIn:
    case QEvent::FocusOut: repaintCanvas(); break;
    default: break;
    }
    return QWidget::event(event);
}

QByteArray Plot::csv() const
{
    QString text;
    for (const QVariantList& row : table()) {
        QStringList cells;
        for (const QVariant& cell : row)
            cells << csvCell(cell);
        text += cells.join(',') + '\n';
    }
    return text.toUtf8();
}

void Plot::exportTo(const Path& path)
{
    const QString suffix = pathText(path.extension()).toLower();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == ".csv") {
        buffer.write(csv());
    } else if (suffix == ".png") {
        m_canvas->toPixmap(pictureSize.width(), pictureSize.height(), 2).save(&buffer, "png");
    } else if (suffix == ".svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(logicalDpiX());
        svg.setViewBox(QRect({}, pictureSize));
        svg.setTitle(accessibleName());
        paintOn(svg, *m_canvas);
    } else if (suffix == ".pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(pictureSize) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, *m_canvas);
    } else {
        throw Error(path, tr("A plot can be saved as .png, .svg, .pdf or .csv."));
    }
    // The canvas has laid itself out for the picture.
    m_canvas->replot();
    writeAtomically(path, buffer.data());
}

void Plot::askToExport()
{
    const auto path = askSaveFile(this, tr("Export Plot"), tr("Picture or table (*.png *.svg *.pdf *.csv)"),
                                  toPath(m_fileName + ".png"));
    try {
        if (path)
            exportTo(*path);
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, tr("Export Plot"), error.message(), QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

QColor translucent(QColor color, double opacity)
{
    color.setAlphaF(float(opacity));
    return color;
}

} // namespace qs
