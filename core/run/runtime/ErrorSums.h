#pragma once

#include "core/graph/model/Tensor.h"

namespace qs {

/// How far values are from their reference, summed over any number of tensors.
struct ErrorSums {
    /// The SQNR of equal values, and the negated one of values that are not numbers.
    static constexpr double exactSqnr = 200;

    double signal = 0;
    double noise = 0;
    double product = 0;
    double energy = 0;
    double largestError = 0;
    std::int64_t count = 0;

    /// The spans must be of one length. Masks and other non-finite values of the reference are left out.
    void add(std::span<const float> reference, std::span<const float> actual);
    void add(const Tensor& reference, const Tensor& actual);
    void merge(const ErrorSums& other);

    /// In dB, within ±exactSqnr.
    double sqnr() const;
    double cosine() const;
};

double decibels(double signal, double noise);

} // namespace qs
