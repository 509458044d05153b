// What is so far off that only the way the camera faces moves it: sky, stars and hills.
#pragma once

#include "View/Paint/Frame.h"
#include "View/Paint/Texture.h"

#include <array>
#include <optional>

namespace swarmline::view
{
/** Radians to the right of the third axis, and above the horizon. */
struct Bearing
{
    float azimuth = 0.0F;
    float elevation = 0.0F;
};

/** A range of hills, all the way round. */
struct Ridge
{
    /** `heightAt` is given a share of the way round, and returns an elevation. */
    Ridge(Pixel crestColour, Pixel footColour, const std::function<float(float)>& heightAt);

    Pixel crest;
    Pixel foot;
    std::vector<float> heights;
};

/** Clumps of trees with open ground between them, as the heights of a Ridge. */
struct TreeLine
{
    int clumps = 0; ///< All the way round.

    int treetops = 0;   ///< All the way round: the more, the spikier.
    int raggedness = 1; ///< Octaves of noise in the treetops.
    int seed = 0;

    float operator()(float round) const noexcept;
};

/** Evenly spaced, from the horizon up. */
using SkyColours = std::array<Pixel, 5>;

Texture makeClouds(Pixel litColour, Pixel shadeColour, float cover);

/** Paints one frame's. */
class Skybox
{
public:
    Skybox(Canvas& canvasToPaint, const Frame& frameToPaint);

    /** The first row of pixels beneath the horizon, or the nearest that the canvas has. */
    int horizonRow() const noexcept
    {
        return std::clamp(static_cast<int>(std::ceil(horizon - 0.5F)), 0, canvas.height());
    }

    /** Positive upward, for a row of pixels. */
    float elevationOf(int row) const noexcept { return (horizon - static_cast<float>(row) - 0.5F) / focal; }

    /** The world is never widened, as the swarm may be. */
    const Camera& camera() const noexcept { return lens; }

    /** In logical pixels. Nothing for what is behind the camera. */
    std::optional<Point> place(Bearing bearing) const noexcept;

    /** How a level plane is seen along a row, given how many tiles above or below the eye it is, and the place on it
        that is straight above or below. */
    Texture::Scan scanOfPlane(int row, float tilesAway, juce::Point<double> overEye) const noexcept;

    /** The same for a picture that is wrapped round the camera so many times. */
    Texture::Scan scanOfDrum(int row, int tilesRound) const noexcept;

    void paintSky(const SkyColours& colours, const Texture& clouds) const;

    /** With `all`, beneath the horizon too. Otherwise they fade into its haze. */
    void paintStars(int count, bool all) const noexcept;
    void paintRidge(const Ridge& ridge) const;

private:
    Canvas& canvas;
    const Frame& frame;
    Camera lens;
    float heading;

    // In the canvas's own pixels.
    float focal;
    float middle;
    float horizon;
};
} // namespace swarmline::view
