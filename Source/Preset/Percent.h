// Between a share and its percentage by moving the decimal point, which unlike multiplying by 100 loses no bits.
#pragma once

#include <string>
#include <string_view>

namespace swarmline
{
/** As a JSON number. */
std::string shareToPercent(double share);

/** Of text that parseNumber() accepts. */
double percentToShare(std::string_view percent);
} // namespace swarmline
