#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// The one public header. A program written against it keeps compiling with later releases, which may add to it.
/// Failures are std::runtime_error, with a message that names the file and the cause.
namespace quantscope {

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

} // namespace quantscope
