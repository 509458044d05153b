// The flight's inner loops, compiled once for each instruction set and chosen at run time.
//
// Kernels/Avx2.cpp includes this header, so it holds only data and declarations. An inline function compiled there
// could be the copy that the linker keeps for processors without AVX2.
#pragma once

#include <cstdint>

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define SWARMLINE_X86_64 1
#elif defined(__aarch64__) || defined(_M_ARM64)
#define SWARMLINE_ARM64 1
#endif

namespace swarmline
{
/** Gnats fly eight abreast whatever the vector width, which fixes the order of every sum. */
inline constexpr int groupSize = 8;

/** Stands for the squared distance to something that is not there. */
inline constexpr float farAway = 1.0e30F;

/** An array of cells runs [group][dimension][gnat of the group]. The last group's spare places hold zeros. */
struct GnatCells
{
    float* positions = nullptr;
    float* velocities = nullptr;
    const float* agilities = nullptr; ///< For each gnat; 0 in a spare place, which keeps it still.
    const float* topSpeeds = nullptr;
    int count = 0;
    int groups = 0;
    int dimensions = 0;
};

/** The limits of one pass. For gnats, the first two are multiplied by agility and the third by top speed. */
struct Motion
{
    float pull = 0.0F;
    float maxAcceleration = 0.0F;
    float maxSpeed = 0.0F;
    float velocityKept = 1.0F; ///< What drag leaves.
    float seconds = 0.0F;
};

/** Each gnat flies at the goal plus `spread` times its cells of `aims`. */
struct Quarry
{
    const float* goal = nullptr;
    const float* aims = nullptr;
    float spread = 0.0F;
};

/** Who is within a radius of whom. Bit 8 * m + n of blocks[a * groups + b] joins gnat m of group a to gnat n of group
   b. Everyone is within reach of themselves, and a spare place counts as a gnat at the origin. */
struct Reach
{
    float radiusSquared = 0.0F;
    std::uint64_t* blocks = nullptr;
};

/** Sums over all gnats and dimensions. */
struct SquareSums
{
    float offsets = 0.0F;
    float velocities = 0.0F;
};

struct Clearance
{
    float freeShare = 1.0F; ///< Of the step, before it touches another gnat.
    float nearestSquared = farAway;
};

/** Every set gives the same bits. A point is one float for each dimension, padded with zeros to a multiple of 8, and
    `work` has room for 8 floats for each place in the groups. */
struct Kernels
{
    float (*distanceSquared)(const float* from, const float* to, int dimensions) noexcept;

    /** Flies one agent whose position and velocity are points. */
    void (*flyAlone)(float* position, float* velocity, const float* goal, int dimensions, const Motion&) noexcept;

    /** `speedSquares` starts as the squareLengths of the velocities, and is kept up to date. */
    void (*flyAt)(const GnatCells&, const Quarry&, const Motion&, float* speedSquares) noexcept;

    /** Flies each gnat with the acceleration in its cells of `pushes`, times Motion::pull. */
    void (*flyPushed)(const GnatCells&, const float* pushes, const Motion&) noexcept;

    void (*squareLengths)(const GnatCells&, const float* cells, float* squares) noexcept;

    /** Writes the point (extra + the sum of every gnat's cells) * scale. */
    void (*sumCells)(const GnatCells&, const float* cells, const float* extra, float scale, float* sum) noexcept;
    SquareSums (*sumSquares)(const GnatCells&, const float* centre) noexcept;

    /** Where the point is nearer to a gnat than `squares` says, writes the squared distance there and the label. */
    void (*markNearer)(const GnatCells&, const float* point, float label, float* squares, float* labels) noexcept;

    /** Writes each gnat's squared distance to its nearest neighbour, and that neighbour's number. */
    void (*findNeighbours)(const GnatCells&, float* work, float* squares, float* labels) noexcept;

    /** Of the inner reach it writes only the blocks with a <= b. */
    void (*findWithin)(const GnatCells&, const Reach& outer, const Reach& inner) noexcept;

    /** Sweeps a gnat along a step that is not zero. `squares` has an entry for each place: farAway in `ignored` hides
        one, and 0 leaves it in the way. */
    Clearance (*sweep)(const GnatCells&, const float* from, const float* step, float stepSquared, float contactSquared,
                       const float* ignored, float* squares) noexcept;
};

enum class InstructionSet
{
    portable,
    sse2,
    avx2,
    neon
};

/** Null if this processor cannot run them. */
const Kernels* kernelsFor(InstructionSet set) noexcept;
InstructionSet fastestInstructionSet() noexcept;

extern const Kernels portableKernels;
extern const Kernels sse2Kernels;
extern const Kernels avx2Kernels;
extern const Kernels neonKernels;
} // namespace swarmline
