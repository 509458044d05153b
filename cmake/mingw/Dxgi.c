// A dxgi.dll for Wine, with one display that refreshes 60 times a second. JUCE 7 repaints only when a display
// refreshes, which Wine's own never reports. It has just the calls that JUCE 7 makes.
#define CONST_VTABLE
#include <dxgi.h>

static HRESULT WINAPI describe(IDXGIOutput* self, DXGI_OUTPUT_DESC* description)
{
    *description = (DXGI_OUTPUT_DESC){.AttachedToDesktop = TRUE,
                                      .Monitor = MonitorFromPoint((POINT){0, 0}, MONITOR_DEFAULTTOPRIMARY)};
    return S_OK;
}

static HRESULT WINAPI awaitRefresh(IDXGIOutput* self)
{
    Sleep(1000 / 60);
    return S_OK;
}

/** All three objects are static, so nothing counts their references. */
static ULONG WINAPI keep(void* self)
{
    return 1;
}

static const IDXGIOutputVtbl outputCalls = {
    .AddRef = (void*)keep, .Release = (void*)keep, .GetDesc = describe, .WaitForVBlank = awaitRefresh};
static IDXGIOutput output = {&outputCalls};

static HRESULT WINAPI listOutputs(IDXGIAdapter* self, UINT index, IDXGIOutput** found)
{
    *found = index == 0 ? &output : NULL;
    return index == 0 ? S_OK : DXGI_ERROR_NOT_FOUND;
}

static const IDXGIAdapterVtbl adapterCalls = {
    .AddRef = (void*)keep, .Release = (void*)keep, .EnumOutputs = listOutputs};
static IDXGIAdapter adapter = {&adapterCalls};

static HRESULT WINAPI listAdapters(IDXGIFactory* self, UINT index, IDXGIAdapter** found)
{
    *found = index == 0 ? &adapter : NULL;
    return index == 0 ? S_OK : DXGI_ERROR_NOT_FOUND;
}

static const IDXGIFactoryVtbl factoryCalls = {
    .AddRef = (void*)keep, .Release = (void*)keep, .EnumAdapters = listAdapters};
static IDXGIFactory factory = {&factoryCalls};

__declspec(dllexport) HRESULT WINAPI CreateDXGIFactory(REFIID kind, void** made)
{
    *made = &factory;
    return S_OK;
}
