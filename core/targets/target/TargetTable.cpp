#include "core/targets/target/TargetTable.h"

namespace qs {

std::span<const Spelling<EngineKind>> spellings(EngineKind)
{
    using enum EngineKind;
    static constexpr Spelling<EngineKind> all[]{{OrtCpu, "ort-cpu"},    {OrtProvider, "ort-provider"},
                                                {TensorRt, "tensorrt"}, {OpenCv, "opencv"},
                                                {OpenVino, "openvino"}, {Rknn, "rknn"}};
    return all;
}

std::span<const Spelling<Trait>> spellings(Trait)
{
    using enum Trait;
    static constexpr Spelling<Trait> all[]{{HostFallback, "host_fallback"},
                                           {AllOperators, "all_operators"},
                                           {StaticShapes, "static_shapes"},
                                           {HostIo, "host_io"},
                                           {SignedToUnsigned, "signed_to_unsigned"},
                                           {Saturates, "saturates"},
                                           {UnsignedWeights, "unsigned_weights"},
                                           {Symmetric, "symmetric"},
                                           {Blocks, "blocks"},
                                           {PacksAnyWeights, "packs_any_weights"},
                                           {FusesFloatGelu, "fuses_float_gelu"},
                                           {ShrinksShuffles, "shrinks_shuffles"},
                                           {ChannelsLast, "channels_last"},
                                           {Requantizes, "requantizes"},
                                           {RefusesFloatOutput, "refuses_float_output"},
                                           {LonePerTensor, "lone_per_tensor"},
                                           {NoLonePartition, "no_lone_partition"},
                                           {Int16Unconfirmed, "int16_unconfirmed"}};
    return all;
}

std::span<const Spelling<Form>> spellings(Form)
{
    static constexpr Spelling<Form> all[]{{Form::Float, "float"}, {Form::Qdq, "qdq"}, {Form::Integer, "integer"}};
    return all;
}

std::span<const Spelling<UnitShape::Output>> spellings(UnitShape::Output)
{
    using enum UnitShape::Output;
    static constexpr Spelling<UnitShape::Output> all[]{{Required, "required"}, {Optional, "optional"}, {None, "none"}};
    return all;
}

std::span<const Spelling<Condition::Property>> spellings(Condition::Property)
{
    using enum Condition::Property;
    static constexpr Spelling<Condition::Property> all[]{{Attribute, "attribute"},
                                                         {MissingAttribute, "missing_attribute"},
                                                         {Opset, "opset"},
                                                         {Rank, "rank"},
                                                         {InputCount, "input_count"},
                                                         {OutputCount, "output_count"},
                                                         {GivenInput, "given_input"},
                                                         {ComputedInput, "computed_input"},
                                                         {ConstantInput, "constant_input"},
                                                         {Type, "type"},
                                                         {WeightType, "weight_type"},
                                                         {WeightGranularity, "weight_granularity"},
                                                         {WeightZeroPoint, "weight_zero_point"},
                                                         {ZeroPointShift, "zero_point_shift"},
                                                         {ResizedAxis, "resized_axis"},
                                                         {InnerAxis, "inner_axis"},
                                                         {Domain, "domain"},
                                                         {DequantizedInput, "dequantized_input"},
                                                         {SecondInput, "second_input"}};
    return all;
}

bool Condition::holdsFor(const QString& value) const
{
    switch (test) {
    case Test::In: return values.contains(value);
    case Test::NotIn: return !values.contains(value);
    case Test::Above: return value.toDouble() > values.front().toDouble();
    case Test::Below: return value.toDouble() < values.front().toDouble();
    }
    return false;
}

bool Limit::covers(std::string_view op, Form form) const
{
    return (ops.empty() || ops.contains(op)) && (forms.empty() || forms.contains(form));
}

const OperatorSupport* TargetTable::support(std::string_view op) const
{
    const auto found = operators.find(op);
    return found == operators.end() ? nullptr : &found->second;
}

bool TargetTable::runs(std::string_view op, Form form) const
{
    const OperatorSupport* listed = support(op);
    return listed ? listed->forms.contains(form) : has(Trait::AllOperators) && form != Form::Qdq;
}

std::string hostCpu()
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512vnni") || __builtin_cpu_supports("avxvnni") ? "x86-vnni" : "x86";
#else
    return "arm";
#endif
}

} // namespace qs
