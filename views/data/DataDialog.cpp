#include "views/data/DataDialog.h"

#include "core/graph/model/Ports.h"
#include "core/run/scoring/FloatCheck.h"
#include "views/common/Banner.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/data/EvaluationForm.h"
#include "views/data/PreprocessingForm.h"
#include "views/data/SamplePreview.h"
#include "views/data/ScoringForm.h"
#include "views/data/SequenceForms.h"
#include "views/data/SourceForm.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace qs {
namespace {

QString countText(const Dataset& data)
{
    const int count = int(data.size());
    switch (data.kind()) {
    case Dataset::Kind::Images: return Tr::tr("%n image(s).", nullptr, count);
    case Dataset::Kind::Text: return Tr::tr("%n text(s).", nullptr, count);
    case Dataset::Kind::Sound: return Tr::tr("%n clip(s) of sound.", nullptr, count);
    default: return Tr::tr("%n sample(s), fed as they are.", nullptr, count);
    }
}

Preprocessing preprocessingOf(const Project& project)
{
    return project.data ? project.data->preprocessing : Preprocessing();
}

/// The forms are separate layouts, but should read as one.
void alignLabels(const QWidget& dialog)
{
    std::vector<QWidget*> labels;
    int widest = 0;
    for (const QFormLayout* form : dialog.findChildren<QFormLayout*>())
        for (int row = 0; row < form->rowCount(); ++row)
            if (const QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.push_back(item->widget());
                widest = std::max(widest, item->widget()->sizeHint().width());
            }
    for (QWidget* label : labels)
        label->setMinimumWidth(widest);
}

} // namespace

struct DataDialog::Opened {
    Dataset data;
    std::optional<Scoring> scoring;
    /// The same again, unless there is evaluation data.
    Dataset judging;
    std::optional<Scoring> judgingScoring;
    QStringList warnings;
    /// What keeps the choices from being accepted, though the samples can be shown.
    QString fault;

    static Opened of(const Model& model, const DataSource& source, const std::optional<DataSource>& evaluation,
                     const ScoringOptions& options, const Task& outer)
    {
        Opened opened;
        const Task task{.stop = outer.stop, .onWarning = [&](const QString& text) { opened.warnings << text; }};
        opened.judging = opened.data = source.open(model, task);
        try {
            if (evaluation && evaluation->path.empty())
                throw Error(DataDialog::tr("Choose the folder of the samples that judge."));
            if (evaluation)
                opened.judging = evaluation->open(model, task);
            opened.judgingScoring = opened.scoring = source.scoringOf(options, model, opened.data, task);
            if (evaluation)
                opened.judgingScoring = evaluation->scoringOf(options, model, opened.judging, task);
        } catch (const Error& error) {
            // A model that does not run yet needs its samples all the same, to be fixed.
            if (error.code() == ErrorCode::Runtime)
                opened.warnings << error.message();
            else
                opened.fault = error.message();
        }
        opened.warnings.removeDuplicates();
        return opened;
    }
};

DataDialog::DataDialog(ModelPtr model, const Project& initial, QWidget* parent)
    : QDialog(parent), m_model(std::move(model)), m_opening(new Job(this)), m_trying(new Job(this)),
      m_source(new SourceForm(initial.data.value_or(DataSource()))), m_summary(makeParagraph({}, TextStyle::Muted)),
      m_preprocessing(new PreprocessingForm(m_model->graph.inputs, preprocessingOf(initial))),
      m_text(new TextForm(preprocessingOf(initial).text)),
      m_sound(new SoundSettingsForm(preprocessingOf(initial).sound, TokenPorts::of(m_model->graph).has_value())),
      m_state(new StateForm(m_model->graph, preprocessingOf(initial))),
      m_scoring(new ScoringForm(m_model->graph.outputs, initial.scoring)), m_evaluation(new EvaluationForm(initial)),
      m_preview(new SamplePreview(m_model)), m_banner(new Banner),
      m_accept(makeButton(tr("Use This Data"), ButtonStyle::Primary))
{
    setWindowTitle(tr("Choose Data"));
    m_summary->setObjectName("dataSummary");
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedHeight(3 * m_summary->fontMetrics().lineSpacing());
    auto* settings = new QVBoxLayout;
    settings->addWidget(makeLabel(tr("Samples"), TextStyle::Section));
    settings->addWidget(m_source);
    settings->addWidget(m_summary);
    settings->addWidget(makeTabs(), 1);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(2 * spacing::wide);
    halves->addLayout(settings, 1);
    halves->addWidget(m_preview);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->addButton(makeButton(tr("Cancel")), QDialogButtonBox::RejectRole);
    m_accept->setDefault(true);
    m_banner->setDismissible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::section, spacing::section, spacing::section, spacing::section);
    column->addLayout(halves, 1);
    column->addWidget(m_banner);
    column->addWidget(buttons);
    alignLabels(*this);
    resize(sizeHint().expandedTo({900, 600}));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_source, &SourceForm::changed, this, &DataDialog::reopen);
    connect(m_preprocessing, &PreprocessingForm::changed, this, &DataDialog::reopen);
    connect(m_text, &TextForm::changed, this, &DataDialog::reopen);
    connect(m_sound, &SoundSettingsForm::changed, this, &DataDialog::reopen);
    connect(m_state, &StateForm::changed, this, &DataDialog::reopen);
    connect(m_scoring, &ScoringForm::changed, this, &DataDialog::reopen);
    connect(m_evaluation, &EvaluationForm::changed, this, &DataDialog::reopen);
    connect(m_opening, &Job::failed, this, [this](const QString& message) { showOpened({.fault = message}); });
    connect(m_trying, &Job::failed, this,
            [this](const QString& message) { m_banner->showMessage(Banner::Kind::Warning, message); });
    m_source->findChild<QLineEdit*>()->setFocus();
    reopen();
}

