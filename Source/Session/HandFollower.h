// Turns what a hand does in the hosted plugin's window into edits that can be undone.
#pragma once

namespace swarmline
{
class Document;
class PluginSlot;

class HandFollower
{
public:
    /** Once a heartbeat. Returns whether a knob was touched, after which the slot needs its mappings again. */
    bool follow(PluginSlot& pluginSlot, Document& document);

private:
    int beatsUntilHandRests = 0;
};
} // namespace swarmline
