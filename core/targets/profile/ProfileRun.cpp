#include "core/targets/profile/ProfileRun.h"

namespace qs {

std::span<const Spelling<KernelKind>> spellings(KernelKind)
{
    using enum KernelKind;
    static constexpr Spelling<KernelKind> all[] = {{Compute, "compute"}, {Partition, "partition"}, {Qdq, "qdq"},
                                                   {Convert, "convert"}, {Layout, "layout"},       {Copy, "copy"}};
    return all;
}

QString titleOf(KernelKind kind)
{
    switch (kind) {
    case KernelKind::Compute: return Tr::tr("Computation");
    case KernelKind::Partition: return Tr::tr("Compiled partitions");
    case KernelKind::Qdq: return Tr::tr("Quantize and dequantize");
    case KernelKind::Convert: return Tr::tr("Type conversions");
    case KernelKind::Layout: return Tr::tr("Layout changes");
    case KernelKind::Copy: return Tr::tr("Copies between processors");
    }
    return {};
}

} // namespace qs
