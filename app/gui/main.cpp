#include "app/gui/LanguageMenu.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Menus.h"
#include "core/base/LastResort.h"
#include "core/present/picture/PictureFile.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace qs;

    // Qt takes its own options out of argv, and a new start needs them.
    std::vector<char*> allArguments(argv, argv + argc + 1);
    installLastResort(allArguments.data());

    // Without a display Qt aborts before it could show the help or the version.
    const bool onlyPrints = std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument == "--help" || argument == "-h" || argument == "--version" || argument == "-v";
    });
    if (onlyPrints)
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("QuantScope");
    QApplication::setApplicationName("QuantScope");
    QApplication::setApplicationVersion(productVersion());
    restoreLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A workbench for quantizing ONNX models."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption sample("sample", Tr::tr("Open the bundled sample."));
    parser.addOption(sample);
    parser.addPositionalArgument("file", Tr::tr("An ONNX model or a project."), "[file]");
    QStringList words;
    for (const char* argument : std::span(argv, argc))
        words << pathText(argument);
    parser.process(words);
    if (parser.positionalArguments().size() + (parser.isSet(sample) ? 1 : 0) > 1)
        parser.showHelp(2);

    try {
        requireFonts("quantscope");
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    restoreTheme();
    if (const auto failure = failureOfEarlierStart()) {
        std::cerr << failure->what() << '\n';
        QMessageBox box(QMessageBox::Critical, Tr::tr("QuantScope had to stop"), failure->message());
        box.setTextFormat(Qt::PlainText);
        box.setInformativeText(Tr::tr("When you start QuantScope again, it offers to restore unsaved work."));
        box.exec();
        return 2;
    }
    int status = 0;
    {
        MainWindow window;
        if (parser.isSet(sample))
            window.openSample();
        else if (!parser.positionalArguments().isEmpty())
            window.open(toPath(parser.positionalArguments().constFirst()));
        window.show();
        status = QApplication::exec();
    }
    Job::waitForAll();
    return status;
}
