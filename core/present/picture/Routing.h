#pragma once

#include "core/present/picture/Level.h"
#include "core/present/picture/Scene.h"

/// Places a Level's boxes and wires. The steps are in the order in which they are taken.
namespace qs::layout {

/// Wires should enter a frame in the order in which they arrive. The order within a layer does not depend on widths,
/// so a placement with made-up ones tells it before the frames inside are laid out.
void sketch(Level& level, Dot& dot);
/// Sorts the wires that enter an open vertex, once those before it have their shapes.
void orderEntering(Level& level, int reader);

/// Gives every vertex, lane and port its x, once all vertices have their shapes.
void placeAcross(Level& level, Dot& dot);
/// Gives every vertex its y, and returns the height. A gap grows with how far its wires must swing.
double placeDown(Level& level);
/// For the edge at that position.
Wire wireOf(const Level& level, std::size_t at, const Outline& outline);

} // namespace qs::layout
