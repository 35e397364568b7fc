// ONNX Runtime's own operators for weights that are stored alone. They work on the codes, where a DQ would expand the
// whole weight on every run.
//
//   MatMulNBits            a matrix, transposed and cut into blocks
//   GatherBlockQuantized   the rows of a table. It can read that same matrix, so a tied table is stored once

#include "core/base/Parallel.h"
#include "core/quantize/emit/Emit.h"
#include "core/quantize/place/Weights.h"

namespace qs {
namespace {

using enum DataType;

/// `rows` runs of `length` codes, each padded to a whole byte. The even code goes in the low half.
Tensor packedRows(const Shape& shape, std::int64_t length, std::int64_t bits, const auto& codeAt)
{
    std::vector<std::uint8_t> bytes(elementCount(shape));
    const std::int64_t rows = shape.front();
    const std::int64_t width = std::ssize(bytes) / rows;
    // The codes lie across the rows, so a few rows at a time use all that is read.
    constexpr std::int64_t band = 64;
    parallelFor((rows + band - 1) / band, [&](std::int64_t first) {
        for (std::int64_t i = 0; i < length; ++i)
            for (std::int64_t row = first * band; row < std::min(rows, (first + 1) * band); ++row)
                bytes[(row * width) + (i * bits / 8)] |= codeAt(row, i) << (i * bits % 8);
    });
    return Tensor::adopt(UInt8, shape, std::move(bytes));
}

std::string reshaped(const std::string& tensor, const Shape& shape, DataType type, GraphWriter& writer)
{
    return writer.add("Reshape", {tensor, writer.newConstant(tensor + "_shape", Tensor::fromIntegers({2}, shape))},
                      writer.newTensor(tensor + "_table", type, {}));
}

Node lookupOf(const NodePlan& step, const CodeNames& table, std::int64_t axis, std::int64_t blockSize,
              GraphWriter& writer)
{
    Node node{.name = step.node.name,
              .op = "GatherBlockQuantized",
              .domain = std::string(microsoftDomain),
              .inputs = {table.codes, writer.floatsOf(step.node.input(1)), table.scale},
              .outputs = step.node.outputs,
              .attributes = {
                  {"gather_axis", step.node.intOr("axis", 0)}, {"quantize_axis", axis}, {"block_size", blockSize}}};
    if (!table.zeroPoint.empty())
        node.inputs.push_back(table.zeroPoint);
    return node;
}

} // namespace

PackedWeight PackedWeight::of(const StoredPtr& matrix)
{
    const auto [inputs, outputs] = std::pair(matrix->codes.shape()[0], matrix->codes.shape()[1]);
    const std::int64_t given = matrix->granularity.blockSize;
    // The kernel also rounds its input with a scale for each block, so blocks that only repeat a scale stay short.
    const std::int64_t size =
        given > 0 ? std::gcd(given, 256) : std::clamp<std::int64_t>(std::gcd(inputs, 64), inputs < 64 ? 16 : 32, 64);
    const std::int64_t blocks = (inputs + size - 1) / size;
    const std::int64_t bits = bitWidth(matrix->codes.type());
    const auto parameterOf = [=, kind = matrix->granularity.kind](std::int64_t output, std::int64_t block) {
        return kind == Granularity::Kind::Tensor    ? 0
               : kind == Granularity::Kind::Channel ? output
                                                    : (block * size / given * outputs) + output;
    };

    PackedWeight packed{matrix->name, inputs, outputs, bits, size};
    const Shape shape{outputs, blocks, size * bits / 8};
    packed.codes = Tensor::deferred(UInt8, shape, [=] {
        const std::vector<std::uint8_t> codes = unsignedCodes(matrix->codes);
        return packedRows(shape, inputs, bits,
                          [&](std::int64_t output, std::int64_t input) { return codes[(input * outputs) + output]; });
    });
    packed.scales = Tensor::deferred(Float32, {outputs, blocks}, [=] {
        const auto all = matrix->scale.elements<float>();
        std::vector<float> scales(outputs * blocks);
        for (std::int64_t i = 0; i < outputs * blocks; ++i)
            scales[i] = all[parameterOf(i / blocks, i % blocks)];
        return Tensor::fromFloats({outputs, blocks}, std::move(scales));
    });
    const Shape zeroShape{outputs, ((blocks * bits) + 7) / 8};
    if (!matrix->isSymmetric || !isSignedInteger(matrix->codes.type()))
        packed.zeroPoints = Tensor::deferred(UInt8, zeroShape, [=] {
            const std::vector<std::uint8_t> zeros = unsignedCodes(matrix->zeroPoint);
            return packedRows(zeroShape, blocks, bits, [&](std::int64_t output, std::int64_t block) {
                return zeros[parameterOf(output, block)];
            });
        });
    return packed;
}

bool PackedWeight::servesAsTable() const
{
    // The two kernels disagree on where a row's zero points start, unless those fill whole bytes.
    return inputs % blockSize == 0 && (zeroPoints.type() == Undefined || inputs / blockSize * bits % 8 == 0);
}

void emitPacked(const NodePlan& step, GraphWriter& writer)
{
    const PackedWeight& weight = *step.packed;
    CodeNames names = writer.codesOf(weight);
    if (step.node.is("Gather")) {
        names.codes = reshaped(names.codes, {weight.outputs, weight.inputs * weight.bits / 8}, UInt8, writer);
        Node node = lookupOf(step, names, 1, weight.blockSize, writer);
        node.attributes["bits"] = weight.bits;
        return writer.add(std::move(node));
    }
    const std::string& output = step.node.output();
    const bool hasBias = step.node.inputs.size() > 2;
    Node node{.name = step.node.name,
              .op = "MatMulNBits",
              .domain = std::string(microsoftDomain),
              .inputs = {writer.floatsOf(step, 0), names.codes, names.scale},
              .outputs = {hasBias ? writer.newTensor(output + "_product", Float32, output) : output},
              // Level 4 multiplies in integers. It is what the runtime itself gives the weights that it packs.
              .attributes = {{"K", weight.inputs},
                             {"N", weight.outputs},
                             {"bits", weight.bits},
                             {"block_size", weight.blockSize},
                             {"accuracy_level", std::int64_t(4)}}};
    if (!names.zeroPoint.empty())
        node.inputs.push_back(names.zeroPoint);
    const std::string product = node.output();
    writer.add(std::move(node));
    if (hasBias)
        writer.add("Add", {product, writer.floatsOf(step, 2)}, output);
}

bool emitBlockLookup(const NodePlan& step, GraphWriter& writer)
{
    const Stored& table = *step.stored(0);
    const DataType type = table.codes.type();
    const auto size = unsigned(table.granularity.blockSize);
    if (!canPack(type, table.granularity) || !std::has_single_bit(size) || step.node.intOr("axis", 0) != 0)
        return false;
    if (bitWidth(type) == 4) {
        writer.add(lookupOf(step, writer.codesOf(table), table.axis, size, writer));
        return true;
    }
    // Bytes must be unsigned.
    const auto asUnsigned = [&](const Tensor& codes, const char* suffix) {
        return writer.newConstant(table.name + suffix, Tensor::deferred(UInt8, codes.shape(), [codes] {
                                      return Tensor::adopt(UInt8, codes.shape(), unsignedCodes(codes));
                                  }));
    };
    Node node = lookupOf(step,
                         {asUnsigned(table.codes, "_quantized"), writer.newConstant(table.name + "_scale", table.scale),
                          asUnsigned(table.zeroPoint, "_zero_point")},
                         table.axis, size, writer);
    node.attributes["bits"] = std::int64_t(8);
    writer.add(std::move(node));
    return true;
}

} // namespace qs
