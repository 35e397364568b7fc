#include "core/run/runtime/ErrorSums.h"

#include <cmath>

namespace qs {

void ErrorSums::add(std::span<const float> reference, std::span<const float> actual)
{
    ErrorSums part;
    for (std::size_t index = 0; index < reference.size(); ++index) {
        const double wanted = reference[index];
        if (!(std::abs(wanted) < hugeMagnitude))
            continue;
        const double got = actual[index];
        const double error = got - wanted;
        part.signal += wanted * wanted;
        part.noise += error * error;
        part.product += wanted * got;
        part.energy += got * got;
        part.largestError = std::max(part.largestError, std::abs(error));
        ++part.count;
    }
    if (std::isnan(part.noise))
        part.largestError = INFINITY;
    merge(part);
}

void ErrorSums::add(const Tensor& reference, const Tensor& actual)
{
    add(reference.converted(DataType::Float32).elements<float>(),
        actual.converted(DataType::Float32).elements<float>());
}

void ErrorSums::merge(const ErrorSums& other)
{
    signal += other.signal;
    noise += other.noise;
    product += other.product;
    energy += other.energy;
    largestError = std::max(largestError, other.largestError);
    count += other.count;
}

double ErrorSums::sqnr() const
{
    return decibels(signal, noise);
}

double ErrorSums::cosine() const
{
    if (noise == 0)
        return 1;
    const double value = product / std::sqrt(signal * energy);
    return std::isfinite(value) ? std::clamp(value, -1.0, 1.0) : 0;
}

double decibels(double signal, double noise)
{
    if (noise == 0)
        return ErrorSums::exactSqnr;
    const double value = 10 * std::log10(signal / noise);
    return std::isnan(value) ? -ErrorSums::exactSqnr : std::clamp(value, -ErrorSums::exactSqnr, ErrorSums::exactSqnr);
}

} // namespace qs
