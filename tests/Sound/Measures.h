// Measures of a stretch of sound: its level, its pitch and its spectrum.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>
#include <vector>

namespace swarmline::test
{
using Samples = std::span<const float>;
inline constexpr double twoPi = 2.0 * std::numbers::pi;

inline double decibels(double amplitude)
{
    return 20.0 * std::log10(std::max(amplitude, 1.0e-20));
}

inline double peakOf(Samples sound)
{
    return std::abs(std::ranges::max(sound, {}, [](float sample) { return std::abs(sample); }));
}

inline double rmsOf(Samples sound)
{
    double sum = 0.0;
    for (const double sample : sound)
        sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(sound.size()));
}

/** Of a single tone, from its first and last rising zero crossings. */
inline double hertzOf(Samples sound, double rate = 48000.0)
{
    std::vector<double> crossings;
    for (std::size_t index = 1; index < sound.size(); ++index)
        if (sound[index - 1] < 0.0F && sound[index] >= 0.0F)
            crossings.push_back(static_cast<double>(index) - sound[index] / (sound[index] - sound[index - 1]));
    return crossings.size() < 2
               ? 0.0
               : rate * static_cast<double>(crossings.size() - 1) / (crossings.back() - crossings.front());
}

/** Blackman and Harris's four terms, whose side lobes are 92 dB down, scaled to a mean of 1. */
inline double windowAt(std::size_t index, std::size_t size)
{
    const double angle = twoPi * static_cast<double>(index) / static_cast<double>(size);
    return 1.0 + (-0.48829 * std::cos(angle) + 0.14128 * std::cos(2 * angle) - 0.01168 * std::cos(3 * angle)) / 0.35875;
}

inline double amplitudeAt(Samples sound, double hertz, double rate = 48000.0)
{
    std::complex<double> sum;
    for (std::size_t index = 0; index < sound.size(); ++index)
        sum += double{sound[index]} *
               std::polar(windowAt(index, sound.size()), twoPi * hertz * static_cast<double>(index) / rate);
    return 2.0 * std::abs(sum) / static_cast<double>(sound.size());
}

/** Of the largest power of two of samples that there are. */
class Spectrum
{
public:
    explicit Spectrum(Samples sound, double rate = 48000.0)
        : bins(std::bit_floor(sound.size())), binHertz(rate / static_cast<double>(bins.size()))
    {
        for (std::size_t index = 0; index < bins.size(); ++index)
            bins[index] = sound[index] * windowAt(index, bins.size());
        transform(bins);
    }

    /** The share of all the power that is at these frequencies, in decibels. */
    double shareWhere(const auto& includes) const
    {
        double part = 0.0;
        double whole = 0.0;
        for (std::size_t index = 0; index <= bins.size() / 2; ++index)
        {
            whole += std::norm(bins[index]);
            part += includes(static_cast<double>(index) * binHertz) ? std::norm(bins[index]) : 0.0;
        }
        return decibels(std::sqrt(part / whole));
    }

    double shareOffHarmonicsOf(double fundamental) const
    {
        return shareWhere([&](double hertz) { return std::abs(std::remainder(hertz, fundamental)) > 5.0 * binHertz; });
    }

private:
    static void transform(std::vector<std::complex<double>>& values)
    {
        const auto half = values.size() / 2;
        if (half == 0)
            return;
        std::vector<std::complex<double>> even(half), odd(half);
        for (std::size_t index = 0; index < half; ++index)
        {
            even[index] = values[2 * index];
            odd[index] = values[2 * index + 1];
        }
        transform(even);
        transform(odd);
        for (std::size_t index = 0; index < half; ++index)
        {
            const auto turned =
                odd[index] * std::polar(1.0, -twoPi * static_cast<double>(index) / static_cast<double>(values.size()));
            values[index] = even[index] + turned;
            values[index + half] = even[index] - turned;
        }
    }

    std::vector<std::complex<double>> bins;
    double binHertz;
};

/** The largest third difference, in decibels of full scale. It all but ignores low tones, and a step or a corner
    comes through at its full size or more. */
inline double clickOf(Samples sound)
{
    double largest = 0.0;
    for (std::size_t i = 3; i < sound.size(); ++i)
        largest = std::max(largest, std::abs(sound[i] - 3.0 * sound[i - 1] + 3.0 * sound[i - 2] - sound[i - 3]));
    return decibels(largest);
}
} // namespace swarmline::test