QWidget* DataDialog::makeTabs()
{
    auto* tabs = m_tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Settings"));
    for (const auto& [form, title] : {std::pair<QWidget*, QString>(m_preprocessing, tr("Preprocessing")),
                                      {m_text, tr("Text")},
                                      {m_sound, tr("Sound")},
                                      {m_state, tr("State")},
                                      {m_scoring, tr("Scoring")},
                                      {m_evaluation, tr("Evaluation")}}) {
        auto* page = new QWidget;
        QVBoxLayout* column = makeColumn(page, 0);
        column->addSpacing(spacing::wide);
        column->addWidget(form);
        column->addStretch();
        tabs->addTab(page, title);
    }
    return tabs;
}

void DataDialog::showTabsFor(const Opened& opened)
{
    using enum Dataset::Kind;
    const bool takesTokens = TokenPorts::of(m_model->graph).has_value();
    const auto kind = opened.data.empty() ? std::nullopt : std::optional(opened.data.kind());
    // Samples that do not open may need any of the settings.
    const bool hasFailed = !kind && !opened.fault.isEmpty();
    for (const auto& [form, isShown] :
         {std::pair<QWidget*, bool>(m_preprocessing, kind ? kind == Images : !takesTokens),
          {m_text, takesTokens},
          {m_sound, kind == Sound || hasFailed},
          {m_state, m_model->graph.inputs.size() > 1 || kind == Arrays || hasFailed}})
        m_tabs->setTabVisible(m_tabs->indexOf(form->parentWidget()), isShown);
}

Preprocessing DataDialog::preprocessing() const
{
    Preprocessing all = m_preprocessing->preprocessing();
    all.text = m_text->settings();
    all.sound = m_sound->settings();
    all.state = m_state->state();
    all.sequences = m_state->hasSequences();
    return all;
}

DataSource DataDialog::source() const
{
    Preprocessing chosen = preprocessing();
    if (!m_preprocessing->isEnabled()) {
        chosen.images = {};
        chosen.inputs.clear();
    }
    return m_source->source(chosen);
}

std::optional<DataSource> DataDialog::evaluationSource() const
{
    return m_evaluation->source(source().preprocessing);
}

HoldOut DataDialog::holdOut() const
{
    return m_evaluation->holdOut();
}

ScoringOptions DataDialog::scoring() const
{
    return m_scoring->options();
}

void DataDialog::setFolder(const Path& folder)
{
    m_source->setFolder(folder);
}

bool DataDialog::isAcceptable() const
{
    return m_accept->isEnabled();
}

void DataDialog::reopen()
{
    m_accept->setEnabled(false);
    m_trying->abandon();
    const DataSource chosen = m_source->source(preprocessing());
    if (chosen.path.empty()) {
        m_opening->cancel();
        return showOpened({});
    }
    m_opening->start(
        {},
        [model = m_model, chosen, evaluation = m_evaluation->source(chosen.preprocessing),
         options = scoring()](const Task& task) { return Opened::of(*model, chosen, evaluation, options, task); },
        [this](const Opened& opened) { showOpened(opened); });
}

void DataDialog::showOpened(const Opened& opened)
{
    const Dataset& samples = opened.data;
    m_accept->setEnabled(!samples.empty() && opened.fault.isEmpty());
    m_preprocessing->setEnabled(samples.empty() || samples.kind() == Dataset::Kind::Images);
    showTabsFor(opened);
    m_preview->setData(samples, preprocessing(), opened.scoring);
    m_scoring->showGuesses(opened.judgingScoring);
    const QString scored = opened.judgingScoring ? opened.judgingScoring->description() : QString();
    m_summary->setText(samples.empty() ? tr("A few hundred typical samples are enough.")
                                       : countText(samples) + ' ' + scored);
    m_summary->setToolTip(plainToolTip(scored));
    if (!opened.fault.isEmpty())
        return m_banner->showMessage(Banner::Kind::Error, opened.fault);
    if (opened.warnings.isEmpty())
        m_banner->clear();
    else
        m_banner->showMessage(Banner::Kind::Warning, opened.warnings.join('\n'));
    tryFloatOn(opened);
}

void DataDialog::tryFloatOn(const Opened& opened)
{
    if (!opened.judgingScoring)
        return;
    m_trying->start(
        {},
        [model = m_model, scoring = *opened.judgingScoring, data = opened.judging](const Task& task) {
            return tryFloat(scoring, *model, data, task);
        },
        [this, warnings = opened.warnings](const std::optional<FloatComplaint>& complaint) {
            if (!complaint)
                return;
            const std::optional<Preset> preset = complaint->betterPreset;
            m_banner->showMessage(Banner::Kind::Warning, (QStringList{complaint->text} + warnings).join('\n'),
                                  preset ? tr("Use That Preset") : QString(),
                                  [this, preset] { m_preprocessing->applyPreset(preset.value()); });
        });
}

} // namespace qs
