#include "Library/Devices/Midnam.h"

#include "Core/Text.h"
#include "Midi/Controllers.h"
#include "Preset/Encoding.h"
#include "Preset/Refusal.h"

#include <juce_core/juce_core.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace swarmline
{
namespace
{
constexpr int deepestNesting = 32;

/** JUCE's parser recurses without a limit and expands entities, so it is given only what has been checked here: tags
    and their text, with no declarations, comments or CDATA, and no "<" that does not start a tag. */
class XmlGuard
{
public:
    explicit XmlGuard(std::string_view document) : text(document) {}

    std::string plainElements()
    {
        while (at < text.size())
        {
            const auto rest = text.substr(at);
            if (!rest.starts_with('<'))
                copyLetter();
            else if (rest.starts_with("<!--"))
                skipPast("-->");
            else if (rest.starts_with("<?"))
                skipPast("?>");
            else if (rest.starts_with("<![CDATA["))
                copyCharacterData();
            else if (rest.starts_with("<!"))
                skipDeclaration();
            else
                copyTag();
        }
        if (depth > 0)
            refuse("the file ends before its tags are closed");
        return plain;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw Refusal(lineAt(text, at) + ": " + cause); }

    std::string_view skipPast(std::string_view end)
    {
        const auto found = text.find(end, at);
        if (found == std::string_view::npos)
            refuse("the file ends before \"" + std::string(end) + "\"");
        const auto skipped = text.substr(at, found - at);
        at = found + end.size();
        return skipped;
    }

    void skipDeclaration()
    {
        if (const auto declaration = skipPast(">"); declaration.find('[') != std::string_view::npos)
            refuse("it declares entities or other types of its own, which are not read");
    }

    /** The parser takes all from "&" to the next ";" for an entity, closing tags included, so a bare one is escaped. */
    void copyLetter()
    {
        constexpr std::size_t longestEntity = 10;
        const char letter = text[at++];
        const auto ahead = text.substr(at, longestEntity);
        const auto endsName = [](char next) { return next != '#' && !juce::CharacterFunctions::isLetterOrDigit(next); };
        const auto name = ahead.substr(0, toSize(std::ranges::find_if(ahead, endsName) - ahead.begin()));
        if (letter == '&' && (name.empty() || !ahead.substr(name.size()).starts_with(';')))
            plain += "&amp;";
        else
            plain += letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : std::string(1, letter);
    }

    void copyCharacterData()
    {
        skipPast("CDATA[");
        for (const char letter : skipPast("]]>"))
            plain += letter == '<' ? "&lt;" : letter == '&' ? "&amp;" : std::string(1, letter);
    }

    void copyTag()
    {
        const bool closes = text.substr(at).starts_with("</");
        plain += text[at++];
        for (char quote = 0; at < text.size() && (quote != 0 || text[at] != '>'); copyLetter())
        {
            const char letter = text[at];
            if (letter == '<' && quote == 0)
                refuse("a tag is not closed");
            if (letter == quote)
                quote = 0;
            else if (quote == 0 && (letter == '"' || letter == '\''))
                quote = letter;
        }
        if (at == text.size())
            refuse("the file ends inside a tag");

        if (closes)
            depth = std::max(depth - 1, 0);
        else if (!plain.ends_with('/') && ++depth > deepestNesting)
            refuse("its tags are nested deeper than " + std::to_string(deepestNesting));
        plain += text[at++];
    }

    std::string_view text;
    std::size_t at = 0;
    int depth = 0;
    std::string plain;
};

bool isNamed(const juce::XmlElement& element, const char* name)
{
    return element.getTagNameWithoutNamespace().equalsIgnoreCase(name);
}

const juce::XmlElement* childOf(const juce::XmlElement& element, const char* name)
{
    for (const auto* child : element.getChildIterator())
        if (isNamed(*child, name))
            return child;
    return nullptr;
}

std::string textOf(const juce::XmlElement& element, const char* childName)
{
    const auto* child = childOf(element, childName);
    return child != nullptr ? child->getAllSubText().toStdString() : std::string();
}

std::string attributeOf(const juce::XmlElement& element, const char* name)
{
    constexpr int mostAttributes = 32; // each is found by walking a list
    for (int index = 0; index < std::min(element.getNumAttributes(), mostAttributes); ++index)
        if (element.getAttributeName(index).equalsIgnoreCase(name))
            return tidyName(element.getAttributeValue(index).toStdString());
    return {};
}

/** Reads the controls of one device, whose lists for different channels often repeat each other. */
class ControlReader
{
public:
    explicit ControlReader(DeviceCollector& deviceCollector) : collector(deviceCollector) {}

    void readBelow(const juce::XmlElement& element)
    {
        for (const auto* child : element.getChildIterator())
        {
            if (isNamed(*child, "Control"))
                read(*child);
            else
                readBelow(*child);
        }
    }

private:
    void read(const juce::XmlElement& control)
    {
        const auto name = attributeOf(control, "Name");
        const auto type = lowerCase(attributeOf(control, "Type"));
        const auto written = attributeOf(control, "Number");
        const auto number = parseWholeNumber(written).value_or(-1);
        const auto place = "the control \"" + name + "\"";

        MidiTarget target{type == "nrpn" ? MidiKind::nrpn : MidiKind::cc, 1, number};
        const int highest = highestNumber(target.kind);
        if (type == "14bit" && number <= highestNumber(MidiKind::cc14))
            target.kind = MidiKind::cc14;

        if (!type.empty() && type != "7bit" && type != "14bit" && type != "nrpn")
            collector.warn(place, "its Type is \"" + type + "\", and not 7bit, 14bit or nrpn");
        else if (number < 0 || number > highest)
            collector.warn(place,
                           "its Number must be from 0 to " + std::to_string(highest) + ", not \"" + written + "\"");
        else if (name.empty())
            collector.warn("control " + written, "it has no Name");
        else if (seen.emplace(name, target.kind, number).second)
            collector.add({name, {}, withRange(target, childOf(control, "Values"))});
    }

    /** Files count a pair's steps in all manner of ways, and the pair always spans the control. */
    static MidiTarget withRange(MidiTarget target, const juce::XmlElement* values)
    {
        if (values != nullptr && target.kind != MidiKind::cc14)
        {
            const auto from = parseWholeNumber(attributeOf(*values, "Min")).value_or(0);
            const auto to = parseWholeNumber(attributeOf(*values, "Max")).value_or(rangeOf(target).to);
            if (from >= 0 && to > from) // a range below 0 is what the synth shows, and not what it is sent
                setRange(target, {from, to});
        }
        return target;
    }

    DeviceCollector& collector;
    std::set<std::tuple<std::string, MidiKind, int>> seen;
};

void readDocument(std::string_view text, DeviceCollector& collector)
{
    juce::XmlDocument document(juce::String(XmlGuard(text).plainElements()));
    const auto root = document.getDocumentElement();
    if (root == nullptr)
    {
        const auto cause = tidyName(document.getLastParseError().toStdString());
        throw Refusal("it is not sound XML: " + (cause.empty() ? "it does not start with a tag" : cause));
    }
    if (!isNamed(*root, "MIDINameDocument"))
        throw Refusal("it is not a MIDINameDocument");

    for (const auto* device : root->getChildIterator())
    {
        collector.beginDevice(textOf(*device, "Manufacturer"), textOf(*device, "Model"));
        ControlReader(collector).readBelow(*device);
    }
}
} // namespace

LoadedDevices readMidnam(std::string_view bytes, std::string_view fileName)
{
    return DeviceCollector::collect(bytes, fileName, readDocument);
}
} // namespace swarmline
