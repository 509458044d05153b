// One column of a value plotted against time, as the stream's rows and the lanes' scopes have it.
#pragma once

#include "View/Paint/Canvas.h"

namespace swarmline::view
{
enum class Rule
{
    none,
    beat,
    bar,
    now
};

/** Replaces the whole column with the empty plot, and the rule if there is one. */
void paintRule(Canvas& canvas, int x, Rule rule) noexcept;

struct Trace
{
    float value = 0.0F;  ///< 0 to 1.
    float before = 0.0F; ///< In the column to the left, which the crest reaches to so that a step is a line.
    Ink crest{0};
    Ink body{0}; ///< Just beneath the crest. It fades toward the bottom.
};

/** As it is drawn before it has been heard. */
inline Trace asComing(Trace trace) noexcept
{
    trace.crest.opacity *= 0.55F;
    trace.body.opacity *= 0.25F;
    return trace;
}

/** Over what is there, in the rows from `top` up to `bottom`. */
void paintTrace(Canvas& canvas, int x, int top, int bottom, const Trace& trace) noexcept;
} // namespace swarmline::view
