// One note of the swarm voice: a cluster of oscillators, its brightness and its envelope.
#pragma once

#include "Sound/Voice/Cluster.h"
#include "Sound/Voice/Envelope.h"
#include "Sound/Voice/MidiChannels.h"

namespace swarmline
{

class SwarmNote
{
public:
    int channel = 1;
    int key = 0;
    int velocity = 0;
    std::uint64_t strike = 0; ///< A later note's is higher.
    Envelope envelope;

    ChannelExpression expression;
    bool followsChannel = true; ///< In MPE, until it has been let go and another note has taken its channel.

    void alignWith(const SwarmNote& other) noexcept { cluster.alignWith(other.cluster); }

    /** A note that starts between two ticks needs an update before it is rendered. */
    bool needsUpdate() const noexcept { return isNew; }
    void update(const SoundSettings& settings, const Formation& formation, Tick tick) noexcept;

    /** Adds to `mix`. The scratch run has the same bounds. */
    void render(const Envelope::Rates& rates, Run& scratch, Run& mix) noexcept;

private:
    Cluster cluster;
    bool isNew = true;

    Slew bendSlew, pressureSlew, brightnessSlew, velocitySlew;
    Ramp gain, brightness, shelfRate;
    float lowLeft = 0.0F;
    float lowRight = 0.0F;
};

} // namespace swarmline
