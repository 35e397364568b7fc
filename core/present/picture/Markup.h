#pragma once

#include "core/present/diff/Change.h"
#include "core/present/outline/Outline.h"
#include "core/present/outline/Precision.h"
#include "core/present/picture/Annotations.h"

#include <array>

namespace qs {

struct Annotations {
    DiagnosisPtr diagnosis;
    PlannedTypesPtr planned;
    Coloring coloring = Coloring::Status;
    /// For Error, Latency and Figures.
    OverlayPtr overlay;
    /// In a comparison, colour means change, whatever `coloring` says.
    std::optional<std::vector<std::pair<ItemId, ChangeKind>>> changes;
};

/// Annotations by item and by flow, summed up for closed groups: all that painting looks up.
struct Markup {
    struct OfItem {
        /// A card's main status unless a folded node fares worse; a group's worst.
        std::optional<Status> status;
        /// Cards that have that status.
        int statusCount = 0;
        /// Other cards that do work have a better one. Of a card: only its activation runs in float.
        bool isMixed = false;
        /// What a card computes in, and what its weight is planned to be.
        DataType type = DataType::Undefined;
        DataType plannedWeights = DataType::Undefined;
        /// Cards by Precision.
        std::array<int, precisionCount> precisions{};
        std::optional<double> value;
        /// Indices into Diagnosis::regions, or -1.
        int region = -1;
        int partition = -1;
        std::optional<ChangeKind> change;
        bool edited = false;
    };

    struct OfFlow {
        DataType type = DataType::Undefined;
        /// The weightiest crossing on its way from one card to the next.
        const Boundary* boundary = nullptr;
        /// That of this very tensor, for when its card is open.
        const Boundary* ownBoundary = nullptr;
    };

    Markup(OutlinePtr outline, Annotations annotations);

    /// From 0 to 1, where 1 asks for attention.
    double rampPosition(double value) const;
    QString valueText(double value) const;

    OutlinePtr outline;
    /// A coloring that lacks its data is Operator here.
    Annotations annotations;
    /// How values are named, written and combined; without the values themselves.
    std::optional<Overlay> scale;
    /// Over the cards that have a value.
    double least = 0;
    double greatest = 0;
    std::vector<OfItem> items;
    std::vector<OfFlow> flows;
};

using MarkupPtr = std::shared_ptr<const Markup>;

} // namespace qs
