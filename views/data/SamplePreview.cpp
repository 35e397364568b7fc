#include "views/data/SamplePreview.h"

#include "core/present/samples/SamplePicture.h"
#include "core/run/calibrate/Statistics.h"
#include "core/run/data/Images.h"
#include "views/common/Job.h"
#include "views/common/ValueTexts.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace qs {
namespace {

constexpr int pictureSide = 320;
constexpr std::size_t mostInputsShown = 4;

QStringList channelLines(const Tensor& tensor, const ImageInput& input, ChannelOrder order)
{
    const QStringList names{Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue")};
    const auto channels = ChannelStatistics::of(tensor, input.layout() == ImageLayout::Nchw ? -3 : -1);
    QStringList lines;
    for (std::size_t channel = 0; channel < channels.size(); ++channel)
        lines << Tr::tr("%1: %2, mean %3")
                     .arg(channels.size() == 1 ? Tr::tr("Grey")
                                               : names[order == ChannelOrder::Rgb ? channel : 2 - channel],
                          formatInterval(channels.ranges[channel]), formatValue(channels.mean(channel)));
    return lines;
}

/// Small pictures are enlarged without smoothing, to show how little the model gets.
QPixmap sideBySide(const std::vector<QImage>& pictures, double pixelRatio)
{
    QPixmap sheet(QSize(pictureSide, pictureSide) * pixelRatio);
    sheet.setDevicePixelRatio(pixelRatio);
    sheet.fill(Theme::colors().subtle);
    QPainter painter(&sheet);
    const double width = double(pictureSide + spacing::tight) / double(std::max<std::size_t>(pictures.size(), 1));
    double left = 0;
    for (const QImage& picture : pictures) {
        const QRectF cell(left, 0, width - spacing::tight, pictureSide);
        QRectF target({}, QSizeF(picture.size()).scaled(cell.size(), Qt::KeepAspectRatio));
        target.moveCenter(cell.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 2 * picture.width());
        painter.drawImage(target, picture);
        left += width;
    }
    if (pictures.empty())
        iconOf(Icon::Matrix, Tint::Muted)
            .paint(&painter, QRect(0, 0, pictureSide, pictureSide).adjusted(136, 136, -136, -136));
    return sheet;
}

QString answerText(const SampleView& view)
{
    QStringList lines;
    if (view.task == TaskKind::Detect)
        lines << Tr::tr("The model finds %Ln object(s).", nullptr, int(view.reference.objects.size()));
    if (view.task == TaskKind::Detect && view.truth)
        lines.back() += ' ' + Tr::tr("The labels have %L1.").arg(view.truth->objects.size());
    if (const auto& mask = view.reference.mask)
        lines << Tr::tr("The model finds: %1")
                     .arg((mask->names | std::views::values | std::views::take(8) | std::ranges::to<QStringList>())
                              .join(", "));
    for (const RankedClass& ranked : view.reference.classes | std::views::take(1))
        lines << Tr::tr("The model says: %1 (%2)").arg(ranked.name, formatShare(ranked.probability));
    if (view.truth && !view.truth->classes.empty())
        lines << Tr::tr("Label: %1").arg(view.truth->classes.front().name);
    return lines.join('\n');
}

bool hasAnswersToShow(const std::optional<Scoring>& scoring)
{
    using enum TaskKind;
    return scoring && std::ranges::contains(std::array{Classify, Detect, Segment}, scoring->kind());
}

} // namespace

struct SamplePreview::Shown {
    std::vector<QImage> pictures;
    /// In the place of the pictures: the first of them with float's boxes or mask, or the tokens or sound.
    QImage marked;
    QString answer;
    QStringList facts;
};

SamplePreview::SamplePreview(ModelPtr model, QWidget* parent)
    : QWidget(parent), m_model(std::move(model)), m_job(new Job(this)), m_picture(new QLabel), m_name(new ElidedLabel),
      m_answer(makeParagraph({})), m_facts(makeParagraph({}, TextStyle::Muted)),
      m_previous(makeToolButton(Icon::Back, tr("Previous sample"))),
      m_next(makeToolButton(Icon::Forward, tr("Next sample")))
{
    setFixedWidth(pictureSide);
    m_picture->setFixedSize(pictureSide, pictureSide);
    m_picture->setAccessibleName(tr("The sample as the model sees it"));
    m_name->setAlignment(Qt::AlignCenter);
    m_answer->setObjectName("floatAnswer");
    m_facts->setObjectName("sampleFacts");
    m_facts->setAlignment(Qt::AlignTop);
    auto* stepper = new QHBoxLayout;
    stepper->addWidget(m_previous);
    stepper->addWidget(m_name, 1);
    stepper->addWidget(m_next);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeLabel(tr("As the model sees it"), TextStyle::Section));
    column->addWidget(m_picture);
    column->addLayout(stepper);
    column->addWidget(m_answer);
    column->addWidget(m_facts, 1);

