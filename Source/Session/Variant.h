// The three plugins, which differ only in their buses.
#pragma once

namespace swarmline
{
enum class Variant
{
    instrument, ///< Also the standalone app.
    effect,
    midi
};
} // namespace swarmline
