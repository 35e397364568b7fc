#include "tests/support/Networks.h"

#include "tests/support/GraphBuilder.h"

namespace qs::test {

Model residualNetwork(const ResidualOptions& options)
{
    constexpr std::int64_t channels = 4;
    GraphBuilder builder;
    const auto named = [&](const std::string& name) { return options.scoped ? name : std::string(); };
    const auto passed = [&](const std::string& tensor) {
        return options.quantized ? builder.qdq(tensor, 0.05F, 128) : tensor;
    };
    const auto conv = [&](const std::string& input, const std::string& name) {
        std::string weight = builder.weight({channels, channels, 3, 3});
        if (options.quantized)
            weight = builder.qdq(weight, 0.02F, 0, DataType::Int8);
        return builder.node("Conv", {input, weight}, {{"pads", Ints(4, 1)}}, named(name));
    };

    std::string x = passed(builder.input("x", {1, channels, 8, 8}));
    const std::string mask = options.masked ? builder.input("mask", {1, 1, 8, 8}) : "";
    x = passed(conv(x, "/stem/Conv"));
    for (int block = 0; block < options.blocks; ++block) {
        const auto scoped = [block](const char* name) { return "/layer." + std::to_string(block) + name; };
        std::string y = passed(builder.node("Relu", {conv(x, scoped("/conv1/Conv"))}, {}, named(scoped("/Relu"))));
        y = passed(conv(y, scoped("/conv2/Conv")));
        if (options.masked)
            y = builder.node("Mul", {y, mask}, {}, named(scoped("/Mul")));
        x = passed(builder.node("Add", {x, y}, {}, named(scoped("/Add"))));
    }
    return builder.model({x});
}

Model tangledNetwork(unsigned seed, int nodes)
{
    std::mt19937 random(seed);
    GraphBuilder builder;
    std::vector<std::string> tensors{builder.input("a", {1, 4}), builder.input("b", {1, 4})};
    const std::string common = builder.node("Identity", {builder.weight({1, 4})});
    const auto earlier = [&] {
        const std::size_t reach = random() % 8 == 0 ? tensors.size() : std::min<std::size_t>(tensors.size(), 4);
        return tensors[tensors.size() - 1 - random() % reach];
    };
    for (int at = 0; at < nodes; ++at) {
        const std::string name = seed % 2 == 0 ? ""
                                               : "/s" + std::to_string(at / 12 + random() % 8 / 7) + "/t" +
                                                     std::to_string(random() % 2) + "/n";
        const std::string first = earlier();
        switch (random() % 8) {
        case 0: tensors.push_back(builder.qdq(first, 0.1F, 0)); break;
        case 1: tensors.push_back(builder.node("Relu", {first}, {}, name)); break;
        case 2: tensors.push_back(builder.node("Identity", {first}, {}, name)); break;
        case 3: tensors.push_back(builder.node("Mul", {first, common}, {}, name)); break;
        case 4:
            tensors.push_back(builder.node("Reshape", {first, builder.node("Shape", {earlier()})}, {}, name));
            break;
        default: tensors.push_back(builder.node("Add", {first, earlier()}, {}, name));
        }
    }
    return builder.model({tensors[tensors.size() / 2], tensors.back()});
}

Model branchingNetwork()
{
    GraphBuilder builder;
    const std::string x = builder.node("Relu", {builder.input("x", {1, 4})});
    const auto branch = [&](const std::string& op, const std::string& name) {
        return builder.subgraph([&] { return std::vector{builder.node(op, {x}, {}, name)}; });
    };
    const Attributes branches{{"then_branch", branch("Abs", "positive")}, {"else_branch", branch("Neg", "negative")}};
    return builder.model({builder.node("If", {builder.input("flag", {}, DataType::Bool)}, branches, "choice")});
}

OutlinePtr outlineOf(Model model)
{
    return std::make_shared<const Outline>(shared(std::move(model)));
}

} // namespace qs::test
