// Turns what a hand does in the hosted plugin's window into edits that can be undone.
#pragma once

namespace swarmline
{
class Document;
class PluginHost;

class HandFollower
{
public:
    /** Once a heartbeat. Returns whether a knob was touched, after which the host needs its mappings again. */
    bool follow(PluginHost& host, Document& document);

private:
    int beatsUntilHandRests = 0;
};
} // namespace swarmline
