// Starts Wine's desktop, says so, and keeps it from closing.
#include <stdio.h>
#include <windows.h>

int main(void)
{
    GetDesktopWindow();
    puts("ready");
    fflush(stdout);
    Sleep(INFINITE);
}
