#pragma once

#include "core/base/Text.h"

#include <QWidget>

class QLineEdit;

namespace qs {

/// A path to type, or to browse for.
class PathField : public QWidget {
    Q_OBJECT

public:
    PathField(const QString& name, const QString& placeholder, const Path& initial);

    /// Each adds a button, and `title` is its tooltip.
    PathField* offeringFiles(const QString& title, const QString& filter);
    PathField* offeringFolders(const QString& title);

    /// Absolute, or empty.
    Path path() const;
    void setPath(const Path& path);

signals:
    void changed();

private:
    QLineEdit* m_text;
};

} // namespace qs
