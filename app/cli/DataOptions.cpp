#include "app/cli/DataOptions.h"

#include "core/run/detect/Head.h"

namespace qs::cli {
namespace {

/// A decimal, or a fraction such as 1/255.
double parseNumber(const QString& text)
{
    const QStringList parts = text.split('/');
    bool hasTop = false;
    bool hasBottom = true;
    const double value = parts[0].toDouble(&hasTop) / (parts.size() > 1 ? parts[1].toDouble(&hasBottom) : 1);
    if (!hasTop || !hasBottom || parts.size() > 2)
        throw Error(Tr::tr("“%1” is not a number.").arg(text));
    return value;
}

std::array<double, 3> parseTriple(QString text)
{
    const QStringList parts = text.replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    if (parts.size() != 1 && parts.size() != 3)
        throw Error(Tr::tr("One number is needed, or three with commas between them."));
    return {parseNumber(parts.front()), parseNumber(parts[parts.size() / 2]), parseNumber(parts.back())};
}

QSize parseSize(const QString& text)
{
    const QStringList parts = text.toLower().split('x');
    const QSize size(parts.front().toInt(), parts.back().toInt());
    if (parts.size() > 2 || size.isEmpty())
        throw Error(Tr::tr("“%1” is not a size such as 224 or 640x480.").arg(text));
    return size;
}

struct ImageOption {
    QCommandLineOption option;
    void (*apply)(ImageSettings&, const QString&);
};

/// The preset comes first, so that the others refine it.
std::vector<ImageOption> imageOptions()
{
    return {
        {{"preset",
          Tr::tr("Image preprocessing to start from: unit (RGB, 0 to 1; the default), imagenet, caffe, signed, raw, "
                 "yolo or yolox. This and the next options take INPUT=VALUE to set one input only."),
          "NAME"},
         [](ImageSettings& settings, const QString& text) { settings = settingsOf(parse<Preset>(text)); }},
        {{"size", Tr::tr("Image size, where the model does not fix it."), "WxH"},
         [](ImageSettings& settings, const QString& text) { settings.size = parseSize(text); }},
        {{"resize", Tr::tr("How images get that size: crop, stretch, letterbox or letterbox-top-left."), "MODE"},
         [](ImageSettings& settings, const QString& text) { settings.resize = parse<Resize>(text); }},
        {{"crop-fraction", Tr::tr("How much of the centre a crop keeps, such as 224/256."), "F"},
         [](ImageSettings& settings, const QString& text) { settings.cropFraction = parseNumber(text); }},
        {{"channels", Tr::tr("Channel order: rgb or bgr."), "ORDER"},
         [](ImageSettings& settings, const QString& text) { settings.channels = parse<ChannelOrder>(text); }},
        {{"layout", Tr::tr("nchw or nhwc, where the input's shape does not tell."), "LAYOUT"},
         [](ImageSettings& settings, const QString& text) { settings.layout = parse<ImageLayout>(text); }},
        {{"scale", Tr::tr("Multiplies pixels of 0 to 255. The default is 1/255."), "S"},
         [](ImageSettings& settings, const QString& text) { settings.scale = parseNumber(text); }},
        {{"mean", Tr::tr("Subtracted after the scale, in the order of the channels."), "A,B,C"},
         [](ImageSettings& settings, const QString& text) { settings.mean = parseTriple(text); }},
        {{"std", Tr::tr("Divides after the mean, in the order of the channels."), "A,B,C"},
         [](ImageSettings& settings, const QString& text) { settings.deviation = parseTriple(text); }},
    };
}

void apply(const ImageOption& option, const QString& value, ImageSettings& settings)
{
    try {
        option.apply(settings, value);
        settings.validate();
    } catch (const Error& error) {
        Arguments::fail(option.option.names().front(), error.message());
    }
}

void readSequenceOptions(const Arguments& arguments, Preprocessing& settings)
{
    const auto takePath = [&](const char* option, Path& path) {
        path = arguments.has(option) ? std::filesystem::absolute(arguments.path(option)) : path;
    };
    takePath("tokenizer", settings.text.tokenizer);
    takePath("encoder", settings.sound.encoder);
    if (arguments.has("sequence-length"))
        settings.text.length = arguments.integer("sequence-length", 1, TextSettings::maxLength);
    if (arguments.has("text-column"))
        settings.text.textColumn = arguments.text("text-column");
    if (arguments.has("label-column"))
        settings.text.labelColumn = arguments.text("label-column");
    if (arguments.has("sound"))
        settings.sound.form = arguments.choice<SoundForm>("sound");
    if (arguments.has("sample-rate"))
        settings.sound.rate = int(arguments.integer("sample-rate", SoundSettings::leastRate, SoundSettings::maxRate));
    if (arguments.has("frame"))
        settings.sound.frame = arguments.integer("frame", 1, SoundSettings::maxFrame);
    if (arguments.has("frame-context"))
        settings.sound.context = arguments.integer("frame-context", 0, SoundSettings::maxFrame);
    for (const auto& [output, input] : arguments.pairs("state"))
        settings.state[input.toStdString()] = output.toStdString();
    settings.sequences |= arguments.has("sequences");
}

/// `options` with the flags applied. Labels go with their data instead.
ScoringOptions readScoring(const Arguments& arguments, ScoringOptions options)
{
    if (arguments.has("task"))
        options.task = arguments.choice<TaskKind>("task");
    const auto readHead = [](const QString& head) {
        Head::load(head);
        return isHeadFile(head) ? pathText(std::filesystem::absolute(toPath(head))) : head;
    };
    options.head = arguments.parsed("head", readHead).value_or(options.head);
    if (arguments.has("score-output"))
        options.outputs = arguments.texts("score-output") | std::views::transform(&QString::toStdString) |
                          std::ranges::to<std::vector>();
    if (arguments.has("class-names"))
        options.classNames = std::filesystem::absolute(arguments.path("class-names"));
    if (arguments.has("class-map"))
        options.classMap = std::filesystem::absolute(arguments.path("class-map"));
    if (arguments.has("metric-command")) {
        options.command = arguments.text("metric-command");
        options.isCommandConfirmed = true;
    }
    return options;
}

} // namespace

QList<QCommandLineOption> dataOptions()
{
    QList<QCommandLineOption> options{
        {"data", Tr::tr("A folder of samples, or one file: images, text, sound, .npy, .npz or test_data_set folders."),
         "PATH"},
        {"samples", Tr::tr("Use at most this many samples, spread evenly over the data."), "N"},
        {"tokenizer", Tr::tr("For text. The default is tokenizer.json beside the model."), "FILE"},
        {"sequence-length", Tr::tr("The most tokens of a sample. The default is 128."), "N"},
        {"text-column", Tr::tr("The column of a table, or the member of a JSON line, that holds the text."), "NAME"},
        {"label-column", Tr::tr("The one that holds the class."), "NAME"},
        {"sound", Tr::tr("What the model takes: waveform, standardized, frames or log-mel. The default is a guess."),
         "FORM"},
        {"sample-rate", Tr::tr("Sound is resampled to this rate. The default is 16000."), "HZ"},
        {"frame", Tr::tr("The new values of sound in each step."), "N"},
        {"frame-context", Tr::tr("How many earlier values come before each frame."), "N"},
        {"encoder",
         Tr::tr("The encoder that hears for a decoder of speech. The default is encoder_model.onnx beside it."),
         "FILE"},
        {"state", Tr::tr("An output that feeds an input in the next step. Usual names are guessed. May be repeated."),
         "OUTPUT=INPUT"},
        {"sequences", Tr::tr("Each sample's arrays have a leading axis of steps, and the state starts at zero.")}};
    for (const ImageOption& image : imageOptions())
        options << image.option;
    return options;
}

QList<QCommandLineOption> scoringOptions()
{
    return {
        {"labels",
         Tr::tr("A table of file names and classes, COCO JSON, a folder of YOLO text files, or a folder of masks. The "
                "default is labels.csv in the data folder, or a subfolder for each class. Without any, float's own "
                "answers are the labels."),
         "PATH"},
        {"task",
         Tr::tr(
             "How the model is scored: classify, detect, segment, embed, language or signal. The default is a guess."),
         "TASK"},
        {"head",
         Tr::tr("How a detector's outputs become boxes: a built-in head such as yolov8, or a head file. The default is "
                "a guess."),
         "NAME"},
        {"score-output", Tr::tr("An output that counts. It may be repeated; the default is all of them."), "NAME"},
        {"class-names", Tr::tr("The model's classes, one on each line."), "FILE"},
        {"class-map", Tr::tr("A table from the classes of the labels to those of the model."), "FILE"},
        {"metric-command",
         Tr::tr("Your own metric. The command gets a folder with a .npz file of outputs for each sample, and prints a "
                "number, of which more is better."),
         "COMMAND"}};
}

Preprocessing readPreprocessing(const Arguments& arguments, const Preprocessing& base)
{
    Preprocessing result = base;
    readSequenceOptions(arguments, result);
    const auto options = imageOptions();
    for (const ImageOption& option : options)
        for (const QString& value : arguments.texts(option.option.names().front()))
            if (!value.contains('=')) {
                apply(option, value, result.images);
                for (auto& entry : result.inputs)
                    apply(option, value, entry.second);
            }
    for (const ImageOption& option : options)
        for (const QString& value : arguments.texts(option.option.names().front()))
            if (value.contains('=')) {
                const std::string input = value.section('=', 0, -2).toStdString();
                apply(option, value.section('=', -1), result.inputs.try_emplace(input, result.images).first->second);
            }
    return result;
}

std::map<std::string, std::int64_t> readDimensions(const Arguments& arguments)
{
    std::map<std::string, std::int64_t> sizes;
    for (const auto& [name, text] : arguments.pairs("dim")) {
        bool isNumber = false;
        sizes[name.toStdString()] = text.toInt(&isNumber);
        if (!isNumber || text.toInt() < 1)
            Arguments::fail("dim", Tr::tr("“%1” is not a size.").arg(text));
    }
    return sizes;
}

QCommandLineOption evaluationOption()
{
    return {"eval-data", Tr::tr("Samples to judge the result on, kept out of calibration. --labels are then theirs."),
            "PATH"};
}

QCommandLineOption holdOutOption()
{
    return {"hold-out",
            Tr::tr("Without --eval-data, whether every fourth sample judges instead of calibrating: auto (from 32 "
                   "samples on; the default), always or never."),
            "WHEN"};
}

void applyDataOptions(const Arguments& arguments, Workspace& workspace)
{
    const auto sourceOf = [&](const QString& option, std::optional<DataSource> source, const Preprocessing& base) {
        if (arguments.has(option))
            source = DataSource{.path = arguments.path(option), .preprocessing = base};
        if (source)
            source->preprocessing = readPreprocessing(arguments, source->preprocessing);
        return source;
    };
    const Project& project = workspace.project();
    const Preprocessing base = project.data ? project.data->preprocessing : Preprocessing();
    std::optional<DataSource> data = sourceOf("data", project.data, base);
    std::optional<DataSource> evaluation = sourceOf("eval-data", project.evaluationData, base);
    if (auto& limited = data ? data : evaluation; limited && arguments.has("samples"))
        limited->limit = arguments.integer("samples", 1, INT32_MAX);
    if (arguments.has("labels")) {
        if (!data && !evaluation)
            Arguments::fail("labels", Tr::tr("it needs --data."));
        (evaluation ? evaluation : data)->labels = arguments.path("labels");
    }

    // Naming data asks for calibration on it, even where a project has statistics.
    if (arguments.has("data"))
        workspace.setStatistics({});
    workspace.setScoring(readScoring(arguments, project.scoring));
    workspace.setData(std::move(data));
    workspace.setEvaluationData(std::move(evaluation));
    if (const auto holdOut = arguments.choice<HoldOut>("hold-out"))
        workspace.setHoldOut(*holdOut);
}

} // namespace qs::cli
