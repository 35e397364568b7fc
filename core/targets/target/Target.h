#pragma once

#include "core/quantize/recipe/Scheme.h"

#include <memory>
#include <vector>

namespace qs {

struct TargetTable;

struct TargetOption {
    struct Value {
        std::string name;
        QString title;
    };

    std::string key;
    QString title;
    QString description;
    /// What a picker offers. The option "version" also takes any other release number in the target's range.
    std::vector<Value> values;
    std::string defaultValue;
};

/// Option key to value.
using TargetSettings = std::map<std::string, std::string>;

/// A runtime on some hardware, with its options chosen. Cheap to copy, and any thread may read it.
class Target {
public:
    static constexpr std::string_view defaultId = "ort-cpu";

    /// This host's CPU under ONNX Runtime.
    Target();
    /// A built-in id, or the path of a target file. Throws an Error that names a bad file, option or value.
    static Target load(const QString& idOrFile, const TargetSettings& settings = {});
    static std::vector<std::string> builtInIds();
    /// All of them, with default options.
    static std::vector<Target> builtIn();

    const std::string& id() const;
    /// What to pass to load() to get it again: the id, or the file's absolute path.
    QString source() const;
    QString title() const;
    QString description() const;

    const std::vector<TargetOption>& options() const;
    /// Only what was chosen, for a project file.
    const TargetSettings& settings() const;
    /// The chosen value or the default; empty for an unknown key.
    std::string option(const std::string& key) const;
    /// Throws an Error for an unknown key or value.
    Target with(const std::string& key, const std::string& value) const;

    /// The quantizer's defaults, with which its result is clean on this target.
    Scheme scheme() const;

    /// Why an operator, by its float name, would not run quantized here with these settings; absent if it would,
    /// and for Format::Float. With an empty `op`, only what holds for every operator is checked.
    std::optional<QString> objection(std::string_view op, const Settings& settings) const;

    /// The rules with the options applied, for the diagnoser.
    const TargetTable& table() const;

    bool operator==(const Target& other) const;

private:
    struct State;
    explicit Target(std::shared_ptr<const State> state);

    std::shared_ptr<const State> m_state;
};

} // namespace qs
