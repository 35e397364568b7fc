#include "core/present/report/Page.h"

#include "core/present/picture/Colors.h"
#include "core/present/report/Sections.h"
#include "core/present/samples/ScoreTexts.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/profile/Latency.h"

namespace qs {
namespace {

/// The graph's colours, so that the page around it matches.
QString colorVariables(Shade shade)
{
    const CanvasColors& colors = canvasColors(shade);
    std::vector<std::pair<std::string_view, QColor>> variables{
        {"background", colors.background}, {"card", colors.card},
        {"line", colors.groupBorder},      {"text", colors.text},
        {"muted", colors.mutedText},       {"accent", colors.accent}};
    for (const auto& [status, name] : spellings(Status()))
        variables.emplace_back(name, colorOf(status, shade));
    QString css;
    for (const auto& [name, color] : variables)
        css += QStringLiteral("--%1:%2;").arg(qstr(name), color.name());
    return css;
}

Html head(const QString& title)
{
    QFile sheet(":/report/page.css");
    std::ignore = sheet.open(QIODevice::ReadOnly);
    const QString style = QStringLiteral(":root{%1}\n@media screen and (prefers-color-scheme:dark){:root{%2}}\n")
                              .arg(colorVariables(Shade::Light), colorVariables(Shade::Dark)) +
                          QString::fromUtf8(sheet.readAll());
    const Html meta = Html::trusted(R"(<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
)");
    return Html::element("head", meta + Html::element("title", title) + Html::element("style", Html::trusted(style)));
}

Html tile(const QString& title, const QString& value, const QString& remark)
{
    return Html::element(
        "div", Html::element("dt", title) +
                   (value.isEmpty() ? Html::element("dd", Tr::tr("Not measured"), {{"class", "unknown"}})
                                    : Html::element("dd", value) + Html::element("dd", remark, {{"class", "note"}})));
}

Html accuracyTile(const std::optional<Comparison>& accuracy)
{
    if (!accuracy || !accuracy->score)
        return tile(Tr::tr("Accuracy"), {}, {});
    const Score& score = *accuracy->score;
    return tile(score.title, scoreFigure(score), scoreRemark(score));
}

Html tiles(const Report& report)
{
    const auto comparing = [&](const QString& title, const std::function<QString(const ReportSide&)>& text) {
        return tile(title, text(report.after),
                    report.before ? Tr::tr("Before: %1").arg(text(*report.before)) : QString());
    };
    const Html share = comparing(Tr::tr("MACs in integers, predicted"), [](const ReportSide& side) {
        return formatShare(side.verdicts.macShare(Status::Integer));
    });
    const Html size =
        comparing(Tr::tr("File size"), [](const ReportSide& side) { return formatBytes(side.fileBytes); });
    const Html latency = comparing(Tr::tr("Median latency"), [](const ReportSide& side) {
        return side.run ? Tr::tr("%1 ms").arg(formatMs(latencyOf(*side.run).median)) : QString();
    });

    return Html::element("dl", accuracyTile(report.accuracy) + latency + size + share, {{"class", "tiles"}});
}

QString subtitle(const Report& report)
{
    const QString target = captionOf(report.subject.workspace.project().target);
    if (report.quantized)
        return Tr::tr("Quantized for %1").arg(target);
    return report.subject.workspace.project().fixes.empty() ? Tr::tr("The model as it is, on %1").arg(target)
                                                            : Tr::tr("The model with its fixes, on %1").arg(target);
}

} // namespace

Html pageOf(const Report& report, const Html& graph)
{
    struct Section {
        QString id;
        QString title;
        Html content;
    };
    const std::vector<Section> sections{{"findings", Tr::tr("Findings"), report::findingsSection(report)},
                                        {"size", Tr::tr("Size"), report::sizeSection(report)},
                                        {"accuracy", Tr::tr("Accuracy"), report::accuracySection(report)},
                                        {"samples", Tr::tr("Worst samples"), report::samplesSection(report)},
                                        {"latency", Tr::tr("Latency"), report::latencySection(report)},
                                        {"recipe", Tr::tr("Recipe"), report::recipeSection(report)},
                                        {"commands", Tr::tr("Reproducing it"), report::commandsSection(report)},
                                        {"graph", Tr::tr("Graph"), graph}};
    Html links;
    Html content = report::checkSection(report) + tiles(report);
    for (const Section& section : sections) {
        if (section.content.empty())
            continue;
        links += Html::element("a", section.title, {{"href", '#' + section.id}});
        content += Html::element("section", Html::element("h2", section.title) + section.content, {{"id", section.id}});
    }

    const QString name = pathText(report.subject.workspace.project().model.filename());
    const QString made =
        QStringLiteral("QuantScope %1 · %2").arg(productVersion(), QDate::currentDate().toString(Qt::ISODate));
    const Html header = Html::element("p", made, {{"class", "note"}}) + Html::element("h1", name) +
                        Html::element("p", subtitle(report)) + Html::element("nav", links);
    const Html body = Html::element("header", header) + Html::element("main", content);
    //: The code of the language that you translate to, as in HTML's lang attribute.
    const QString language = Tr::tr("en");
    return Html::trusted("<!DOCTYPE html>\n") +
           Html::element("html", head(Tr::tr("%1: QuantScope report").arg(name)) + Html::element("body", body),
                         {{"lang", language}}) +
           QStringLiteral("\n");
}

} // namespace qs
