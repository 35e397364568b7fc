#pragma once

#include "app/gui/Parts.h"

#include <QMainWindow>

class QStackedWidget;

namespace qs {

class StartPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// A model or a project.
    void open(const Path& file);
    void openSample();
    const Parts& parts() const { return m_parts; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeParts();
    void makeTopBar();
    void connectParts();
    void showPage(QWidget* page);
    void updateTitle();

    Parts m_parts;
    QStackedWidget* m_pages;
    StartPage* m_start;
    bool m_mayClose = false;
};

} // namespace qs
