#include "Lanes/Soloists.h"

#include "Lanes/Sources.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{

static_assert(soloistProbe(maxSoloists - 1, soloistAxes - 1) < maxProbes);

Source soloistSource(int soloist, int axis, int firstDimension, int gnats, int dimensions) noexcept
{
    const int dimension = (firstDimension + axis) % dimensions;
    return gnats > 0 ? Source{SourceKind::gnat, dimension, soloist % gnats} : Source{SourceKind::wasp, dimension};
}

void addSoloistProbes(Probes& probes, int firstDimension, int gnats, int dimensions) noexcept
{
    for (int soloist = 0; soloist < maxSoloists && gnats > 0; ++soloist)
    {
        for (int axis = 0; axis < soloistAxes; ++axis)
        {
            const auto source = soloistSource(soloist, axis, firstDimension, gnats, dimensions);
            probes[toSize(soloistProbe(soloist, axis))] = {source.gnat, source.dimension};
        }
    }
}

void readStrays(const Signals& signals, LaneValues& values) noexcept
{
    constexpr float usualDistance = 12.0F;
    constexpr std::array axes{&Stray::pitch, &Stray::pan, &Stray::level};

    values.soloists = std::clamp(signals.gnats, 1, maxSoloists);
    for (int axis = 0; axis < soloistAxes; ++axis)
    {
        const auto placeOf = [&](int soloist) { return signals.reading.probes[toSize(soloistProbe(soloist, axis))]; };
        float sum = 0.0F;
        for (int soloist = 0; soloist < values.soloists; ++soloist)
            sum += placeOf(soloist);

        const float middle = sum / static_cast<float>(values.soloists);
        for (int soloist = 0; soloist < values.soloists; ++soloist)
        {
            const float away = placeOf(soloist) - middle;
            values.strays[toSize(soloist)].*axes[toSize(axis)] =
                away / std::sqrt(away * away + usualDistance * usualDistance);
        }
    }
}

} // namespace swarmline
