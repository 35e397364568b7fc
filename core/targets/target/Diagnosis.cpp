#include "core/targets/target/Diagnosis.h"

namespace qs {

std::span<const Spelling<Status>> spellings(Status)
{
    using enum Status;
    static constexpr Spelling<Status> all[]{{Integer, "integer"},   {Float, "float"},    {Fallback, "fallback"},
                                            {Rejected, "rejected"}, {Unsafe, "unsafe"},  {HostIo, "host-io"},
                                            {Absorbed, "absorbed"}, {Unknown, "unknown"}};
    return all;
}

QString titleOf(Status status)
{
    switch (status) {
    case Status::Integer: return Tr::tr("Integer");
    case Status::Float: return Tr::tr("Float");
    case Status::Fallback: return Tr::tr("Fallback");
    case Status::Rejected: return Tr::tr("Rejected");
    case Status::Unsafe: return Tr::tr("Unsafe");
    case Status::HostIo: return Tr::tr("Host I/O");
    case Status::Absorbed: return Tr::tr("Absorbed");
    case Status::Unknown: return Tr::tr("Unknown");
    }
    return {};
}

QString meaningOf(Status status)
{
    switch (status) {
    case Status::Integer: return Tr::tr("Runs on the target as a quantized kernel.");
    case Status::Float: return Tr::tr("Runs on the target, in floating point.");
    case Status::Fallback: return Tr::tr("Leaves the target for the host CPU.");
    case Status::Rejected: return Tr::tr("The target refuses the model, or fails at run time, because of this node.");
    case Status::Unsafe: return Tr::tr("Runs, but is known to give wrong numbers.");
    case Status::HostIo: return Tr::tr("Converts an input or output, and is left to the host on purpose.");
    case Status::Unknown: return Tr::tr("Only the vendor's compiler can tell, and it has not.");
    case Status::Absorbed: return Tr::tr("Does no work of its own: it is a constant, or fused into a neighbour.");
    }
    return {};
}

int severityOf(Status status)
{
    using enum Status;
    static constexpr std::array order{Absorbed, HostIo, Integer, Float, Unknown, Fallback, Unsafe, Rejected};
    return int(std::ranges::find(order, status) - order.begin());
}

std::span<const Spelling<Confidence>> spellings(Confidence)
{
    using enum Confidence;
    static constexpr Spelling<Confidence> all[]{{Confirmed, "confirmed"}, {Source, "source"}, {Expected, "expected"}};
    return all;
}

QString titleOf(Confidence confidence)
{
    switch (confidence) {
    case Confidence::Confirmed: return Tr::tr("Tested on the real runtime");
    case Confidence::Source: return Tr::tr("Read from source");
    case Confidence::Expected: return Tr::tr("Expected");
    }
    return {};
}

std::span<const Spelling<Verification>> spellings(Verification)
{
    using enum Verification;
    static constexpr Spelling<Verification> all[]{
        {Unchecked, "unchecked"}, {Confirmed, "confirmed"}, {Contradicted, "contradicted"}};
    return all;
}

QString titleOf(Verification verification)
{
    switch (verification) {
    case Verification::Unchecked: return Tr::tr("Not checked");
    case Verification::Confirmed: return Tr::tr("Confirmed");
    case Verification::Contradicted: return Tr::tr("Contradicted");
    }
    return {};
}

std::span<const Spelling<Region::Kind>> spellings(Region::Kind)
{
    using enum Region::Kind;
    static constexpr Spelling<Region::Kind> all[]{{Partition, "partition"}, {Float, "float"}, {Fallback, "fallback"}};
    return all;
}

std::span<const Spelling<Boundary::Kind>> spellings(Boundary::Kind)
{
    using enum Boundary::Kind;
    static constexpr Spelling<Boundary::Kind> all[]{{Quantize, "quantize"},
                                                    {Dequantize, "dequantize"},
                                                    {Convert, "convert"},
                                                    {ToTarget, "to-target"},
                                                    {ToHost, "to-host"}};
    return all;
}

QString titleOf(Boundary::Kind kind)
{
    switch (kind) {
    case Boundary::Kind::Quantize: return Tr::tr("Quantize");
    case Boundary::Kind::Dequantize: return Tr::tr("Dequantize");
    case Boundary::Kind::Convert: return Tr::tr("Convert");
    case Boundary::Kind::ToTarget: return Tr::tr("To the accelerator");
    case Boundary::Kind::ToHost: return Tr::tr("To the host");
    }
    return {};
}

std::int64_t DiagnosisSummary::count(Status status) const
{
    const auto found = nodes.find(status);
    return found == nodes.end() ? 0 : found->second;
}

double DiagnosisSummary::macShare(Status status) const
{
    const bool hasMacs = std::ranges::any_of(macs, [](const auto& entry) { return entry.second > 0; });
    double part = 0;
    double total = 0;
    for (const auto& [other, amount] : hasMacs ? macs : nodes) {
        if (other == Status::Absorbed || other == Status::HostIo)
            continue;
        total += double(amount);
        part += other == status ? double(amount) : 0;
    }
    return total > 0 ? part / total : 0;
}

const Verdict* Diagnosis::verdictOf(const std::string& node) const
{
    const auto found = positions.find(node);
    return found == positions.end() ? nullptr : &verdicts[found->second];
}

std::int64_t Diagnosis::count(Verification verification) const
{
    return std::ranges::count(verdicts, verification, &Verdict::verification);
}

} // namespace qs
