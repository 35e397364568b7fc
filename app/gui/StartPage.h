#pragma once

#include "core/base/Text.h"

#include <QWidget>

class QVBoxLayout;

namespace qs {

class DropArea;

/// What the window shows while nothing is open: Open, a drop area, the sample, recent files and recovered work.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    void setRecentFiles(const std::vector<Path>& files);
    /// A file is being dragged over the window.
    void setDropping(bool dropping);

signals:
    void browseRequested();
    void sampleRequested();
    void openRequested(const qs::Path& file);
    void recoveryRequested(const qs::Path& project);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDropArea();
    void offerRecovery();

    DropArea* m_dropArea = nullptr;
    QVBoxLayout* m_recovered;
    QVBoxLayout* m_recent;
};

} // namespace qs
