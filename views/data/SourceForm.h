#pragma once

#include "core/workspace/project/DataSource.h"

#include <QWidget>

class QSpinBox;

namespace qs {

class PathField;

/// Where some samples and their labels are.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    explicit SourceForm(const DataSource& initial, QWidget* parent = nullptr);

    /// Its path may be empty.
    DataSource source(Preprocessing preprocessing) const;
    void setFolder(const Path& folder);

signals:
    void changed();

private:
    PathField* m_folder;
    PathField* m_labels;
    QSpinBox* m_limit;
};

} // namespace qs
