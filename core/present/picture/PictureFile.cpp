#include "core/present/picture/PictureFile.h"

#include "core/base/Files.h"
#include "core/present/picture/ScenePainter.h"

#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QRawFont>
#include <QSvgGenerator>

#include <cmath>

namespace qs {

namespace {

constexpr double margin = 24;
constexpr double narrowest = 420;
/// What image viewers and PDF readers take.
constexpr double longestPngSide = 32000;
constexpr double mostPngPixels = 100e6;
constexpr double longestPdfSide = 14400;
constexpr double sharpestPng = 2;
constexpr double coarsestPng = 0.25;

QString extensionOf(const Path& path)
{
    return pathText(path.extension()).toLower();
}

/// The legend over the scene.
class Sheet {
public:
    Sheet(const ScenePtr& scene, const MarkupPtr& markup, Shade shade)
        : m_painter(scene, markup, shade), m_shade(shade),
          m_width(std::ceil(std::max(scene->bounds.width(), narrowest))),
          m_legend(*markup, shade, m_width - 2 * margin),
          m_offset(std::round((m_width - scene->bounds.width()) / 2),
                   m_legend.size().isEmpty() ? 0 : m_legend.size().height() + margin / 2)
    {
    }

    QRectF rect() const { return {0, 0, m_width, std::ceil(m_offset.y() + m_painter.scene().bounds.height())}; }

    /// The lowest place between `from` and `to` where a page can end without cutting a card.
    double pageEnd(double from, double to) const
    {
        const Scene& scene = m_painter.scene();
        for (int rise = 0; rise < (to - from) / 2; rise += 4) {
            const double y = to - rise;
            const QRectF line(0, y - m_offset.y(), m_width, 1);
            const auto isFrame = [&](int box) { return scene.boxes[box].open; };
            if (std::ranges::all_of(scene.boxIndex.within(line), isFrame) && scene.tagIndex.within(line).empty())
                return y;
        }
        return to;
    }

    void paint(QPainter& painter, const QRectF& area, double zoom)
    {
        painter.save();
        painter.fillRect(area, canvasColors(m_shade).background);
        painter.translate(margin, margin / 2);
        if (area.top() == 0)
            m_legend.paint(painter);
        painter.translate(m_offset - QPointF(margin, margin / 2));
        m_painter.paint(painter, area.translated(-m_offset), zoom);
        painter.restore();
    }

private:
    ScenePainter m_painter;
    Shade m_shade;
    double m_width;
    Legend m_legend;
    QPointF m_offset;
};

QSize writeSvg(QIODevice& file, Sheet& sheet, const QString& title)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(96);
    svg.setSize(sheet.rect().size().toSize());
    svg.setViewBox(sheet.rect());
    svg.setTitle(title);
    svg.setDescription(Tr::tr("Drawn by QuantScope"));
    QPainter painter(&svg);
    sheet.paint(painter, sheet.rect(), 1);
    return svg.size();
}

QSize writePng(QIODevice& file, Sheet& sheet, const Path& path)
{
    const QSizeF size = sheet.rect().size();
    const double zoom = std::min({sharpestPng, longestPngSide / std::max(size.width(), size.height()),
                                  std::sqrt(mostPngPixels / (size.width() * size.height()))});
    if (zoom < coarsestPng)
        throw Error(path, Tr::tr("The picture is too large for PNG. Close some groups, or write SVG or PDF."));
    QImage image(int(size.width() * zoom), int(size.height() * zoom), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(zoom, zoom);
    sheet.paint(painter, sheet.rect(), zoom);
    painter.end();
    constexpr int quickCompression = 75;
    if (!image.save(&file, "PNG", quickCompression))
        throw Error(path, Tr::tr("The picture could not be written: %1").arg(file.errorString()));
    return image.size();
}

QSize writePdf(QIODevice& file, Sheet& sheet, const QString& title, const Task& task)
{
    const QRectF whole = sheet.rect();
    const double scale = std::min(1.0, longestPdfSide / whole.width());
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setCreator(QStringLiteral("QuantScope"));
    pdf.setResolution(72);
    QPainter painter;
    for (double top = 0; top < whole.height();) {
        task.report(Tr::tr("Drawing"), std::llround(top), std::llround(whole.height()));
        const double farthest = top + std::floor(longestPdfSide / scale);
        const double bottom = farthest >= whole.height() ? whole.height() : sheet.pageEnd(top, farthest);
        const QRectF area(0, top, whole.width(), bottom - top);
        pdf.setPageLayout(
            {QPageSize(area.size() * scale, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        if (top == 0)
            painter.begin(&pdf);
        else
            pdf.newPage();
        painter.setTransform(QTransform::fromScale(scale, scale).translate(0, -top));
        sheet.paint(painter, area, 1);
        top = bottom;
    }
    return (whole.size() * scale).toSize();
}

} // namespace

void requirePictureName(const Path& path)
{
    if (!QStringList{".svg", ".png", ".pdf"}.contains(extensionOf(path)))
        throw Error(path, Tr::tr("A picture's name must end in .svg, .png or .pdf."));
}

void requireFonts(const Path& output)
{
    // Qt lists generic families even then, and its stand-in claims every letter.
    if (QRawFont::fromFont(QFont()).familyName().isEmpty())
        throw Error(output, Tr::tr("no font is installed to draw with. On Debian, install fontconfig-config."));
}

QSize writePicture(const Path& path, const ScenePtr& scene, const MarkupPtr& markup, Shade shade, const Task& task)
{
    requireFonts(path);
    requirePictureName(path);
    const Model& model = scene->outline->model();
    for (const Path& source : model.sourceFiles)
        if (isSameFile(path, source))
            throw Error(path, Tr::tr("The picture would replace a file of the model."));

    task.report(Tr::tr("Drawing"));
    Sheet sheet(scene, markup, shade);
    const QString title = printable(pathText(model.path().filename()));
    const QString extension = extensionOf(path);
    QSize size;
    writeAtomically(path, [&](QIODevice& file) {
        size = extension == ".svg"   ? writeSvg(file, sheet, title)
               : extension == ".png" ? writePng(file, sheet, path)
                                     : writePdf(file, sheet, title, task);
        task.throwIfStopped();
    });
    return size;
}

} // namespace qs
