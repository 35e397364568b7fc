#pragma once

#include "core/present/picture/Legend.h"
#include "core/present/picture/Scene.h"

#include <unordered_set>

namespace qs {

/// What the reader is pointing at.
struct Emphasis {
    /// Items that have a box.
    std::unordered_set<ItemId> selected;
    FlowId flow = noFlow;
    Hit hovered;
    /// By item. Unless it is empty, all that is not in it fades.
    std::vector<bool> traced;
};

/// Draws the visible part of a scene, with less detail the smaller it gets.
class ScenePainter {
public:
    /// Both must be of one outline.
    ScenePainter(ScenePtr scene, MarkupPtr markup, Shade shade);

    /// The painter is already transformed to scene units, each of which is `zoom` pixels. It paints no background.
    void paint(QPainter& painter, const QRectF& area, double zoom, const Emphasis& emphasis = {});

    /// Only the blocks, for a minimap.
    void paintOverview(QPainter& painter, const QRectF& area, const Emphasis& emphasis) const;

    const Scene& scene() const { return *m_scene; }

private:
    /// A piece of text that was cut to fit, at its place in its box or tag.
    struct Run {
        QString text;
        const QFont* font = nullptr;
        QPointF origin;
        QColor color;
    };

    /// What a box or a tag looks like, worked out when it is first seen.
    struct Face {
        std::vector<Run> runs;
        QString shortTitle;
        std::optional<QColor> tone;
        std::optional<Status> glyph;
        QRectF glyphRect;
        /// Of a tag's text.
        double width = 0;
    };

    class Pass;

    const Face& boxFace(int number);
    const Face& tagFace(int number);
    std::optional<QColor> toneOf(ItemId item) const;
    Markup::OfFlow markOf(FlowId flow) const;
    void addRow(Face& face, const Box& box, const Caption& caption) const;
    double addBadge(Face& face, const Box& box, double room) const;
    double addRun(Face& face, const QString& text, const QFont& font, QPointF origin, double room, const QColor& color,
                  Qt::Alignment alignment = Qt::AlignLeft) const;

    ScenePtr m_scene;
    MarkupPtr m_markup;
    Shade m_shade;
    std::unique_ptr<const SceneFonts> m_fonts;
    std::unordered_map<int, Face> m_boxFaces;
    std::unordered_map<int, Face> m_tagFaces;
};

} // namespace qs
