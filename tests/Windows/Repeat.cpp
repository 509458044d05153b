// Prints its arguments as the C runtime split them, in UTF-16 and each with a zero after it, and then its input.
// A first argument of "fail" makes it do so at once, and "hang FILE" makes it hold the file for ever.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <string_view>

int wmain(int count, wchar_t** arguments)
{
    const std::wstring_view first = count > 1 ? arguments[1] : L"";
    if (first == L"fail")
        return 3;
    if (first == L"hang")
    {
        CreateFileW(arguments[2], GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
        std::fputs("hanging", stdout);
        std::fflush(stdout);
        Sleep(INFINITE);
    }

    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    for (int index = 1; index < count; ++index)
        std::fwrite(arguments[index], sizeof(wchar_t), std::wstring_view(arguments[index]).size() + 1, stdout);
    for (int byte = std::getchar(); byte != EOF; byte = std::getchar())
        std::putchar(byte);
    return 0;
}
