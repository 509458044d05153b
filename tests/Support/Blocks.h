// Drives one output by hand.
#pragma once

#include "Engine/Engine.h"
#include "Engine/Output.h"

namespace swarmline::test
{
/** `lines` sends the block's lines to the output. */
void playBlock(Output& output, const Block& block, const auto& lines, std::span<const MidiEvent> midi = {})
{
    static Engine idle;
    output.begin(block);
    lines();
    output.end({block, midi, idle});
}
} // namespace swarmline::test
