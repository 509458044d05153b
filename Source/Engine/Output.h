// The one life cycle of everything that the lanes are sent to.
#pragma once

#include "Engine/Block.h"
#include "Engine/Configuration.h"

namespace swarmline
{
class Engine;

struct PlayFormat
{
    double sampleRate = 48000.0;
    int blockSamples = 512; ///< As announced. A block may be longer.
    bool offline = false;

    bool operator==(const PlayFormat&) const = default;
};

struct BlockEnd
{
    const Block& block;
    std::span<const MidiEvent> midi; ///< What was played and what the lanes add, as late as this output's lines.
    Engine& engine;                  ///< As it stands after the block, whatever the latency.
};

/** For each block, one output gets begin(), its lines and end() before the next output begins.
    configure() and those three come from the audio thread. prepare() and reset() never come during a block. */
class Output : public LineListener
{
public:
    virtual void prepare(const PlayFormat& /*format*/) {}

    /** Between blocks. What it is given stays valid until the next call. */
    virtual void configure(const Configuration& /*configuration*/) noexcept {}

    /** Between blocks: after each configure(), and whenever a value has changed. */
    virtual void setValues(const ParameterValues& /*values*/) noexcept {}

    virtual void begin(const Block& /*block*/) {}
    void onLine(const Line& /*line*/) noexcept override {}
    virtual void end(const BlockEnd& /*result*/) {}

    /** The host has broken off: nothing that is sounding should go on. */
    virtual void reset() {}

    /** Any thread: how late it makes the main bus. */
    virtual int latencySamples() const noexcept { return 0; }
};
} // namespace swarmline
