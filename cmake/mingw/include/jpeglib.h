// JUCE includes this inside a namespace, where it expects to find boolean, and asks for a header that is not installed.
#pragma once

using boolean = unsigned char;
#undef JPEG_INTERNALS
#include_next <jpeglib.h>
