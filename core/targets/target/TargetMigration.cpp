// Version 1 of the target file had no words for two things, and implied them: every `ort-provider` target had the
// habits of Qualcomm's provider, and the planner's switches followed from the scheme's `defaults` and `wider`.
#include "core/targets/target/TargetMigration.h"

#include "core/targets/target/ProviderNames.h"

namespace qs {
namespace {

constexpr Trait qnnHabits[]{Trait::FusesFloatGelu,  Trait::ShrinksShuffles,    Trait::ChannelsLast,
                            Trait::Requantizes,     Trait::RefusesFloatOutput, Trait::LonePerTensor,
                            Trait::NoLonePartition, Trait::Int16Unconfirmed};

/// The migration would overrule them without a word.
void refuseNewMembers(const JsonReader& rules)
{
    const auto refuse = [&](std::string_view group, std::string_view name) {
        if (const auto member = rules.find(group).and_then([&](const JsonReader& all) { return all.find(name); }))
            member->fail(Tr::tr("This member needs format version 2."));
    };
    for (const Trait habit : qnnHabits)
        refuse("traits", nameOf(habit));
    for (const std::string_view name : {"mixes_float", "fuses_qdq", "constant_weights", "weight_only_blocks"})
        refuse("scheme", name);
    refuse("provider", "dumps_qnn_graph");
}

} // namespace

void migrateFromVersion1(const JsonReader& file, TargetTable& table)
{
    refuseNewMembers(file);
    if (const auto variants = file.find("variants"))
        std::ranges::for_each(variants->items(), refuseNewMembers);

    if (table.engine == EngineKind::OrtProvider)
        table.traits.insert_range(qnnHabits);
    table.provider.dumpsQnnGraph = table.provider.name == qnnProvider;

    Scheme& scheme = table.scheme;
    scheme.fusesQdq = scheme.defaults.format == Format::Qdq;
    scheme.constantWeights = scheme.defaults.format == Format::QOperator;
    scheme.weightOnlyBlocks = scheme.wider.format == Format::Float;
    scheme.mixesFloat = scheme.fusesQdq && scheme.wider.format == Format::Float;
}

} // namespace qs
