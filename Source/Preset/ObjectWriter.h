// Builds the JSON objects of a document from rows, in the lowest format that plays them rightly.
#pragma once

#include "Patch/Field.h"
#include "Preset/Json.h"

#include <algorithm>

namespace swarmline
{
enum class Detail
{
    readable, ///< Every setting, and each lane's source and MIDI, so that a person sees what there is to change.
    least     ///< Only what differs from the defaults.
};

/** Shared by all the objects of one document. */
struct FormatStamp
{
    int written = 1; ///< Rows newer than this are left out.
    int needed = 1;  ///< The lowest format that has everything met so far.

    void require(int format) noexcept { needed = std::max(needed, format); }
};

/** Calls `write(stamp)` for format 1, and again if that shows that the document needs a later one. */
template <typename Write>
Json inLowestFormat(Write write)
{
    FormatStamp stamp;
    auto document = write(stamp);
    if (stamp.needed == stamp.written)
        return document;
    stamp.written = stamp.needed;
    return write(stamp);
}

/** A value as a preset writes it. */
Json toJson(const Parameter& rule, double value, Scale scale = Scale::asWritten);

/** Gives `convert` each item, and then `more`. */
template <typename Range, typename Convert>
Json listOf(const Range& range, Convert convert, auto&... more)
{
    auto list = Json::array();
    for (const auto& item : range)
        list.items.push_back(convert(item, more...));
    return list;
}

/** Leaves out the keys that the reader would fill in just the same. */
class ObjectWriter
{
public:
    ObjectWriter(Detail wanted, FormatStamp& documentStamp) : detail(wanted), stamp(documentStamp) {}

    void add(std::string_view key, Json value, bool isDefault = false);
    void addUnlessEmpty(std::string_view key, Json container);
    void addText(std::string_view key, std::string_view text, std::string_view byDefault = {});

    /** A row of the parameter table. */
    void addSetting(const Parameter& rule, double value);

    /** `slot` is the lane's, if the owner belongs to one. */
    template <typename Owner>
    ObjectWriter& addFields(Fields<Owner> fields, const Owner& owner, int slot = 0)
    {
        for (const auto& field : fields)
        {
            const double value = field.get(owner);
            const bool isDefault = value == field.defaultsFor(owner, slot).format;
            if (admit(field.rule, value, isDefault))
                add(field.rule.key, toJson(field.rule, value, field.scale), isDefault);
        }
        return *this;
    }

    Json take() { return std::move(json); }

private:
    /** Notes the format that the row needs, and says whether the one being written has it. */
    bool admit(const Parameter& rule, double value, bool isDefault) noexcept;

    Detail detail;
    FormatStamp& stamp;
    Json json;
};
} // namespace swarmline
