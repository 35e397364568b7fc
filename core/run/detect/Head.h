#pragma once

#include "core/base/Json.h"

#include <QRegularExpression>

namespace qs {

/// How a family of detectors writes its boxes, as a head file says. docs/accuracy.md describes the file.
///
/// Each output is read as a table with a row for each candidate box. A head may spread a row over several outputs,
/// and repeat those for each stride.
struct Head {
    enum class Field { Box, Objectness, Classes, Score, Label, Skip };
    /// Whether the fields run along the last axis, or along the first after the batch.
    enum class Layout { FieldsLast, FieldsFirst, Either };
    enum class BoxForm { Corners, CornersYx, CentreSize, CellOffsets, Distances };
    /// Image is a share of the input's side. Auto is that or pixels, going by the values.
    enum class Units { Auto, Pixels, Image, Stride };
    /// Auto is a sigmoid unless the values are probabilities already.
    enum class Activation { None, Auto, Sigmoid, Tanh, Exp, Softmax };
    enum class Background { None, First, Last };

    struct Table {
        /// A skipped column stands once for each.
        std::vector<Field> fields;
        Layout layout = Layout::FieldsLast;
        /// Tells outputs of one shape apart.
        QRegularExpression name;
    };

    QString name;
    QString title;
    /// Guessing tries the lower first.
    std::int64_t order = 0;
    std::vector<Table> tables;

    BoxForm form = BoxForm::Corners;
    /// For CellOffsets, of the size alone.
    Units units = Units::Auto;
    Activation centreActivation = Activation::None;
    Activation sizeActivation = Activation::None;
    /// For Distances: the length of each side's distribution, or 1 for a plain number.
    std::int64_t bins = 1;
    /// Where in its cell a box starts from.
    double cellOffset = 0;
    /// The sets of strides that the family comes with.
    std::vector<std::vector<std::int64_t>> strides;

    Activation scoreActivation = Activation::None;
    Background background = Background::None;
    double objectnessPower = 1;
    double classPower = 1;
    /// The IoU above which the weaker of two boxes of one class goes. Absent if the model leaves no duplicates.
    std::optional<double> suppression;
    /// The score from which a box is shown, and counts as one of float's answers.
    double confident = 0.3;

    bool isOnGrid() const { return form == BoxForm::CellOffsets || form == BoxForm::Distances; }

    /// A built-in head by its name, or a head file by its path.
    static Head load(const QString& source);
    /// In the order of guessing.
    static const std::vector<Head>& builtIn();
};

} // namespace qs
