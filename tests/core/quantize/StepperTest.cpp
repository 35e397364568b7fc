#include "core/quantize/recover/Stepper.h"

#include <gmock/gmock.h>

namespace qs {
namespace {

TEST(Stepper, LeavesAWeightThatIsReadOnDemandOutOfMemory)
{
    int reads = 0;
    const Tensor weight = Tensor::deferred(DataType::Float32, {2, 2}, [&reads] {
        ++reads;
        return Tensor::fromFloats({2, 2}, {1, 2, 3, 4});
    });
    Model model{.graph = {.name = "layer",
                          .nodes = {{.name = "product", .op = "MatMul", .inputs = {"x", "w"}, .outputs = {"y"}}},
                          .inputs = {"x"},
                          .outputs = {"y"}},
                .opsets = {{"", 13}}};
    model.graph.initializers["w"] = weight;
    const Task task;
    Stepper stepper(model, {{{"x", Tensor::fromFloats({1, 2}, {1, 1})}}}, task);
    stepper.runTo(model.graph.nodes.front());
    EXPECT_THAT(stepper.value(0, "y").toFloats(), testing::ElementsAre(4, 6));
    EXPECT_EQ(reads, 1);

    weight.bytes();
    EXPECT_EQ(reads, 2) << "The model's own tensor has kept the values.";
}

} // namespace
} // namespace qs