    connect(m_previous, &QToolButton::clicked, this, [this] { showSample(m_index - 1); });
    connect(m_next, &QToolButton::clicked, this, [this] { showSample(m_index + 1); });
    connect(m_job, &Job::failed, this, [this](const QString& message) { present({.facts = {message}}); });
    showSample(0);
}

void SamplePreview::setData(Dataset data, Preprocessing preprocessing, std::optional<Scoring> scoring)
{
    m_data = std::move(data);
    m_preprocessing = std::move(preprocessing);
    m_scoring = std::move(scoring);
    m_viewer = {};
    showSample(m_index < m_data.size() ? m_index : 0);
}

void SamplePreview::showSample(std::size_t index)
{
    m_index = index;
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < m_data.size());
    if (m_data.empty()) {
        m_job->cancel();
        m_name->clear();
        Shown expected;
        for (const std::string& input : m_model->graph.inputs | std::views::take(mostInputsShown))
            if (const auto type = m_model->graph.types.find(input); type != m_model->graph.types.end())
                expected.facts << QStringLiteral("%1: %2").arg(qstr(input), type->second.text());
        present(expected);
        return;
    }
    m_name->setText(pathText(m_data.name(index)));
    const SampleStyle style{{pictureSide, pictureSide}, devicePixelRatioF(), Theme::shade(), font()};
    const auto read = [model = m_model, samples = m_data, preprocessing = m_preprocessing, scoring = m_scoring,
                       viewer = m_viewer, index, style](const Task& task) {
        Shown shown;
        const Sample whole = samples.read(index);
        const Feed& sample = whole.steps.front();
        shown.marked = drawSequence(whole, style);
        if (whole.steps.size() > 1)
            shown.facts << tr("The first of %Ln step(s):", nullptr, int(whole.steps.size()));
        const auto isData = [&](const std::string& input) {
            return !std::ranges::contains(whole.state, input, &StateLink::input);
        };
        for (const std::string& name :
             model->graph.inputs | std::views::filter(isData) | std::views::take(mostInputsShown)) {
            const Tensor& tensor = sample.at(name);
            shown.facts << QStringLiteral("%1: %2").arg(qstr(name),
                                                        ValueType::of(tensor.type(), tensor.shape()).text());
            if (samples.kind() == Dataset::Kind::Images) {
                const ImageInput input(name, model->graph.types.at(name), preprocessing.forInput(name));
                shown.pictures.push_back(input.fitted(readImage(samples.file(index))));
                shown.facts << channelLines(tensor, input, preprocessing.forInput(name).channels);
            } else if (tensor.type() != DataType::String && !whole.passage) {
                shown.facts << formatInterval(tensor.bounds());
            }
        }
        if (!hasAnswersToShow(scoring))
            return shown;
        try {
            const SampleView view =
                viewer.get(task, [&] { return SampleViewer(*model, samples, *scoring); })->view(index, task);
            shown.answer = answerText(view);
            if (const auto framing = whole.framingOrOwn(); framing && view.task != TaskKind::Classify)
                shown.marked = drawFloatAnswer(
                    {view, shown.pictures.empty() ? QImage() : shown.pictures.front(), framing->region}, style);
        } catch (const Error& error) {
            shown.answer = error.message();
        }
        return shown;
    };
    m_job->start({}, read, [this](const Shown& shown) { present(shown); });
}

void SamplePreview::present(const Shown& shown)
{
    m_picture->setPixmap(shown.marked.isNull() ? sideBySide(shown.pictures, devicePixelRatioF())
                                               : QPixmap::fromImage(shown.marked));
    m_answer->setText(shown.answer);
    m_answer->setVisible(!shown.answer.isEmpty());
    m_facts->setText(shown.facts.join('\n'));
}

} // namespace qs
