// A row for a setting that is no host parameter, but a member of a struct.
#pragma once

#include "Core/Text.h"
#include "Patch/Parameter.h"

#include <map>

namespace swarmline
{
/** Whether a value is kept as it is written, or as a hundredth of that. */
enum class Scale
{
    asWritten,
    percent
};

template <typename Owner>
struct Field
{
    Parameter rule; ///< Its range and defaults are as written and shown.
    double (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, double) = nullptr;
    Scale scale = Scale::asWritten;

    /** In place of the rule's defaults, where they go by the lane's slot or its other settings. As it is kept. */
    Defaults (*defaultIn)(const Owner&, int slot) = nullptr;
    bool (*hasEffect)(const Owner&) = nullptr; ///< Null if it waits on no other setting.

    double shown(const Owner& owner) const { return get(owner) * factor(); }
    void setShown(Owner& owner, double value) const { set(owner, value / factor()); }
    bool hasEffectIn(const Owner& owner) const { return hasEffect == nullptr || hasEffect(owner); }
    double factor() const noexcept { return scale == Scale::percent ? 100.0 : 1.0; }

    /** As they are kept. */
    Defaults defaultsFor(const Owner& owner, int slot) const
    {
        return defaultIn != nullptr ? defaultIn(owner, slot)
                                    : Defaults(rule.defaults.format / factor(), rule.defaults.initial / factor());
    }

    // These spell what only some rows have.
    constexpr Field on(Group page, ControlStyle style = {}) const
    {
        auto changed = shownAs(style);
        changed.rule.group = page;
        return changed;
    }

    constexpr Field shownAs(ControlStyle style) const { return with(&Parameter::control, style); }
    constexpr Field snappedBy(double (*snap)(double)) const { return with(&Parameter::snap, snap); }
    constexpr Field since(int format) const { return with(&Parameter::versionAdded, format); }
    constexpr Field when(bool (*test)(const Owner&)) const { return {rule, get, set, scale, defaultIn, test}; }
    constexpr Field byDefault(Defaults (*value)(const Owner&, int)) const
    {
        return {rule, get, set, scale, value, hasEffect};
    }

private:
    constexpr Field with(auto member, auto value) const
    {
        auto changed = *this;
        changed.rule.*member = value;
        return changed;
    }
};

template <typename Owner>
using Fields = std::span<const Field<Owner>>;

/** A float is given as the shortest decimal that narrows to it: 0.1 and not 0.10000000149. */
template <typename Member>
double valueOfMember(Member member)
{
    if constexpr (std::is_same_v<Member, float>)
        return shortestDouble(member);
    else
        return static_cast<double>(member);
}

// The member that a row reads and writes, and how.
#define SWARMLINE_MEMBER(member)                                                                                       \
    [](const auto& owner) { return valueOfMember(owner.member); },                                                     \
        [](auto& owner, double value) { assignValue(owner.member, value); }
#define SWARMLINE_PERCENT(member) SWARMLINE_MEMBER(member), Scale::percent
#define SWARMLINE_FROM_ONE(member)                                                                                     \
    [](const auto& owner) { return owner.member + 1.0; },                                                              \
        [](auto& owner, double value) { assignValue(owner.member, value - 1.0); }

/** Values by key, for settings whose rows belong to a later folder. */
using KeyedValues = std::map<std::string, double, std::less<>>;

/** Whatever is missing takes its default, and whatever is not allowed the nearest value that is. */
template <typename Owner>
Owner readFields(Fields<Owner> fields, const KeyedValues& values)
{
    Owner owner;
    for (const auto& field : fields)
    {
        const auto found = values.find(field.rule.key);
        field.setShown(owner,
                       found != values.end() ? field.rule.constrain(found->second) : field.rule.defaults.initial);
    }

    return owner;
}

template <typename Owner>
void writeFields(Fields<Owner> fields, const Owner& owner, KeyedValues& values)
{
    for (const auto& field : fields)
        values[std::string(field.rule.key)] = field.shown(owner);
}
} // namespace swarmline
