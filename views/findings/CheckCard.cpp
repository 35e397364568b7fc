#include "views/findings/CheckCard.h"

#include "views/common/Layouts.h"
#include "views/common/Widgets.h"

#include <QGridLayout>

namespace qs {

QIcon iconOf(const Check& check)
{
    if (check.isClean())
        return iconOf(Icon::Success, Tint::Success);
    return check.isFatal() ? iconOf(Icon::Error, Tint::Error) : iconOf(Icon::Warning, Tint::Warning);
}

CheckCard::CheckCard(const Check& check, QWidget* parent) : QWidget(parent)
{
    auto* icon = new IconLabel(26);
    icon->setIcon(iconOf(check));
    QLabel* verdict = makeLabel(headlineOf(check), TextStyle::Title);
    verdict->setObjectName("verdict");
    QHBoxLayout* heading = makeRow(nullptr, spacing::normal);
    heading->addWidget(icon);
    heading->addWidget(verdict, 1);

    auto* figures = new QGridLayout;
    figures->setHorizontalSpacing(spacing::section);
    figures->setVerticalSpacing(spacing::tight);
    figures->setColumnStretch(1, 1);
    for (const auto& [name, text] : figuresOf(check)) {
        const int row = figures->rowCount();
        figures->addWidget(makeLabel(name, TextStyle::Muted), row, 0, Qt::AlignTop);
        figures->addWidget(makeParagraph(text), row, 1);
    }

    QVBoxLayout* column = makeColumn(this, spacing::normal);
    column->addLayout(heading);
    column->addLayout(figures);
    for (const CheckFinding& finding : check.findings) {
        column->addSpacing(spacing::tight);
        column->addWidget(makeRule());
        column->addWidget(makeParagraph(finding.title, TextStyle::Strong));
        column->addWidget(makeParagraph(finding.cause));
        column->addWidget(makeParagraph(tr("Next: %1").arg(finding.remedy), TextStyle::Muted));
    }
}

} // namespace qs
