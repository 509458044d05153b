#include "Sound/Voice/Wavetables.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"

#include <algorithm>
#include <numbers>

namespace swarmline
{
namespace
{
/** The last is an eighth of a table, which keeps the images of linear interpolation 65 dB down. */
constexpr std::array bandwidths{0,  1,  2,  3,  4,  5,   6,   7,   9,   11,  13,  16,  20, 25,
                                32, 40, 51, 64, 81, 102, 128, 161, 203, 256, 323, 406, 512};

double amplitudeOf(Waveform waveform, int harmonic) noexcept
{
    using std::numbers::pi, std::numbers::sqrt2, std::numbers::sqrt3;
    const bool isOdd = harmonic % 2 != 0;
    switch (waveform)
    {
        case Waveform::saw: return (isOdd ? 2.0 : -2.0) * sqrt3 / (pi * harmonic);
        case Waveform::square: return isOdd ? 4.0 / (pi * harmonic) : 0.0;
        case Waveform::triangle:
            return isOdd ? (harmonic % 4 == 1 ? 8.0 : -8.0) * sqrt3 / (pi * pi * harmonic * harmonic) : 0.0;
        case Waveform::sine: break;
    }
    return harmonic == 1 ? sqrt2 : 0.0;
}

std::vector<Wavetable> tablesOf(Waveform waveform, const std::vector<double>& sine)
{
    const std::size_t count = waveform == Waveform::sine ? 2 : bandwidths.size();
    std::vector<Wavetable> tables(count);
    std::vector<double> sum(Wavetable::size + 1);
    int harmonic = 1;
    for (std::size_t level = 0; level < count; ++level)
    {
        for (; harmonic <= bandwidths[level]; ++harmonic)
            if (const double amplitude = amplitudeOf(waveform, harmonic); amplitude != 0.0)
                for (std::size_t index = 0; index < sum.size(); ++index)
                    sum[index] += amplitude * sine[index * toSize(harmonic) % Wavetable::size];

        tables[level].waveform = waveform;
        tables[level].harmonics = bandwidths[level];
        std::ranges::transform(sum, tables[level].samples.begin(), [](double x) { return static_cast<float>(x); });
    }
    return tables;
}
} // namespace

Wavetables::Wavetables()
{
    std::vector<double> sine(Wavetable::size);
    for (std::size_t index = 0; index < sine.size(); ++index)
        sine[index] = exact::sinTurns(static_cast<double>(index) / Wavetable::size);
    for (std::size_t waveform = 0; waveform < tables.size(); ++waveform)
        tables[waveform] = tablesOf(static_cast<Waveform>(waveform), sine);
}

const Wavetables& Wavetables::shared()
{
    static const Wavetables wavetables;
    return wavetables;
}

const Wavetable& Wavetables::brightest(Waveform waveform, double mostHarmonics) const noexcept
{
    const auto& levels = tables[static_cast<std::size_t>(waveform)];
    const auto fitting = std::ranges::upper_bound(bandwidths, mostHarmonics) - bandwidths.begin();
    return levels[std::clamp<std::size_t>(toSize(fitting), 1, levels.size()) - 1];
}

double autocorrelation(Waveform waveform, double turns) noexcept
{
    switch (waveform)
    {
        case Waveform::saw: return 1.0 - 6.0 * turns * (1.0 - turns);
        case Waveform::square: return 1.0 - 4.0 * turns;
        case Waveform::triangle:
        case Waveform::sine: break;
    }
    // The triangle's, which is within 0.02 of the sine's.
    return 1.0 - turns * turns * (24.0 - 32.0 * turns);
}

} // namespace swarmline
