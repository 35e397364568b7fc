#include "app/gui/Feedback.h"

#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStatusBar>
#include <QTimer>

namespace qs {

using namespace std::chrono_literals;

Feedback::Feedback(QMainWindow* window)
    : QObject(window), m_window(window), m_banner(new Banner(window->centralWidget())),
      m_status(new ElidedLabel(TextStyle::Muted)), m_historyButton(makeButton({}, ButtonStyle::Flat)),
      m_progressArea(new QWidget), m_stage(new ElidedLabel), m_progress(new QProgressBar),
      m_progressDelay(new QTimer(this))
{
    m_banner->setObjectName("message");
    window->centralWidget()->layout()->addWidget(m_banner);

    QPushButton* cancelButton = makeButton(tr("Cancel"), ButtonStyle::Flat);
    cancelButton->setObjectName("cancelWork");
    m_progress->setFixedWidth(160);
    m_progress->setAccessibleName(tr("Progress"));
    m_stage->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout* progressRow = makeRow(m_progressArea, spacing::normal);
    progressRow->addWidget(m_stage, 1);
    progressRow->addWidget(m_progress);
    progressRow->addWidget(cancelButton);
    m_progressArea->hide();
    // Work that is over at once is not worth a flicker.
    m_progressDelay->setSingleShot(true);
    m_progressDelay->setInterval(150ms);
    connect(m_progressDelay, &QTimer::timeout, m_progressArea, &QWidget::show);
    connect(cancelButton, &QPushButton::clicked, this, &Feedback::cancel);

    m_historyButton->setIcon(iconOf(Icon::Warning, Tint::Warning));
    m_historyButton->setAccessibleName(tr("Warnings and errors"));
    m_historyButton->hide();
    connect(m_historyButton, &QPushButton::clicked, this, &Feedback::showHistory);

    auto* line = new QWidget;
    line->setFixedHeight(window->fontMetrics().height() + 8);
    QHBoxLayout* row = makeRow(line, spacing::wide);
    row->setContentsMargins(spacing::normal, 0, spacing::tight, 0);
    row->addWidget(m_status, 1);
    row->addWidget(m_progressArea, 1);
    row->addWidget(m_historyButton);
    window->statusBar()->setSizeGripEnabled(false);
    window->statusBar()->addPermanentWidget(line, 1);
}

void Feedback::watchJobsOf(const QObject* owner)
{
    for (Job* job : owner->findChildren<Job*>()) {
        connect(job, &Job::runningChanged, this, [this, job] { updateRunning(job); });
        connect(job, &Job::progressed, this, [this, job](const Progress& progress) { showProgress(*job, progress); });
        connect(job, &Job::warned, this, &Feedback::warn);
        connect(job, &Job::failed, this, &Feedback::fail);
    }
}

bool Feedback::isBusy() const
{
    return !m_running.isEmpty();
}

void Feedback::cancel()
{
    if (const QPointer<Job> job = m_running.value(m_running.size() - 1)) {
        m_status->setText(tr("Cancelled: %1").arg(job->title()));
        job->cancel();
    }
}

void Feedback::updateRunning(Job* job)
{
    const Job* shown = m_running.value(m_running.size() - 1);
    m_running.removeIf([job](const QPointer<Job>& other) { return !other || other == job; });
    if (job->isRunning() && !job->title().isEmpty())
        m_running << job;
    if (m_running.isEmpty()) {
        m_progressDelay->stop();
        m_progressArea->hide();
    } else {
        if (m_running.last() != shown || shown == job)
            showProgress(*m_running.last(), {});
        if (!m_progressDelay->isActive())
            m_progressDelay->start();
    }
}

void Feedback::showProgress(const Job& job, const Progress& progress)
{
    if (m_running.isEmpty() || m_running.last() != &job)
        return;
    constexpr int steps = 1000;
    const bool hasOwnStage = !progress.stage.isEmpty() && progress.stage != job.title();
    m_stage->setText(hasOwnStage ? tr("%1: %2").arg(job.title(), progress.stage) : job.title());
    m_progress->setMaximum(progress.total > 0 ? steps : 0);
    m_progress->setValue(progress.total > 0 ? int(steps * double(progress.done) / double(progress.total)) : 0);
}

void Feedback::inform(const QString& text, const QString& button, std::function<void()> action)
{
    showPassing(Banner::Kind::Info, text, button, std::move(action));
}

void Feedback::succeed(const QString& text, const QString& button, std::function<void()> action)
{
    showPassing(Banner::Kind::Success, text, button, std::move(action));
}

void Feedback::showPassing(Banner::Kind kind, const QString& text, const QString& button, std::function<void()> action)
{
    if (!m_banner->isHidden() && m_banner->kind() == Banner::Kind::Warning && button.isEmpty())
        return m_status->setText(text.simplified());
    show(kind, text, button, [this, action = std::move(action)] {
        dismiss();
        action();
    });
}

void Feedback::warn(const QString& text)
{
    record(Banner::Kind::Warning, text);
    const bool another = !m_banner->isHidden() && m_banner->kind() == Banner::Kind::Warning;
    m_warningsOnShow = another ? m_warningsOnShow + 1 : 1;
    if (another)
        show(Banner::Kind::Warning, m_banner->text(), tr("%n More", nullptr, m_warningsOnShow - 1),
             [this] { showHistory(); });
    else
        show(Banner::Kind::Warning, text);
}

void Feedback::fail(const QString& text)
{
    record(Banner::Kind::Error, text);
    m_status->clear();
    show(Banner::Kind::Error, text);
}

void Feedback::dismiss()
{
    m_banner->clear();
    m_status->clear();
}

void Feedback::show(Banner::Kind kind, const QString& text, const QString& button, std::function<void()> action)
{
    constexpr qsizetype longest = 700;
    m_banner->showMessage(kind, text.size() > longest ? text.left(longest) + u'…' : text, button, std::move(action));
}

void Feedback::forget()
{
    dismiss();
    m_history.clear();
    m_historyButton->hide();
}

void Feedback::record(Banner::Kind kind, const QString& text)
{
    constexpr std::size_t mostKept = 200;
    std::erase(m_history, std::pair(kind, text));
    if (m_history.size() == mostKept)
        m_history.erase(m_history.begin());
    m_history.emplace_back(kind, text);
    m_historyButton->setText(tr("%n message(s)", nullptr, int(m_history.size())));
    m_historyButton->show();
}

void Feedback::showHistory()
{
    auto* list = new QWidget;
    QVBoxLayout* lines = makeColumn(list, spacing::normal - 2);
    for (const auto& [kind, text] : m_history | std::views::reverse) {
        auto* line = new Banner(list);
        line->setDismissible(false);
        line->showMessage(kind, text);
        lines->addWidget(line);
    }
    lines->addStretch(1);

    auto* dialog = new QDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Warnings and Errors"));
    dialog->resize(680, 400);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Clear"), QDialogButtonBox::AcceptRole), &QPushButton::clicked, this,
            &Feedback::forget);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(buttons, &QDialogButtonBox::clicked, dialog, &QDialog::close);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(makeScroller(list));
    column->addWidget(buttons);
    dismiss();
    dialog->open();
}

} // namespace qs
