#pragma once

#include "app/gui/MainWindow.h"
#include "tests/support/Support.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTest>

class QTreeView;

namespace qs {
class GraphView;
}

namespace qs::test {

/// Uses the real window as a user would: with mouse and key events on what is visible.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    void restart();
    Document& document() const { return *window->parts().document; }
    GraphView& graph() const;
    /// The text of the message bar; empty when there is none.
    QString message() const;

    /// Until no job runs and the graph is drawn.
    void settle() const;

    /// The visible widget with that accessible name, object name or text. Throws if there is none.
    template <typename Widget>
    Widget* find(const QString& name, const QWidget* within = nullptr) const
    {
        Widget* found = nullptr;
        const auto look = [&] {
            for (Widget* widget : (within ? within : window.get())->findChildren<Widget*>())
                if (widget->isVisible() && isCalled(*widget, name))
                    found = widget;
            return found != nullptr;
        };
        waitFor(look, qPrintable(name));
        return found;
    }

    void click(const QString& button, const QWidget* within = nullptr) const;
    void clickTab(const QString& title) const;
    void clickNode(const std::string& node) const;
    static void clickRow(QTreeView* table, int row);
    void choose(const QString& box, const QString& option, const QWidget* within = nullptr) const;
    void chooseTarget(const QString& id) const;
    void press(const char* keys) const;
    void runCommand(const QString& typed) const;

    /// Calls `answer` for the next modal dialog that opens.
    void expectDialog(std::function<void(QWidget* dialog)> answer);
    void expectFileDialog(const Path& typed);
    /// Goes on, whatever its verdict is.
    void expectExportDialog();

    void open(const Path& file);
    void openSample();
    /// Without the dialog.
    void setData(const DataSource& data) const;
    void calibrate() const;
    Path exportAs(const Path& name);
    Status statusOf(const std::string& node) const;

    Scratch scratch;
    std::unique_ptr<MainWindow> window;

private:
    static bool isCalled(const QWidget& widget, const QString& name);
    void answerDialog();

    std::unique_ptr<QTimer> m_dialogWatch;
    std::vector<std::function<void(QWidget*)>> m_answers;
};

} // namespace qs::test
