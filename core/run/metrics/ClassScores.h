#pragma once

#include "core/graph/model/Tensor.h"

namespace qs {

/// True for what a classifier gives for one sample: floats, with exactly one dimension larger than 1.
bool isClassScores(const Tensor& output);
std::int64_t topClass(std::span<const float> scores);
/// 0 when `label` is the top class. Among equal scores the lower index wins.
std::int64_t rankOf(std::span<const float> scores, std::int64_t label);

/// Whether they lie from 0 to 1, as logits do not.
bool areProbabilities(std::span<const float> scores);
void softmax(std::span<float> logits);
float sigmoid(float logit);
/// Kullback and Leibler's, in nats, of two rows of scores that are both logits or both probabilities.
double divergence(std::span<const float> reference, std::span<const float> other, bool areLogits);

} // namespace qs
