#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

/// The one public header. A program written against it keeps compiling with later releases, which may add to it.
/// Words in strings, such as a status or a verdict, are those of the command line's JSON. Nothing is printed.
namespace quantscope {

enum class ErrorCode {
    /// An argument, a recipe or a target is wrong, and no other code says more.
    BadInput,
    FileNotFound,
    CannotRead,
    CannotWrite,
    BadModel,
    /// Samples or labels do not suit the model.
    BadData,
    /// The work needs samples, and has none or too few.
    NeedsData,
    /// ONNX Runtime cannot load or run the model.
    Runtime,
    OutOfMemory,
    Cancelled,
};

/// Every failure. The message names the file and the cause.
class Error : public std::runtime_error {
public:
    Error(ErrorCode code, const std::string& message);
    ~Error() override;

    ErrorCode code() const noexcept { return m_code; }

private:
    ErrorCode m_code;
};

/// As `quantscope-cli diagnose --json` spells its fields.
struct Verdict {
    std::string name;
    std::string op;
    std::string status;
    std::string rule;
    std::string reason;
    std::string remedy;
};

struct Diagnosis {
    /// One for each node of the file.
    std::vector<Verdict> nodes;
    /// Of the multiply-accumulates, from 0 to 1.
    double integerShare = 0;
};

/// Predicts what a target, given by its id or its file, does with a model.
Diagnosis diagnose(const std::filesystem::path& model, const std::string& target = "ort-cpu");

/// Row-major. It is converted to the width that the input takes, and may lack a batch axis of 1.
struct Tensor {
    std::vector<std::int64_t> shape;
    std::variant<std::vector<float>, std::vector<std::int64_t>, std::vector<std::uint8_t>> values;
};

struct Sample {
    /// By name, and already preprocessed.
    std::map<std::string, Tensor> inputs;
    /// For a classifier: the right class, from 0.
    std::optional<std::int64_t> label;
};

struct Input {
    std::string name;
    /// Such as "float32".
    std::string type;
    /// -1 for a size that is not fixed.
    std::vector<std::int64_t> shape;
};

/// Follows long work, and stops it. The functions may be called from any thread, and from several at once.
struct Monitor {
    /// `total` is 0 when the amount of work is unknown.
    std::function<void(const std::string& stage, std::int64_t done, std::int64_t total)> onProgress;
    std::function<void(const std::string& message)> onWarning;
    /// A request makes the work throw ErrorCode::Cancelled, and leaves the Workspace as it was.
    std::stop_token stop;
};

/// The task's score of the float and the quantized model, in points from 0 to 100.
struct Score {
    /// Such as "top1".
    std::string name;
    double reference = 0;
    double quantized = 0;
    /// The 95% interval of `reference - quantized`.
    double dropLow = 0;
    double dropHigh = 0;
    /// False when the float model's own answers stand for the labels.
    bool labelled = false;
};

/// The quantized model against its source.
struct Comparison {
    /// "good", "degraded", "broken" or "unmeasured".
    std::string verdict;
    /// Of the worst output, in dB.
    std::optional<double> sqnr;
    std::optional<Score> score;
    /// The source's time over the result's. Absent unless the target is this computer.
    std::optional<double> speedup;
    std::int64_t bytes = 0;
    std::int64_t samples = 0;
    /// The samples were kept out of calibration.
    bool heldOut = false;
    /// What stands against the file, each with its cause and the next step. Empty only if all is well.
    std::vector<std::string> findings;
};

struct Goal {
    enum class Objective { Macs, Size, Latency };

    /// Give one of the two: in dB, or in points of the task's score.
    std::optional<double> minSqnr;
    std::optional<double> maxDrop;
    Objective objective = Objective::Macs;
};

struct Tuning {
    /// True only if the samples prove it.
    bool meetsGoal = false;
    /// The outcome and its evidence, in sentences.
    std::string summary;
    /// The layers that got a wider type.
    std::vector<std::string> widened;
};

/// One model, with all that is chosen for it. Each step computes only what the edits before it have made stale.
/// Use a Workspace from one thread at a time.
class Workspace {
public:
    /// An .onnx model, or a project with its choices and data.
    explicit Workspace(const std::filesystem::path& file, const Monitor& monitor = {});
    Workspace(Workspace&& other) noexcept;
    Workspace& operator=(Workspace&& other) noexcept;
    ~Workspace();

    std::vector<Input> inputs() const;

    /// By its id or its file. The default is "ort-cpu".
    void setTarget(const std::string& target, const std::map<std::string, std::string>& options = {});
    /// The text of a recipe file, whose "format" and "version" may be left out: {"defaults": {"weights": "int4"}}
    void setRecipe(const std::string& json);
    std::string recipe() const;
    /// To calibrate on. From 32 on, every fourth judges instead, unless there are evaluation samples.
    void setSamples(const std::vector<Sample>& samples);
    void setEvaluationSamples(const std::vector<Sample>& samples);

    /// Calibrates and quantizes. The steps below do that themselves if it is due.
    void quantize(const Monitor& monitor = {});
    Comparison compare(const Monitor& monitor = {});
    /// Changes the recipe to the cheapest mix of precisions that it finds within the goal.
    Tuning tune(const Goal& goal, const Monitor& monitor = {});
    /// What the target would do with the quantized model, by the names in the opened file.
    Diagnosis diagnose(const Monitor& monitor = {});
    /// Writes the quantized model, whatever compare() says of it, and returns that.
    Comparison exportModel(const std::filesystem::path& file, const Monitor& monitor = {});

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace quantscope
