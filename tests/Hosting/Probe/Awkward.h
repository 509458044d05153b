// Where a test finds the plugins of Awkward.cpp.
#pragma once

#include <string>

namespace swarmline::probe
{
inline std::string awkwardUri(const std::string& name)
{
    return "urn:swarmline:tests:" + name;
}

inline std::string awkward(const std::string& name)
{
    return SWARMLINE_AWKWARD_BUNDLE "#" + awkwardUri(name);
}
} // namespace swarmline::probe
