// Eight floats that are worked on together, held in as many registers as an instruction set needs.
#pragma once

#include "Swarm/Kernels/Kernels.h"

namespace swarmline
{
/** `Set` names a Register of `width` floats and the few operations that have no operator. Each Set lives in an unnamed
    namespace, so nothing that is instantiated with it can be shared between files. */
template <typename Set>
struct Pack
{
    using Register = typename Set::Register;
    static constexpr int partCount = groupSize / Set::width;

    Register parts[unsigned{partCount}];

    template <typename MakePart>
    static Pack from(MakePart makePart) noexcept
    {
        Pack result;
        for (int part = 0; part < partCount; ++part)
            result.parts[part] = makePart(part);
        return result;
    }

    static Pack all(float value) noexcept
    {
        return from([&](int) { return Register(value); });
    }

    static Pack zero() noexcept { return all(0.0F); }

    static Pack load(const float* source) noexcept
    {
        return from([&](int part) { return Set::load(source + part * Set::width); });
    }

    void store(float* target) const noexcept
    {
        for (int part = 0; part < partCount; ++part)
            Set::store(target + part * Set::width, parts[part]);
    }

    /** ((a + b) + (c + d)) + ((e + f) + (g + h)) */
    float sum() const noexcept { return Set::sum(parts); }

    /** For each of eight packs, ((a + e) + (b + f)) + ((c + g) + (d + h)). */
    static Pack sums(const Pack* packs) noexcept { return Set::sums(packs); }

    float least() const noexcept
    {
        float values[groupSize];
        store(values);
        float result = values[0];
        for (const float value : values)
            result = value < result ? value : result;
        return result;
    }

    Pack& operator+=(const Pack& other) noexcept { return *this = *this + other; }

    friend Pack operator+(const Pack& a, const Pack& b) noexcept
    {
        return from([&](int part) { return a.parts[part] + b.parts[part]; });
    }

    friend Pack operator-(const Pack& a, const Pack& b) noexcept
    {
        return from([&](int part) { return a.parts[part] - b.parts[part]; });
    }

    friend Pack operator*(const Pack& a, const Pack& b) noexcept
    {
        return from([&](int part) { return a.parts[part] * b.parts[part]; });
    }

    friend Pack operator/(const Pack& a, const Pack& b) noexcept
    {
        return from([&](int part) { return Set::divide(a.parts[part], b.parts[part]); });
    }

    friend Pack squareRoot(const Pack& a) noexcept
    {
        return from([&](int part) { return Set::squareRoot(a.parts[part]); });
    }

    friend Pack lesser(const Pack& a, const Pack& b) noexcept
    {
        return from([&](int part) { return Set::lesser(a.parts[part], b.parts[part]); });
    }

    friend Pack greater(const Pack& a, const Pack& b) noexcept
    {
        return from([&](int part) { return Set::greater(a.parts[part], b.parts[part]); });
    }

    /** Bit n is set where lane n of `a` is the less. */
    friend unsigned bitsLess(const Pack& a, const Pack& b) noexcept
    {
        unsigned bits = 0;
        for (int part = 0; part < partCount; ++part)
            bits |= Set::bitsLess(a.parts[part], b.parts[part]) << (part * Set::width);
        return bits;
    }

    friend Pack ifLess(const Pack& a, const Pack& b, const Pack& then, const Pack& otherwise) noexcept
    {
        return from([&](int part)
                    { return Set::ifLess(a.parts[part], b.parts[part], then.parts[part], otherwise.parts[part]); });
    }
};
} // namespace swarmline
