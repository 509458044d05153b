#include "Plugin/HeapWatch.h"

#include <cerrno>
#include <cstdlib>
#include <new>

#ifdef __has_feature
#define SWARMLINE_HAS_FEATURE(feature) __has_feature(feature)
#else
#define SWARMLINE_HAS_FEATURE(feature) 0
#endif

namespace
{
// Volatile, because a compiler takes malloc() for a function that touches none of the program's variables.
thread_local volatile int heapCalls = 0;

void count() noexcept
{
    heapCalls = heapCalls + 1;
}
} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): these are the runtimes' own names
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || SWARMLINE_HAS_FEATURE(address_sanitizer) ||       \
    SWARMLINE_HAS_FEATURE(thread_sanitizer)

// A sanitizer owns the heap, and calls these if the program has them.
constexpr bool seesMalloc = true;

extern "C" __attribute__((visibility("default"))) void __sanitizer_malloc_hook(const volatile void*, std::size_t)
{
    count();
}

extern "C" __attribute__((visibility("default"))) void __sanitizer_free_hook(const volatile void*)
{
    count();
}

#elif defined(__GLIBC__) && !SWARMLINE_HAS_FEATURE(realtime_sanitizer)

// A program's own definitions take the place of glibc's, for operator new too.
constexpr bool seesMalloc = true;

#pragma GCC visibility push(default)
extern "C"
{
    void* __libc_malloc(std::size_t);
    void* __libc_calloc(std::size_t, std::size_t);
    void* __libc_realloc(void*, std::size_t);
    void* __libc_memalign(std::size_t, std::size_t);
    void __libc_free(void*);

    void* malloc(std::size_t size) noexcept
    {
        count();
        return __libc_malloc(size);
    }

    void* calloc(std::size_t items, std::size_t size) noexcept
    {
        count();
        return __libc_calloc(items, size);
    }

    void* realloc(void* memory, std::size_t size) noexcept
    {
        count();
        return __libc_realloc(memory, size);
    }

    void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept
    {
        count();
        return __libc_memalign(alignment, size);
    }

    int posix_memalign(void** memory, std::size_t alignment, std::size_t size) noexcept
    {
        *memory = aligned_alloc(alignment, size);
        return *memory != nullptr ? 0 : ENOMEM;
    }

    void free(void* memory) noexcept
    {
        if (memory != nullptr)
            count();
        __libc_free(memory);
    }
}
#pragma GCC visibility pop

#else

constexpr bool seesMalloc = false;

void* operator new(std::size_t size)
{
    count();
    if (void* memory = std::malloc(size == 0 ? 1 : size))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    if (memory != nullptr)
        count();
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept
{
    operator delete(memory);
}

#endif
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace swarmline::test
{
int countHeapCalls(const std::function<void()>& work)
{
    const int before = heapCalls;
    work();
    return heapCalls - before;
}

bool heapWatchSeesMalloc()
{
    return seesMalloc;
}
} // namespace swarmline::test
