#include "core/base/Language.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTranslator>

namespace qs {
namespace {

/// Source strings are English already; only a count's "(s)" is left to resolve.
class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int count) const override
    {
        if (count < 0)
            return {};
        return QString::fromUtf8(source).replace("(s)", count == 1 ? "" : "s").replace("(es)", count == 1 ? "" : "es");
    }
};

} // namespace

void useLanguage(const QLocale& locale)
{
    static QPointer<QTranslator> english;
    delete english;
    english = new EnglishPlurals(QCoreApplication::instance());
    QCoreApplication::installTranslator(english);
    auto* translation = new QTranslator(english);
    if (translation->load(locale, "quantscope", "_", ":/translations"))
        QCoreApplication::installTranslator(translation);
}

} // namespace qs
