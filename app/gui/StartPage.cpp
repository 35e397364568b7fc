#include "app/gui/StartPage.h"

#include "app/gui/Autosave.h"
#include "core/workspace/project/Project.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace qs {
namespace {

/// A row that opens something: an icon, a name and a muted line under it.
QPushButton* makeEntry(Icon icon, const QString& name, const QString& detail)
{
    auto* entry = new QPushButton;
    entry->setProperty("entry", true);
    entry->setAccessibleName(name);
    entry->setAccessibleDescription(detail);
    entry->setToolTip(plainToolTip(detail));
    entry->setCursor(Qt::PointingHandCursor);
    auto* picture = new IconLabel(20);
    picture->setIcon(iconOf(icon, Tint::Accent));
    QVBoxLayout* lines = makeColumn(nullptr, 1);
    for (const auto& [text, style] : {std::pair(name, TextStyle::Strong), std::pair(detail, TextStyle::Muted)}) {
        auto* line = new ElidedLabel(style);
        line->setText(text);
        line->setAttribute(Qt::WA_TransparentForMouseEvents);
        lines->addWidget(line);
    }
    QHBoxLayout* row = makeRow(entry, spacing::wide);
    row->setContentsMargins(spacing::wide, spacing::normal - 1, spacing::wide, spacing::normal - 1);
    row->addWidget(picture);
    row->addLayout(lines, 1);
    return entry;
}

QWidget* makeMasthead()
{
    auto* logo = new IconLabel(60);
    logo->setIcon(applicationIcon());
    QVBoxLayout* lines = makeColumn(nullptr, 2);
    lines->addWidget(makeLabel(QStringLiteral("QuantScope"), TextStyle::Display));
    lines->addWidget(makeLabel(
        Tr::tr("See what fuses and what falls back, choose per node, and measure on the device."), TextStyle::Muted));
    auto* masthead = new QWidget;
    QHBoxLayout* row = makeRow(masthead, spacing::section);
    row->addWidget(logo);
    row->addLayout(lines, 1);
    return masthead;
}

QString folderText(const Path& file)
{
    const QString folder = pathText(file.parent_path());
    const QString home = QDir::homePath();
    return (folder + '/').startsWith(home + '/') ? '~' + folder.mid(home.size()) : folder;
}

} // namespace

class DropArea : public QWidget {
public:
    void setActive(bool active)
    {
        m_active = active;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const ThemeColors& colors = Theme::colors();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_active ? colors.accent : colors.strongBorder, 1.5, Qt::DashLine, Qt::RoundCap));
        painter.setBrush(m_active ? colors.selection : colors.window);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);
    }

private:
    bool m_active = false;
};

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), m_recovered(makeColumn(nullptr, spacing::tight)), m_recent(makeColumn(nullptr, 0))
{
    QPushButton* sample = makeEntry(Icon::Sample, tr("Try the sample"), tr("A small image classifier, with its data"));
    connect(sample, &QPushButton::clicked, this, &StartPage::sampleRequested);

    auto* lists = new QWidget;
    lists->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* listColumn = makeColumn(lists, spacing::tight);
    const auto addHeading = [listColumn](const QString& title) {
        QLabel* heading = makeLabel(title, TextStyle::Section);
        heading->setIndent(spacing::wide);
        listColumn->addWidget(heading);
    };
    addHeading(tr("New here?"));
    listColumn->addWidget(sample);
    listColumn->addSpacing(spacing::wide);
    addHeading(tr("Recent"));
    listColumn->addLayout(m_recovered);
    listColumn->addLayout(m_recent);
    listColumn->addStretch(1);

    QHBoxLayout* halves = makeRow(nullptr, 2 * spacing::wide);
    halves->addWidget(makeDropArea(), 1);
    halves->addWidget(lists, 1);

    auto* sheet = new QWidget;
    sheet->setFixedWidth(fontMetrics().horizontalAdvance('0') * 116);
    QVBoxLayout* column = makeColumn(sheet, 2 * spacing::section);
    column->addStretch(2);
    column->addWidget(makeMasthead());
    column->addLayout(halves);
    column->addStretch(3);

    auto* page = new QWidget;
    QHBoxLayout* centred = makeRow(page, 0);
    centred->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    centred->addWidget(sheet);
    makeColumn(this, 0)->addWidget(makeScroller(page));
}

QWidget* StartPage::makeDropArea()
{
    auto* picture = new IconLabel(40);
    picture->setIcon(iconOf(Icon::Graph, Tint::Muted));
    QPushButton* browse = makeButton(tr("Open…"), ButtonStyle::Primary, Icon::Folder);
    connect(browse, &QPushButton::clicked, this, &StartPage::browseRequested);

    m_dropArea = new DropArea;
    m_dropArea->setMinimumHeight(fontMetrics().height() * 19);
    QVBoxLayout* column = makeColumn(m_dropArea, spacing::normal - 2);
    column->addStretch(1);
    column->addWidget(picture, 0, Qt::AlignHCenter);
    column->addSpacing(spacing::tight);
    column->addWidget(makeLabel(tr("Drop an ONNX model here"), TextStyle::Title), 0, Qt::AlignHCenter);
    column->addWidget(makeLabel(tr("Float or already quantized, or a saved project"), TextStyle::Muted), 0,
                      Qt::AlignHCenter);
    column->addSpacing(spacing::wide);
    column->addWidget(browse, 0, Qt::AlignHCenter);
    column->addStretch(1);
    return m_dropArea;
}

void StartPage::setRecentFiles(const std::vector<Path>& files)
{
    constexpr int mostShown = 5;
    clearLayout(m_recent);
    for (const Path& file : files | std::views::take(mostShown)) {
        QPushButton* entry =
            makeEntry(isProjectFile(file) ? Icon::Recipe : Icon::Graph, pathText(file.filename()), folderText(file));
        connect(entry, &QPushButton::clicked, this, [this, file] { emit openRequested(file); });
        m_recent->addWidget(entry);
    }
    if (files.empty()) {
        QLabel* none = makeLabel(tr("Models and projects that you open are listed here."), TextStyle::Muted);
        none->setContentsMargins(spacing::wide, spacing::tight, 0, 0);
        m_recent->addWidget(none);
    }
}

void StartPage::setDropping(bool dropping)
{
    m_dropArea->setActive(dropping);
}

void StartPage::showEvent(QShowEvent*)
{
    setFocus();
    offerRecovery();
}

void StartPage::offerRecovery()
{
    clearLayout(m_recovered);
    for (const Path& project : Autosave::abandoned()) {
        const QString when = QLocale().toString(QFileInfo(pathText(project)).lastModified(), QLocale::ShortFormat);
        QPushButton* entry =
            makeEntry(Icon::Reset, tr("Recover unsaved work on %1").arg(pathText(project.stem())), when);
        QToolButton* discard = makeToolButton(Icon::Remove, tr("Discard This Work"));
        entry->layout()->addWidget(discard);
        connect(entry, &QPushButton::clicked, this, [this, project] { emit recoveryRequested(project); });
        connect(discard, &QToolButton::clicked, this, [this, project] {
            if (confirmDiscarding(
                    this, tr("Discard This Work"),
                    tr("Discard the unsaved work on %1? This is its only copy.").arg(pathText(project.stem()))))
                Autosave::discard(project);
            offerRecovery();
        });
        m_recovered->addWidget(entry);
    }
}

} // namespace qs
