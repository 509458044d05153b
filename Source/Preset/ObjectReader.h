// Takes checked values out of one JSON object, and says where and why when one is wrong.
#pragma once

#include "Patch/Fields.h"
#include "Preset/Json.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace swarmline
{
/** Keys match in any letter case. A missing text is left alone, and a wrong value throws a Refusal. */
class ObjectReader
{
public:
    using Visit = std::function<void(ObjectReader&)>;

    /** Lets `visit` read the document, and then warns of each key that it did not ask for. */
    static void readDocument(const Json& document, std::vector<std::string>& warnings, const Visit& visit);

    /** The same for the object under a key. */
    void object(std::string_view key, const Visit& visit);

    /** The same for each object of a list. */
    void list(std::string_view key, const Visit& visit, std::optional<int> mostItems = {});

    /** Null if the key is missing. */
    const Json* find(std::string_view key);

    std::optional<std::string> text(std::string_view key);
    void read(std::string_view key, std::string& value);

    /** From Base64. */
    std::vector<std::uint8_t> bytes(std::string_view key);

    /** Out of range, it is clamped with a warning. */
    std::optional<double> number(const Parameter& rule, Scale scale = Scale::asWritten);

    /** An object whose keys are the user's own, and so keep their letter case. */
    KeyedValues numbersByKey(std::string_view key, Parameter rule, Scale scale, int mostKeys);

    /** `example` says what they are, for the refusal of anything else. */
    std::vector<std::string> texts(std::string_view key, std::string_view example);

    /** A row whose key is missing gets the format's default. `slot` is the lane's, if the owner belongs to one. */
    template <typename Owner>
    void read(Fields<Owner> fields, Owner& owner, int slot = 0)
    {
        std::vector<const Field<Owner>*> missing;
        for (const auto& field : fields)
        {
            if (const auto value = number(field.rule, field.scale))
                field.set(owner, *value);
            else
                missing.push_back(&field);
        }

        // Last, because a default may go by what was given.
        for (const auto* field : missing)
            field->set(owner, field->defaultsFor(owner, slot).format);
    }

    /** Only the rows whose keys are there. */
    template <typename Owner>
    void readGiven(Fields<Owner> fields, Owner& owner)
    {
        for (const auto& field : fields)
            if (const auto value = number(field.rule, field.scale))
                field.set(owner, *value);
    }

    void warn(std::string_view key, const std::string& cause);
    [[noreturn]] void refuse(std::string_view key, const std::string& cause) const;

private:
    ObjectReader(const Json& json, std::string place, std::vector<std::string>& warningList);

    void run(const Visit& visit);
    double numberIn(const Json& value, const Parameter& rule, Scale scale);
    std::string placeOf(std::string_view key) const;
    bool hasRoomForWarnings() const noexcept;

    const Json& members;
    std::string path;
    std::vector<std::string>& warnings;
    std::vector<std::string> knownKeys;
};
} // namespace swarmline
